import pytest

from tests.atlas.reading import DECOY, SAMPLE, Atlas, jsonl
from vault.imports.files import from_folder
from vault.imports.formats import choose
from vault.imports.formats.base import Given

GERMINATION, HISTORY = "memory/knowledge/germination.md", "memory/knowledge_history.jsonl"


@pytest.fixture
def files():
    return {str(path.relative_to(SAMPLE)): path.read_bytes() for path in SAMPLE.rglob("*") if path.is_file()}


def memory_at(person, path):
    return next(each for each in person.get("memories")["results"] if each["source_ref"] == path)


def texts(person, path):
    atlas, id = Atlas.of(person), f"memory:{memory_at(person, path)['id']}"
    events = atlas.every("history", id=id)
    return [atlas.get("history/event", id=id, event_id=event["event_id"])["content"] for event in events]


def test_the_sample_comes_in_with_its_history_links_and_projects(owner, files, tables_with):
    job, atlas = owner.import_files(files), Atlas.of(owner)
    # 11 pages, 3 retired blocks, 4 blocks of dialogue, 3 reflections and 3 milestones.
    assert (job["format"], job["status"], job["created"]) == ("ouroboros", "done", 24)
    assert not tables_with(DECOY)
    assert {"logs/chat.jsonl", "settings.json", "memory/knowledge/index-full.md"} <= {s["path"] for s in job["skipped"]}
    first, second = texts(owner, GERMINATION)
    assert first.endswith("is not lent.\n") and second == files[GERMINATION].decode()
    assert [len(texts(owner, f"memory/{name}.md")) for name in ("identity", "knowledge/patterns", "scratchpad")] == [
        2,
        2,
        1,
    ]
    germination = memory_at(owner, GERMINATION)
    assert (germination["occurred_at"], germination["metadata"]["task_id"]) == ("2026-03-11T15:35:00Z", "a1000003")
    assert memory_at(owner, "projects/spring-swap/workpad.md")["project"] == "spring-swap"
    assert {(source, target) for source, label, target in owner.edges() if label == "links_to"} >= {
        *(("Identity", "patterns"), ("Identity", "germination"), ("cold-storage", "patterns")),
        *(("Source registry", "spring-swap workpad"), ("spring-swap workpad", "germination")),
    }
    assert [block["type"] for block in atlas.get("dialogue")["blocks"]] == ["era", "gap", "summary", "gap"]
    owner.verify()

    owner.post(f"imports/{job['id']}/undo")
    owner.settle()
    assert owner.titles() == []


def test_importing_again_adds_only_the_snapshots_since(owner, files):
    owner.import_files(files)
    assert owner.import_files(files)["unchanged"] == 24
    before = texts(owner, GERMINATION)
    rows = [{"ts": f"2026-04-0{n}T00:00:00Z", "topic": "germination", "new_content": f"Version {n}"} for n in (1, 2)]
    job = owner.import_files(files | {GERMINATION: "Version 3", HISTORY: files[HISTORY] + jsonl(*rows).encode()})
    assert (job["updated"], texts(owner, GERMINATION)) == (1, [*before, "Version 1", "Version 2", "Version 3"])
    owner.post(f"imports/{job['id']}/undo")
    owner.settle()
    assert memory_at(owner, GERMINATION)["content"] == before[-1]


def test_what_cannot_come_in_is_named(owner, files):
    member = owner.invite("writer", projects=["other"])
    del files["memory/knowledge/cold-storage.md"]
    files |= {"memory/knowledge/api-token.md": DECOY, "memory/WORLD.md": b"\xff", HISTORY: files[HISTORY] + b"{\n"}
    skipped = {each["path"]: each["reason"] for each in member.import_files(files)["skipped"]}
    assert (
        "Not UTF-8" in skipped["memory/WORLD.md"] and "named like a secret" in skipped["memory/knowledge/api-token.md"]
    )
    assert skipped[f"{HISTORY}#2"] == "The history of a topic that has no page here."
    assert skipped["knowledge_history.jsonl"] == "Not valid JSON."
    assert skipped["projects/spring-swap/workpad.md"] == "You are limited to other projects."
    assert {memory["project"] for memory in owner.get("memories")["results"]} == {None}


def test_a_secret_in_an_old_snapshot_is_held(owner, files):
    old = {"ts": "2026-03-01T00:00:00Z", "topic": "germination", "new_content": "My card is 4111 1111 1111 1111"}
    owner.import_files(files | {HISTORY: jsonl(old).encode() + files[HISTORY]})
    assert memory_at(owner, GERMINATION)["revision"] == 3
    assert "4111" not in str(texts(owner, GERMINATION))


def test_a_zip_of_the_memory_folder_alone_and_a_chosen_project(owner, files):
    job = owner.import_files({path: data for path, data in files.items() if path.startswith("memory/")}, project="Wren")
    assert (job["format"], memory_at(owner, GERMINATION)["project"]) == ("ouroboros", "Wren")


def test_the_memory_folder_alone_keeps_its_allow_list(root):
    (root / "memory/knowledge/api-token.md").write_text(DECOY)
    reader = choose(given := Given(from_folder(root / "memory")))
    [kept] = reader.prepared(reader.files_of(given))
    assert reader.name == "ouroboros" and GERMINATION in kept.text() and DECOY not in kept.text()


def test_a_file_that_becomes_a_link_after_the_listing_is_not_followed(root):
    reader = choose(given := Given(from_folder(root)))
    (root / GERMINATION).unlink()
    (root / GERMINATION).symlink_to(root / "logs/chat.jsonl")
    [kept] = reader.prepared(reader.files_of(given))
    assert DECOY not in kept.text() and "A symbolic link" in kept.text()


def test_notes_that_only_share_two_names_are_not_taken_for_it(owner):
    notes = {"identity.md": "Me", "scratchpad.md": "Soon", "other.md": "Kept"}
    inside = {f"memory/{name}": text for name, text in notes.items()} | {".obsidian/app.json": "{}"}
    assert [owner.import_files(each)["format"] for each in (notes, inside)] == ["markdown", "obsidian"]


def test_a_time_that_is_none_loses_no_page(owner, files):
    rows = [{"ts": "soon", "topic": "germination", "new_content": text} for text in ("Old\0", "New")]
    owner.import_files(files | {GERMINATION: "New", HISTORY: jsonl(*rows)})
    assert texts(owner, GERMINATION) == ["Old", "New"]
