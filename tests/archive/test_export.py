"""Who gets what, from one snapshot, in each format."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.archive.archives import everything, export, files_of, restore, rows, unpacked, upload
from tests.archive.lived_in import CARDS
from vault.archive import export as exporting


def test_owners_and_curators_get_an_archive_and_other_readers_a_partial_export(owner, teammate, outsider, agent):
    owner.write("Tide")
    for caller in (owner, owner.invite("curator")):
        assert restore(owner, export(caller)).titles() == ["Tide"]
    for caller in (teammate, agent, owner.invite("reader"), owner.invite("curator", ["harbour"])):
        data = export(caller)
        assert "cannot be restored" in json.loads(unpacked(data)["manifest.json"])["partial"]
        assert "notes/Tide.md" in unpacked(data)
        assert upload(owner, data).json()["code"] == "partial_archive"
    for format in ("zip", "json", "csv"):
        outsider.get("export", 404, format=format)
        owner.agent(canon_only=True).get("export", 403, format=format)
        owner.agent(scopes=["write"]).get("export", 403, format=format)


def test_a_limited_member_gets_what_they_may_read_and_no_more(owner):
    limited = owner.invite("reader", ["harbour"])
    secret = owner.write("Quillwort", title="Quillwort", project="orchard", metadata={"aliases": ["that"]})
    seen = owner.write("See [[that]]", title="Quay", project="harbour")
    owner.post("connections", source=seen["id"], target=secret["id"])
    moved = owner.write("Quillwort at first", title="Moved", project="orchard")
    owner.patch(f"memories/{moved['id']}", content="Plain", project="harbour")
    left = owner.write("Plain", title="Left", project="harbour")
    owner.patch(f"memories/{left['id']}", content="Quillwort", project="orchard")
    said = {"kind": "conversation_preference", "subject": "Ines", "attachments": [{"name": "a", "data": "eA=="}]}
    owner.post("intake", statement="Quillwort", subject_type="quillwort", thread="quillwort", project="orchard", **said)
    owner.post("intake", statement="Likes tea", thread="tea", project="harbour", **said)
    owner.canonise("Quillwort grows", project="orchard")
    owner.canonise("At nine")
    owner.import_files({"Quillwort.md": "x"}, project="orchard")

    files = files_of(limited)
    everywhere = repr(files) + repr([export(limited, format=format) for format in ("json", "csv")])
    assert not any(word in everywhere.lower() for word in ("quillwort", "orchard", secret["id"], left["id"]))
    paths = {"records": "canon"}
    for table in ("memories", "records", "proposals", "claims", "entities", "relations", "episodes", "threads"):
        assert rows(files, table)[::-1] == everything(limited, paths.get(table, table)) != []
    assert len(rows(files, "attachments")) == sum(path.startswith("notes/attachments/") for path in files) == 1


def test_quarantined_text_is_only_in_the_data_of_those_who_may_read_it(owner, teammate):
    def places(caller):
        files = files_of(caller) | {format: export(caller, format=format) for format in ("json", "csv")}
        return {path for path, data in files.items() if CARDS[0].encode() in data}

    held = teammate.write(f"Card {CARDS[0]}")
    teammate.post(f"memories/{held['id']}/attachments", name="card.txt", data="eA==")
    assert places(owner) == places(teammate) == {"data/memories.jsonl", "data/revisions.jsonl"}
    teammate.patch(f"memories/{teammate.write(f'Was {CARDS[0]}')['id']}", content="Edited out")
    assert places(owner.invite("reader")) == set()


def test_another_members_dry_run_is_left_out(owner, teammate):
    teammate.import_files({"Quillwort.md": "x", "Quillwort.png": "x"}, source="quillwort", dry_run=True)
    assert "quillwort" not in repr(files_of(owner)).lower()


def test_it_is_one_snapshot_whichever_threads_pull_it(owner, monkeypatch):
    owner.write("Before")
    begun, written, write_notes = Event(), Event(), exporting.write_notes

    def slowly(*arguments):
        count = write_notes(*arguments)
        begun.set()
        written.wait(60)
        return count

    def pull():
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(next, chunks, None).result()

    monkeypatch.setattr(exporting, "write_notes", slowly)
    chunks, data = iter(owner.client.get(owner.url("export")).streaming_content), b""
    while (chunk := pull()) is not None:
        data += chunk
        if begun.is_set() and not written.is_set():
            owner.write("During")
            written.set()
    assert (restore(owner, data).titles(), owner.titles()) == (["Before"], ["During", "Before"])


def test_a_failure_breaks_the_stream(owner, monkeypatch):
    monkeypatch.setattr(exporting, "write_notes", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        export(owner)


def test_json_has_the_memories_that_the_list_has(owner):
    assert json.loads(export(owner, format="json")) == []
    owner.write_all({"content": "Oak", "tags": ["tree"]}, {"content": "Élm", "tags": ["tree"]}, "Tide")
    assert json.loads(export(owner, format="json", tags="tree"))[::-1] == everything(owner, "memories", tags="tree")
    assert "format=json" in owner.get("export", 400, tags="tree")["detail"]
    owner.get("export", 400, format="json", status="trashed")
    owner.get("export", 400, format="xml")


def test_csv_cells_are_inert(owner):
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1", "'quoted"]
    owner.write_all(*({"content": text, "title": "=A1", "speaker": "@a", "tags": ["=b"]} for text in formulas))
    owner.write('a,"b"\n=c; 仓库', metadata={"n": 1})
    *risky, plain = csv.DictReader(io.StringIO(export(owner, format="csv").decode("utf-8-sig"), newline=""))
    assert [row["content"] for row in risky] == [f"'{text}" for text in formulas]
    assert {(row["title"], row["speaker"], row["tags"]) for row in risky} == {("'=A1", "'@a", "'=b")}
    assert (plain["content"], plain["metadata"], plain["author"]) == ('a,"b"\n=c; 仓库', '{"n":1}', owner.email)
