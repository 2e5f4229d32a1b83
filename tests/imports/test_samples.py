"""Each format's sample, from the upload to the vault."""

import json

import pytest

from tests.imports.helpers import counts, finished, imported, memories, run, sample, undone
from tests.people import zipped

EXPECTED = {
    "strata/export.json": ("strata", 8, 8),
    "strata/import.md": ("strata", 5, 0),
    "server-memory/memory.jsonl": ("server-memory", 4, 4),
    "basic-memory": ("basic-memory", 3, 5),
    "mem0/get_all_library.json": ("mem0", 6, 2),
    "mem0/get_all_platform.json": ("mem0", 3, 1),
    "openmemory/memories_export_caspian.zip": ("openmemory", 3, 0),
    "obsidian": ("obsidian", 4, 6),
    "chatgpt/conversations.json": ("chatgpt", 7, 0),
    "claude": ("claude", 10, 2),
    "claude/conversations.json": ("claude", 4, 0),
    "claude-code/memory": ("claude-code", 4, 2),
    "agent-instructions": ("markdown", 4, 0),
}


def upload(owner, name, **options):
    files = sample(name)
    sent = next(iter(files.items())) if len(files) == 1 else ("export.zip", zipped(files))
    return finished(owner, owner.upload(*sent, **options))


def listed(owner):
    """Without the connections that Starkeep adds by itself."""
    return [each for each in owner.get("connections")["results"] if each["basis"] in ("manual", "link")]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_arrives_once_however_it_was_saved_and_can_be_undone(owner, name, monkeypatch):
    format, size, connections = EXPECTED[name]
    preview = upload(owner, name, dry_run=True, source="mine")
    assert (preview["format"], counts(preview), owner.titles()) == (format, ("done", size, 0, 0), [])
    report = finished(owner, owner.post(f"imports/{preview['id']}/confirm", 202))
    assert (counts(report), len(memories(owner)), len(listed(owner))) == (("done", size, 0, 0), size, connections)
    assert (report["skipped"], report["warnings"]) == (preview["skipped"], [])
    assert "must not be imported" not in json.dumps(memories(owner))

    # From Windows by way of a Mac, and stopping after every record.
    monkeypatch.setattr("vault.imports.staging.STEP_SECONDS", 0)
    if not name.endswith(".zip"):
        saved = {
            f"Export/{path}": b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") for path, data in sample(name).items()
        }
        again = owner.import_files(
            saved | {"__MACOSX/Export/._x.md": b"\0\5", "Export/.DS_Store": b"\0"}, source="mine"
        )
        assert (counts(again), len(listed(owner))) == (("done", 0, 0, size), connections)

    assert (undone(owner, report)["trashed"], owner.titles()) == (size, [])
    assert (counts(upload(owner, name, source="mine")), len(listed(owner))) == (("done", size, 0, 0), connections)
    owner.verify()


def test_strata_blocks(owner):
    upload(owner, "strata/import.md")
    assert memories(owner, "title", "type", "pinned", "tags") == [
        ("Count twice", "core", True, ["values", "fieldwork"]),
        ("Night of the burst pipe", "episode", False, ["greenhouse", "winter"]),
        ("Cold stratification", "concept", True, ["propagation"]),
        ("Stopcock location", "fact", False, ["greenhouse"]),
        ("Spring joy", "emotion", False, []),
    ]
    assert not any("---" in text or "type:" in text.lower() for (text,) in memories(owner, "content"))


def test_strata_export_keeps_two_accounts_apart(owner):
    upload(owner, "strata/export.json")
    assert memories(owner, "pinned", "occurred_at")[0] == (True, "2026-01-12T09:15:00Z")
    assert ("Swap day (spring)", "held at", "Café Mirabelle") in owner.edges()
    export = json.loads(sample("strata/export.json")["export.json"])
    assert counts(imported(owner, "strata-2026-05-01.json", export)) == ("done", 0, 0, 8)
    export["account"]["createdAt"] = "2026-03-03T00:00:00.000Z"
    assert counts(imported(owner, "export.json", export)) == ("done", 8, 0, 0)


def test_server_memory(owner):
    report = upload(owner, "server-memory/memory.jsonl")
    assert memories(owner, "content", "type", "tags")[0] == (
        "- Restores wooden boats\n- Prefers calls to messages\n- Grew up in Tromsø",
        "fact",
        ["person"],
    )
    assert (report["unresolved_links"], [skip["path"] for skip in report["skipped"]]) == (1, ["memory.jsonl#11"])


