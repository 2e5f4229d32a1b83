"""Previews, undoing, short turns, and what is left afterwards."""

import json

import pytest
from django.core.management import CommandError

from tests.imports.helpers import counts, finished, imported, memories, run, sample, undone
from tests.people import zipped
from vault.imports import jobs, storing
from vault.tidy import tidy

NOTES = {"a/Oak.md": "Tall", "a/Elm.md": "Shady\0", "b/Ash.md": "Pale [[Oak]]"}
CARD = "Pay with card 4539 1488 0343 6467"


def graph(*names):
    entities = [{"name": name, "entityType": "tree"} for name in names]
    return {
        "entities": entities,
        "relations": [{"from": names[0], "to": to, "relationType": "near"} for to in names[1:]],
    }


def path_of(owner, title):
    return "memories/" + next(memory["id"] for memory in memories(owner) if memory["title"] == title)


def test_a_preview_is_paged_changed_and_confirmed(owner):
    job = owner.import_files(NOTES, dry_run=True, project="Wood")
    path = f"imports/{job['id']}"
    page = owner.get(f"{path}/items", limit=2)
    elm, oak = page["results"]
    assert (oak["title"], oak["excerpt"], oak["type"], oak["outcome"]) == ("Oak", "Tall", "concept", "created")
    assert [item["path"] for item in owner.client.get(page["next"]).json()["results"]] == ["b/Ash.md"]
    owner.patch(f"{path}/items", 400, items=[elm["id"]])
    owner.patch(f"{path}/items", group="a", type="fact")
    changed = owner.patch(f"{path}/items", items=[elm["id"]], dropped=True)
    assert (changed["created"], changed["dropped"]) == (2, 1)
    assert [item["title"] for item in owner.get(f"{path}/items", dropped=True)["results"]] == ["Elm"]
    groups = owner.get(f"{path}/groups", limit=1)
    assert groups["results"] == [{"group": "a", "items": 2, "left_out": 1}]
    assert owner.client.get(groups["next"]).json()["results"][0]["group"] == "b"
    owner.post(f"{path}/undo", 409)

    report = finished(owner, owner.post(f"{path}/confirm", 202))
    assert (counts(report), report["dropped"], report["warnings"]) == (("done", 2, 0, 0), 1, [])
    assert memories(owner, "title", "type", "project") == [("Oak", "fact", "Wood"), ("Ash", "concept", "Wood")]
    owner.post(f"{path}/confirm", 409)
    owner.delete(path, 409)
    assert counts(owner.import_files(NOTES, project="Wood")) == ("done", 1, 0, 2)
    assert memories(owner, "type")[0] == ("fact",)


def test_a_preview_is_its_uploaders_alone_and_goes_after_a_day(owner, teammate, tables_with, later):
    job = teammate.import_files({"Sneezewort.md": "Sneezewort"}, dry_run=True)
    for route in ("", "/items", "/remarks"):
        teammate.get(f"imports/{job['id']}{route}")
        owner.get(f"imports/{job['id']}{route}", 404)
    owner.post(f"imports/{job['id']}/confirm", 404)
    assert (len(teammate.get("imports")["results"]), owner.get("imports")["results"]) == (1, [])
    thrown = teammate.import_files(NOTES, dry_run=True)
    teammate.delete(f"imports/{thrown['id']}", 204)
    tidy.call(owner.vault_key)
    assert tables_with("Sneezewort") == {"vault_stageditem"}
    later(hours=25)
    tidy.call(owner.vault_key)
    assert (tables_with("Sneezewort"), teammate.get("imports")["results"]) == (set(), [])


def test_the_report_names_what_screening_holds(owner):
    preview = owner.import_files({"Bills.md": CARD, "Oak.md": "Tall"}, dry_run=True)
    report = finished(owner, owner.post(f"imports/{preview['id']}/confirm"))
    assert (preview["quarantined"], report["quarantined"], owner.titles()) == (["Bills.md"], ["Bills.md"], ["Oak"])


def test_an_undo_keeps_later_work(owner, teammate):
    job = imported(owner, "graph.json", graph("Oak", "Elm", "Ash", "Yew"))
    teammate.patch(path_of(owner, "Oak"), content="Edited", title="Oak")
    teammate.post("connections", source=teammate.write("Mine")["id"], target=path_of(owner, "Elm").split("/")[1])
    teammate.post(f"imports/{job['id']}/undo", 404)
    report = undone(owner, job)
    assert (report["status"], report["trashed"], report["kept"]) == ("undone", 2, 2)
    assert (sorted(owner.titles()), owner.edges()) == (["Elm", "Mine", "Oak"], [("Mine", "", "Elm")])
    assert len(owner.get(f"imports/{job['id']}/remarks", kind="kept")["results"]) == 2
    assert undone(owner, job) == report
    assert counts(imported(owner, "graph.json", graph("Oak", "Elm", "Ash", "Yew"))) == ("done", 2, 0, 2)
    assert len(owner.edges()) == 4
    owner.verify()


def test_an_undo_keeps_the_evidence_of_canon(owner):
    job = owner.import_files(NOTES)
    owner.canonise("Oaks are tall", evidence=[{"memory": path_of(owner, "Oak").split("/")[1], "quote": "Tall"}])
    assert (undone(owner, job)["kept"], owner.titles()) == (1, ["Oak"])


