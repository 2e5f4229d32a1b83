import json
import zipfile

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from tests.imports.helpers import SAMPLES, counts, run
from tests.people import zipped
from vault.imports import jobs, storing

SAMPLE = SAMPLES / "obsidian"
SAMPLE_EDGES = [
    ("2026-05-03", "embeds", "Hive One"),
    ("2026-05-03", "links_to", "Hive One"),
    ("2026-05-03", "links_to", "Pernille Oakhurst"),
    ("Hive One", "keeper", "Pernille Oakhurst"),
    ("Pernille Oakhurst", "links_to", "Hive One"),
    ("Pernille Oakhurst", "links_to", "Hive One"),
]


def test_a_folder_imports_once_by_command_or_as_a_zip(owner):
    assert "Dry run, nothing stored: 4 created" in run(owner, SAMPLE, "--dry-run")
    assert owner.titles() == []
    assert "4 created, 0 updated, 0 unchanged" in run(owner, SAMPLE)
    assert owner.edges() == SAMPLE_EDGES
    assert owner.get("memories", tags="apiary/north")["results"][0]["tags"] == ["bees", "apiary/north"]
    revision = owner.get()["revision"]
    assert "0 created, 0 updated, 4 unchanged" in run(owner, SAMPLE)
    assert owner.get()["revision"] == revision

    files = {f"My vault/{path.relative_to(SAMPLE)}": path.read_bytes() for path in SAMPLE.rglob("*") if path.is_file()}
    report = owner.import_files(files | {"__MACOSX/My vault/._Hive One.md": b"\0\5"}, source="obsidian.zip")
    assert counts(report) == ("done", 0, 0, 4)
    assert [skip["path"] for skip in report["skipped"]] == [
        ".obsidian/",
        ".trash/",
        "Apiary.canvas",
        "Templates/Inspection.md",
        "plan.svg",
    ]
    assert (report["links"], report["unresolved_links"]) == (7, 1)


def test_an_upload_is_pending_until_a_worker_has_run_it(owner, teammate, owner_sql):
    job = owner.upload("Kiln.md", b"Cone 6", 202, project="Pottery")
    assert (job["status"], owner.get()["pending"]) == ("running", 1)
    owner.settle()
    assert counts(owner.get(f"imports/{job['id']}")) == ("done", 1, 0, 0)
    assert [(m["title"], m["project"]) for m in owner.get("memories")["results"]] == [("Kiln", "Pottery")]
    teammate.get(f"imports/{job['id']}", 404)
    assert not owner_sql.execute("SELECT FROM vault_uploadchunk WHERE vault_id = %s", [owner.vault_key]).rowcount


def test_a_changed_file_updates_its_memory_and_keeps_an_edit_as_a_revision(owner):
    owner.import_files({"A.md": "One", "B.md": "Same", "C.md": "Same"})
    c, b, a = (f"memories/{memory['id']}" for memory in owner.get("memories")["results"])
    owner.patch(a, content="Edited here")
    owner.patch(b, content="Edited here too")
    owner.delete(c)
    report = owner.import_files({"A.md": "Two", "B.md": "\ufeffSame\r\n", "C.md": "Changed"})
    assert counts(report) == ("done", 0, 1, 1)
    assert "trash" in report["skipped"][0]["reason"]
    assert [revision["content"] for revision in owner.get(f"{a}/revisions")["results"]] == ["Two", "Edited here", "One"]
    assert owner.get(b)["content"] == "Edited here too"


def test_another_source_project_or_author_overwrites_nothing(owner, teammate):
    files = {"Index.md": "[[Plan]]", "Plan.md": "Mine"}
    owner.import_files(files)
    for importer, options in (
        (owner, {"source": "other"}),
        (owner, {"project": "P"}),
        (teammate, {"source": "theirs"}),
    ):
        assert counts(importer.import_files(files, **options)) == ("done", 2, 0, 0)
    assert len({edge["target"] for edge in owner.get("graph")["edges"]}) == 4


def test_a_link_prefers_its_own_folder(owner):
    owner.import_files(
        {"east/Plan.md": "East", "west/Plan.md": "West", "west/Cafe\u0301.md": "[[plan]]", "x/Y.md": "[[CAFÉ]]"}
    )
    path = {memory["id"]: memory["source_ref"] for memory in owner.get("memories")["results"]}
    edges = sorted((path[edge["source"]], path[edge["target"]]) for edge in owner.get("graph")["edges"])
    assert edges == [("west/Café.md", "west/Plan.md"), ("x/Y.md", "west/Café.md")]


def test_a_bad_file_is_skipped_with_its_reason_and_the_rest_arrive(owner):
    link = zipfile.ZipInfo("link.md")
    link.external_attr = 0o120777 << 16
    files = {
        "good.md": "Fine",
        "../up.md": "Up",
        "big.md": "x" * (2**20 + 1),
        "bomb.md": "x" * 2**24,
        "latin.md": b"caf\xe9",
        link: "good.md",
    }
    reasons = {skip["path"]: skip["reason"] for skip in owner.import_files(files)["skipped"]}
    assert sorted(owner.titles()) == ["good", "up"]
    for path, cause in {"big.md": "1 MB", "bomb.md": "1 MB", "latin.md": "UTF-8", "link.md": "symbolic link"}.items():
        assert cause in reasons.pop(path)
    assert reasons == {}


