"""A damaged or altered archive is refused with the cause, and leaves nothing behind."""

import json
import os
from random import Random
from uuid import uuid4

import pytest

from tests.archive.archives import everything, files_of, rows, sealed, upload, with_manifest, with_rows
from tests.archive.test_round_trip import LISTS
from tests.people import Person, zipped
from vault import limits
from vault.archive import restore

IN_THE_LOG = ("events", "revisions", "claims", "decisions", "decision_texts", "periods", "policies", "attachments")


@pytest.fixture(scope="module")
def small(files):
    """Without the notes, which a restore only checks."""
    return {path: data for path, data in files.items() if not path.endswith(".md")}


@pytest.fixture
def refusal(owner, owner_sql):
    def counts():
        tables = ("vault_vault", "vault_membership", "vault_identity", "vault_memory", "vault_cursor", "django_q_ormq")
        return [owner_sql.execute(f"SELECT count(*) FROM {table}").fetchone() for table in tables]

    def refuse(data, status=400, **options):
        before, response = counts(), upload(owner, data, **options)
        assert (response.status_code, counts()) == (status, before), response.content
        return response.json()["detail"]

    return refuse


def changed(files, table, where=lambda row: True, **values):
    found = rows(files, table)
    next(row for row in found if where(row)).update(values)
    return sealed(with_rows(files, table, found))