def test_undoing_an_update_brings_back_what_it_replaced(owner):
    first = owner.import_files({"A.md": "One #old", "B.md": "Bee"})
    owner.patch(path_of(owner, "A"), content="Mine")
    changed = {"A.md": "Two #new", "B.md": "Wasp"}
    second = owner.import_files(changed)
    owner.patch(path_of(owner, "A"), tags=["later"])
    assert undone(owner, second)["reverted"] == 2
    assert memories(owner, "content", "tags") == [("Mine", ["later"]), ("Bee", [])]
    third = owner.import_files(changed)
    assert counts(third) == ("done", 0, 2, 0)
    undone(owner, third)
    assert (undone(owner, first)["trashed"], owner.titles()) == (1, ["A"])


def test_a_connection_that_someone_removed_does_not_come_back(owner):
    imported(owner, "graph.json", graph("Oak", "Elm"))
    owner.delete(f"connections/{owner.get('connections')['results'][0]['id']}")
    imported(owner, "graph.json", graph("Oak", "Elm"))
    assert owner.edges() == []


def test_agents_and_limited_members_import_and_undo_within_their_rights(owner, agent):
    job = agent.import_files(NOTES)
    agent.post(f"imports/{job['id']}/undo", 403)
    assert undone(owner, job)["trashed"] == 3
    limited = owner.invite("writer", projects=["Wood"])
    limited.upload("a.md", b"x", 403, project="Stone")
    job = limited.import_files(NOTES, project="Wood")
    owner.patch(path_of(owner, "Oak"), project="Stone")
    assert (undone(limited, job)["trashed"], owner.titles()) == (2, ["Oak"])


def test_a_large_import_takes_many_turns_and_can_be_undone_half_way(owner, monkeypatch):
    for name, value in {"jobs.TURN_SECONDS": 0, "staging.STEP_SECONDS": 0, "storing.BATCH_ITEMS": 2}.items():
        monkeypatch.setattr(f"vault.imports.{name}", value)
    monkeypatch.setattr("vault.imports.uploads.CHUNK_BYTES", 50)
    job = owner.upload("a.json", json.dumps([{"id": n, "memory": f"Fact {n}"} for n in range(6)]).encode())
    seen = []
    while len(owner.titles()) < 4:
        jobs.step(owner.vault_key, job["id"])
        seen.append(owner.get(f"imports/{job['id']}")["progress"])
    assert len(set(seen)) > 6
    assert seen == sorted(seen)
    assert (undone(owner, job)["trashed"], owner.titles()) == (4, [])


def test_a_file_that_is_cut_short_stores_nothing(owner, tables_with):
    report = imported(owner, "a.json", b'[{"id": 1, "memory": "Bladderwort"}, {"id": 2, "mem')
    assert (report["status"], report["error"]) == ("failed", "a.json: The JSON ends too soon: the file is incomplete.")
    assert tables_with("Bladderwort") == set()


def test_a_command_that_is_killed_and_run_again_is_one_import(owner, tmp_path, monkeypatch):
    (path := tmp_path / "notes.zip").write_bytes(zipped(NOTES))
    store = storing.store_some

    def die_after_one(log, job, upload):
        if job.processed:
            raise KeyboardInterrupt
        return store(log, job, upload)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(storing, "BATCH_ITEMS", 1)
        patch.setattr(storing, "store_some", die_after_one)
        run(owner, path)
    assert len(owner.titles()) == 1
    assert "3 created" in run(owner, path)
    [line] = run(owner, "--list").splitlines()
    assert "3 moved to the trash" in run(owner, "--undo", line.split()[0])
    with pytest.raises(CommandError, match="Nothing here is in the chatgpt format"):
        run(owner, path, "--format", "chatgpt")


def test_erasing_a_memory_leaves_no_trace_of_it_in_any_import(owner, tables_with):
    text = b"Liverwort\0 grows here"
    imported(owner, "Liverwort.md", text)
    imported(owner, "Liverwort.md", text + b" too")
    preview = owner.import_files({"Copy.md": text, "Oak.md": "Tall"}, dry_run=True)
    waiting = owner.upload("Liverwort.md", text)
    owner.delete(path_of(owner, "Liverwort") + "?erase=true")
    assert tables_with("Liverwort") == set()
    assert finished(owner, waiting)["status"] == "failed"
    assert counts(finished(owner, owner.post(f"imports/{preview['id']}/confirm"))) == ("done", 1, 0, 0)


def test_erasing_a_subject_reaches_sources_reports_and_previews(owner, tables_with):
    files = {"Hornwort/A.md": "Plain", "B.md": "Text %% hornwort %%", "hornwort.png": "", "C.md": "Stays"}
    owner.import_files(files, source="Hornwort's notes")
    owner.import_files(files, dry_run=True)
    imported(owner, "hornwort.json", b'[{"id": 1, "memory": "x"}, {')
    owner.upload("a.md", b"Hornwort")
    owner.post("erase", subject="Hornwort")
    assert (tables_with("hornwort"), owner.titles()) == (set(), ["C"])
    owner.settle()
    assert owner.titles() == ["C"]


def test_a_redaction_reaches_the_source_and_importing_again_does_not_bring_it_back(owner, tables_with):
    files = {"Bills.md": "Pay with card 4716 8826 3491 0051"}
    owner.import_files(files)
    [held] = owner.get("quarantine")["results"]
    owner.post(f"memories/{held['id']}/redact")
    assert counts(owner.import_files(files)) == ("done", 0, 0, 1)
    assert tables_with("4716 8826") == set()


def test_several_users_in_one_mem0_file_can_be_told_apart(owner):
    export = json.loads(sample("mem0/get_all_platform.json")["get_all_platform.json"])
    export["results"][2]["user_id"] = "osric"
    job = imported(owner, "a.json", export, dry_run=True)
    assert "several users" in job["warnings"][0]["reason"]
    assert owner.patch(f"imports/{job['id']}/items", group="linnea", dropped=True)["created"] == 1