def test_a_symbolic_link_in_a_folder_is_not_followed(owner, tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/real.md").write_text("Real")
    (tmp_path / "outside.md").write_text("Outside")
    (tmp_path / "notes/file.md").symlink_to(tmp_path / "outside.md")
    (tmp_path / "notes/folder").symlink_to(tmp_path)
    assert "1 created" in run(owner, tmp_path / "notes")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("a.zip", zipped({"a.md": "x"})[:-9], "damaged"), ("a.zip", zipped({}), "Nothing"), ("a.pdf", b"%PDF", "Nothing")],
    ids=["cut short", "empty", "not Markdown"],
)
def test_what_cannot_be_imported_is_refused_at_once(owner, name, data, cause):
    assert cause in owner.upload(name, data, 400)["errors"]["file"][0]
    assert owner.get()["pending"] == 0


def test_the_command_says_what_is_wrong(owner, outsider, tmp_path):
    with pytest.raises(CommandError, match="No such file"):
        run(owner, tmp_path / "missing")
    with pytest.raises(CommandError, match="--vault"):
        call_command("import", SAMPLE)


def test_an_import_needs_the_right_to_write_when_it_starts_and_when_it_runs(owner, teammate):
    owner.invite("reader").upload("a.md", b"x", 403)
    job = teammate.upload("a.md", b"x")
    owner.delete(f"members/{teammate.id}")
    owner.settle()
    assert (owner.get(f"imports/{job['id']}")["status"], owner.titles()) == ("failed", [])


def test_an_interrupted_import_resumes_with_true_counts(owner, monkeypatch):
    monkeypatch.setattr("vault.imports.storing.BATCH_ITEMS", 2)
    job = owner.upload("notes.zip", zipped({f"{n}.md": f"[[{n + 1}]]" for n in range(5)}))
    store, batches = storing.store_some, iter([True, False])

    def lose_the_database(*arguments):
        if not next(batches, True):
            raise OperationalError
        return store(*arguments)

    monkeypatch.setattr(storing, "store_some", lose_the_database)
    with pytest.raises(OperationalError):
        for _ in range(5):
            jobs.step(owner.vault_key, job["id"])
    assert len(owner.titles()) == 2
    owner.settle()
    assert (counts(owner.get(f"imports/{job['id']}")), len(owner.edges())) == (("done", 5, 0, 0), 4)


def test_importing_again_changes_only_the_fields_that_the_file_changed(owner):
    owner.import_files({"A.md": ""})
    path = f"memories/{owner.get('memories')['results'][0]['id']}"
    owner.patch(path, tags=["mine"])
    assert owner.import_files({"A.md": "A body"})["replaced"] == ["A.md"]
    assert [owner.get(path)[name] for name in ("title", "content", "tags")] == ["A", "A body", ["mine"]]


def test_a_zip_that_gains_a_second_folder_adds_nothing_twice(owner):
    owner.import_files({"Notes/a.md": "A"})
    files = {"Notes/a.md": "A", "Daily/a.md": "[[../Notes/a]]"}
    assert counts(owner.import_files(files)) == ("done", 1, 1, 0)
    assert counts(owner.import_files(files)) == ("done", 0, 0, 2)
    assert len(owner.edges()) == 1


def test_a_zip_that_shrinks_to_one_folder_adds_nothing_twice(owner):
    both = {"Work/a.md": "Ay", "Home/b.md": "Bee"}
    assert [owner.import_files(files)["created"] for files in (both, {"Work/a.md": "Aye"}, both)] == [2, 0, 0]


def test_an_undo_keeps_a_note_that_another_was_merged_into(owner):
    job = owner.import_files({"Pier.md": "The pier is open"})
    [imported] = owner.get("memories")["results"]
    owner.post(f"memories/{imported['id']}/merges", memory=owner.write("The pier is now open")["id"])
    owner.post(f"imports/{job['id']}/undo")
    owner.settle()
    assert owner.titles() == ["Pier"]


def test_importing_again_does_not_open_what_is_held_from_the_importer(owner, teammate):
    teammate.import_files({"Pier.md": "Open"})
    path = f"memories/{owner.get('memories')['results'][0]['id']}"
    owner.patch(path, content="Card 4242 4242 4242 4242")
    assert "quarantine" in teammate.import_files({"Pier.md": "---\ntags: sea\n---\nOpen"})["skipped"][0]["reason"]
    teammate.get(path, 404)


def test_an_imported_label_is_screened(owner):
    graph = [{"type": "entity", "name": name, "entityType": "boat", "observations": []} for name in ("Tern", "Skua")]
    graph.append({"type": "relation", "from": "Tern", "to": "Skua", "relationType": "card 4242 4242 4242 4242"})
    owner.upload("memory.jsonl", "\n".join(map(json.dumps, graph)).encode())
    owner.settle()
    assert owner.edges() == [("Tern", "", "Skua")]


def test_an_index_line_whose_file_is_missing_is_reported(owner):
    report = owner.import_files({"MEMORY.md": "- [Scan\0ned](a.md)\n- [Deploy](gone.md) - Friday\n", "a.md": "Ay"})
    assert (owner.titles(), [each["path"] for each in report["skipped"]]) == (["Scanned"], ["MEMORY.md#gone.md"])