def test_damage_is_named(refusal, files):
    whole, note = zipped(files), next(path for path in files if path.endswith(".md"))
    middle = whole.index(b"data/events.jsonl") + 200
    for data, cause in [
        (b"plain text", "ZIP is damaged"),
        (whole[: len(whole) // 2], "ZIP is damaged"),
        (whole[:middle] + bytes(8) + whole[middle + 8 :], "data/events.jsonl"),
        (zipped({"a.md": "A note"}), "not a Starkeep archive"),
        (zipped(files | {"manifest.json": b"{"}), "manifest.json is not valid JSON"),
        (zipped(files | {note: b"Edited"}), f"{note} has changed"),
        (zipped(files | {"notes/New.md": b"Added"}), "notes/New.md was not in the export"),
        (zipped({path: data for path, data in files.items() if path != "data/periods.jsonl"}), "periods.jsonl is miss"),
        (zipped({path: data for path, data in files.items() if path != "checksums.txt"}), "checksums.txt is missing"),
        (sealed(with_manifest(files, version=99)), "version 99"),
        (sealed(with_manifest(files, tables={"accounts": 1})), "table 'accounts'"),
        (sealed(with_manifest(files, vault={})), "vault.head"),
        (sealed(files | {"data/identities.jsonl": b"[" * 100_000}), "identities.jsonl, line 1, is not valid JSON"),
        (sealed(files | {"data/identities.jsonl": b""}), "identities.jsonl does not have"),
    ]:
        assert cause in refusal(data)


@pytest.mark.parametrize(
    ("table", "values", "cause"),
    [
        ("revisions", {"content": "Forged"}, "does not match event"),
        ("memories", {"content": "Forged"}, "differs from its newest revision"),
        ("claim_texts", {"statement": "Forged"}, "does not match event"),
        ("periods", {"valid": [None, None]}, "does not match event"),
        ("events", {"action": "forged"}, "does not match its hash"),
        ("events", {"at": "9999-12-31T23:59:59.999999Z"}, "ahead of this server's clock"),
        ("policies", {"auto_ratify": [1]}, "policies.jsonl: auto_ratify"),
        ("decisions", {"outcome": "rejected"}, "Canon changes only by a ratifying decision"),
        ("proposals", {"gates": [{"gate": "x"}]}, "proposals.jsonl"),
        ("memories", {"type": "dream"}, "line 1: The value of type"),
        ("memories", {"metadata": []}, "line 1: The value of metadata"),
        ("memories", {"title": "a\0b"}, "memories.jsonl: The database refuses"),
        ("memories", {"vault": 1}, "does not have the table's columns"),
        ("memories", {"author": 1}, "author names no row of the archive"),
        ("identities", {"kind": "system"}, "An agent has no member as its sponsor"),
        ("attachments", {"data": "../../secret"}, "is missing from the archive"),
        ("attachments", {"data": "manifest.json"}, "bytes of attachment"),
        ("evidence", {"revision": 1}, "pinned to another revision"),
        ("diagnostics", {"code": "unknown"}, "diagnostics.jsonl"),
    ],
)
def test_an_alteration_under_fresh_checksums_is_refused(refusal, small, table, values, cause):
    assert cause in refusal(changed(small, table, **values))


def test_missing_history_and_circles_are_refused(refusal, small):
    assert "does not end at event" in refusal(sealed(with_rows(small, "events", rows(small, "events")[:-1])))
    assert "does not extend" in refusal(sealed(small), head="0" * 64)
    merged = next(row for row in rows(small, "entities") if row["merged_into"])
    back = {"merged_into": merged["id"], "merged_at": merged["merged_at"]}
    assert "circle" in refusal(changed(small, "entities", lambda row: row["id"] == merged["merged_into"], **back))
    merge = rows(small, "merges")[0]
    assert "circle" in refusal(changed(small, "merges", kept=merge["gone"]))


def test_a_row_cannot_reach_another_vault(refusal, owner, small):
    theirs = owner.write("Mine")
    assert "names no row" in refusal(changed(small, "connections", target=theirs["id"]))
    assert "names no row" in refusal(changed(small, "identities", sponsor=theirs["author"]["id"]))


def test_sizes_are_bounded(refusal, small, monkeypatch):
    assert "times its size" in refusal(zipped(small | {"data/events.jsonl": bytes(101 * 2**20)}))
    first, second = rows(small, "attachments")[:2]
    assert "missing" in refusal(changed(small, "attachments", lambda row: row == second, data=first["data"]))
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", 2**20)
    assert "may unpack to at most" in refusal(zipped(small | {"data/events.jsonl": bytes(2**20)}), 413)
    counts = json.loads(small["manifest.json"])["tables"] | {"events": 10**9}
    assert "rows" in refusal(sealed(with_manifest(small, tables=counts)), 413)
    monkeypatch.setattr(limits, "ARCHIVE_LINE_VALUES", 1000)
    assert "values" in refusal(changed(small, "identities", scopes=[0] * 1001), 413)
    monkeypatch.setattr(limits, "ARCHIVE_LINE_BYTES", 50_000)
    assert "longer than" in refusal(changed(small, "identities", name="a" * 50_000), 413)


def test_a_busy_server_says_so(refusal, small, monkeypatch):
    monkeypatch.setattr(restore, "WAIT_SECONDS", 0)
    with restore._turns, restore._turns:
        assert "Try again" in refusal(sealed(small), 503)


def alterations(files, random):
    """In each column, a value from another row and some odd ones; and in each table, a row lost and one doubled."""
    for table in json.loads(files["manifest.json"])["tables"]:
        found = rows(files, table)
        for column in found[0]:
            like = {
                str: ["", "x" * 9000, str(uuid4()), "0001-01-01T00:00:00Z", "9999-12-31T23:59:59.999999Z"],
                int: [0, -1, 2**30 - 1],
                bool: [True, False],
                list: [[], [None, None], ["x"]],
                dict: [{}, "x", dict.fromkeys(found[0][column], "x") if isinstance(found[0][column], dict) else []],
            }
            kind = next((type(row[column]) for row in found if row[column] is not None), str)
            for value in [None, random.choice(found)[column], *like.get(kind, [])]:
                place = random.randrange(len(found))
                if found[place][column] != value:
                    altered = [*found[:place], found[place] | {column: value}, *found[place + 1 :]]
                    yield f"{table}[{place}].{column} = {value!r:.50}", table, altered
        yield f"{table} loses a row", table, found[:-1]
        yield f"{table} has a row twice", table, [*found, found[-1]]


def test_whatever_is_altered_is_refused_or_gives_a_vault_that_works(small):
    """Set ALTERATIONS to have more of them used."""
    random, person = Random(0), Person.new()
    cases = [case for case in alterations(small, random) if case[1] not in IN_THE_LOG]
    random.shuffle(cases)
    wanted = int(os.environ.get("ALTERATIONS", 2))
    for case, table, altered in cases:
        try:
            response = upload(person, sealed(with_rows(small, table, altered)))
            assert response.status_code in (201, 400)
            if response.status_code == 201:
                use(person.at(response.json()["id"]))
                if not (wanted := wanted - 1):
                    return
        except Exception as error:
            error.add_note(case)
            raise


def use(owner):
    """The test client raises whatever a view does."""
    lists = {path: everything(owner, path) for path in (*LISTS, "agents", "members", "imports")}
    owner.recall("nine", as_of="2100-01-01")
    for record in lists["canon"]:
        owner.get(f"canon/{record['id']}/why")
    browser = owner.browser()
    for page in ("", "contradictions/", "subjects/", "agents/", "diagnostics/", "policy/"):
        assert browser.get(f"/admin/{owner.vault}/{page}").status_code == 200
    for proposal in lists["proposals"]:
        if proposal["status"] == "proposed":
            owner.ratify(proposal, 200, 409, resolution="supersede_existing")
    for memory in lists["quarantine"]:
        owner.post(f"memories/{memory['id']}/redact", 200, 400, 409)
    for job in lists["imports"]:
        owner.post(f"imports/{job['id']}/undo", 200, 202, 409)
    owner.post("erase", subject="Ines")
    owner.post(f"agents/{lists['agents'][-1]['id']}/rollback")
    files_of(owner)