def test_basic_memory_relations_follow_the_text_and_a_moved_note_stays_itself(owner):
    assert upload(owner, "basic-memory")["unresolved_links"] == 1
    assert {
        ("Oven Meeting", "attended_by", "Ysolde Brannock"),
        ("Oven Meeting", "links_to", "Rye Trial"),
        ("Rye Trial", "links_to", "Ysolde Brannock"),
        ("Rye Trial", "was reviewed in", "Oven Meeting"),
        ("Ysolde Brannock", "leads", "Rye Trial"),
    } <= set(owner.edges())
    assert memories(owner, "type", "tags", "occurred_at") == [
        ("episode", ["equipment"], "2026-02-03T08:30:00Z"),
        ("concept", ["bakery", "people", "staff", "method"], None),
        ("concept", ["bakery", "rye", "proofing"], "2026-01-20T00:00:00Z"),
    ]
    owner.write("A miller", title="Corvin Ashby")
    assert ("Ysolde Brannock", "learned from", "Corvin Ashby") in owner.edges()
    moved = {path.replace("people/", "staff/"): data for path, data in sample("basic-memory").items()}
    assert counts(owner.import_files(moved, source="export")) == ("done", 0, 1, 2)


def test_mem0_and_openmemory(owner):
    upload(owner, "mem0/get_all_library.json")
    upload(owner, "openmemory/memories_export_caspian.zip")
    found = memories(owner, "speaker", "thread", "occurred_at", "tags")
    assert found[2] == ("Linnea", "lesson-12", "2025-12-06T01:45:00.250000Z", [])
    assert found[-1] == ("cursor", None, "2026-02-03T09:00:00.250000Z", ["work", "archived"])


def test_chatgpt(owner):
    upload(owner, "chatgpt/conversations.json")
    assert memories(owner, "type", "speaker", "content") == [
        ("core", None, "I am Rosalind Okoro-Vane, a weekend potter."),
        ("core", None, "Answer in two sentences at most."),
        ("episode", "user", "Remember that my kiln stops at cone 6. Which glaze suits a salt jar?"),
        ("fact", None, "Owns a kiln that stops at cone 6."),
        ("episode", "assistant", "A glossy liner glaze works well."),
        ("episode", "user", "Why did this bowl crack?"),
        ("episode", "assistant", "The base dried more slowly than the walls."),
    ]
    assert memories(owner, "thread", "occurred_at", "metadata")[-2] == (
        "c0000002-1111-4222-8333-000000000002",
        "2026-03-03T09:00:00Z",
        {"conversation": "Cracked bowl"},
    )


def test_claudes_separate_zips_come_to_the_same_as_its_one(owner):
    files = {path: json.loads(data) for path, data in sample("claude").items()}
    for kind in ("projects", "memories"):
        owner.import_files({f"{kind}/1.json": json.dumps(files[f"{kind}.json"][0])}, source=f"{kind}-000.zip")
    assert counts(upload(owner, "claude")) == ("done", 4, 0, 6)
    assert [each["label"] for each in listed(owner)] == ["part_of", "part_of"]
    assert ("Start at Elder Gap and sleep at Crow Hut.", "assistant") in memories(owner, "content", "speaker")
    assert owner.titles(types="core") == ["Personal context", "Work context"]


def test_claude_code_memories_of_two_projects_stay_apart(owner, tmp_path):
    for project in ("tides", "charts"):
        (folder := tmp_path / project / "memory").mkdir(parents=True)
        for path, data in sample("claude-code/memory").items():
            (folder / path).write_bytes(data)
        assert "4 created" in run(owner, folder)
    assert memories(owner, "title", "type", "tags", "occurred_at")[:4] == [
        ("Build notes", "fact", [], None),
        ("Small patches", "core", ["feedback"], "2026-08-04T10:12:45.120000Z"),
        ("projections", "fact", [], None),
        ("Who Anselm is", "core", ["user"], None),
    ]


def test_instruction_files_and_their_copies(owner):
    files = sample("agent-instructions")
    report = owner.import_files(files | {"web/CLAUDE.md": files["AGENTS.md"], ".claude/rules/tides.md": "Use UTC."})
    assert owner.titles(types="core", tags="instructions")[::-1] == [
        "tides.md",
        "Tidewheel",
        "Tests",
        "Style",
        "Reviews",
    ]
    assert [skip["path"] for skip in report["skipped"]] == ["web/CLAUDE.md"]
