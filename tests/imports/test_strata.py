"""Strata's export, whole."""

import io
import json
import zipfile

import pytest

from tests.imports.helpers import counts, finished, imported, run, sample, undone
from tests.people import Person
from vault.accounts.tokens import authenticate
from vault.db.scope import scope
from vault.imports import deleted, filing, storing
from vault.memories.models import Memory
from vault.stars.actions import Place, place_stars
from vault.stars.models import Position
from vault.tenancy.access import enter

WHOLE = {"journal": 2, "compost": 2, "mail": 2, "board": 1, "mappings": 9}
NOTHING = dict.fromkeys(WHOLE, 0)
# From the raw journal entry, a lesson, each letter and a quiz's prose.
PRIVATE = ("too little daylight", "checked the shelf", "two hundred", "Yes please", "every bean")


@pytest.fixture
def export():
    return json.loads(sample("strata/export.json")["export.json"])


def extras(report, count="created"):
    return {each["kind"]: each[count] for each in report["extras"]}


def listed(caller, path, *names, **query):
    return [tuple(each[name] for name in names) for each in caller.get(path, **query)["results"]]


def results(caller):
    return {each["key"]: each["result"] for each in caller.get("mappings")["results"] if each["result"]}


def markers(caller):
    return {each["marker"]["value"] for each in caller.get("markers")["results"] if each["marker"]}


def held(caller):
    lists = [
        ("journal", {}),
        ("compost", {}),
        ("mail", {"box": "inbox"}),
        ("mail", {"box": "sent"}),
        ("mail/board", {}),
    ]
    return [len(caller.get(path, **query)["results"]) for path, query in lists] + [len(results(caller))]


def stars(caller):
    with scope(caller.vault_key):
        return {each.memory.title: (each.x, each.y) for each in Position.objects.select_related("memory")}


def test_everything_arrives(owner, export):
    report = imported(owner, "export.json", export)
    assert (counts(report), report["links"], report["skipped"]) == (("done", 8, 0, 0), 8, [])
    assert extras(report) == WHOLE
    assert [each["reason"] for each in report["warnings"]] == [f"Journal: {filing.UNLINKED}"]
    placed = stars(owner)
    assert (len(placed), placed["Odile Varnhagen"]) == (5, pytest.approx((128, -42.15)))

    raw, decision = owner.get("journal")["results"]
    assert (raw["type"], raw["shared"], decision["shared"], decision["mood"]) == ("raw", False, True, "resolved")
    assert [decision[name] for name in ("happened", "felt", "learned", "decided")] == [
        export["journalEntries"][0][f"what{name}"] for name in ("Happened", "IFelt", "ILearned", "IDecided")
    ]
    assert [memory["title"] for memory in decision["memories"]] == ["The February frost"]
    assert decision["created_at"] == "2026-02-09T20:12:00.450000Z"
    assert listed(owner, "compost", "type", "lesson") == [(e["type"], e["learning"]) for e in export["compost"][::-1]]
    assert listed(owner, "mail", "subject", "read", box="inbox") == [("Spare envelopes", True)]
    ((body, party),) = listed(owner, "mail", "body", "party", box="sent")
    assert (body, party["name"]) == ("Yes please, before swap day.", "Strata account 9")
    assert listed(owner, "mail/board", "body") == [("Does anyone keep germination rates by year?",)]
    assert results(owner).keys() == {"book", "colour", "pet", "soup", "signal"}
    assert {"moonstone", "beacon", "#7fa66b"} <= markers(owner)
    owner.verify()


def test_a_second_import_adds_nothing_and_moves_no_star(owner, export):
    imported(owner, "export.json", export)
    with enter(authenticate(f"Bearer {owner.token}"), owner.vault) as actor:
        place_stars(actor, [Place(Memory.objects.get(title="Odile Varnhagen").uuid, 1, 2)])
    before = held(owner), stars(owner)
    export["compost"].append({"id": 6, "type": "soil", "learning": "I wait."})
    export["memories"][1]["content"] = "Founded it."
    report = imported(owner, "later.json", export)
    assert (extras(report), extras(report, "unchanged")) == (NOTHING | {"compost": 1}, WHOLE)
    assert undone(owner, report)["status"] == "undone"
    assert (held(owner), stars(owner)) == before
    assert extras(imported(owner, "later.json", export, project="Garden")) == NOTHING | {"compost": 1}


def test_what_was_deleted_or_erased_stays_away_until_its_import_is_undone(owner, teammate, export):
    first = imported(owner, "export.json", export)
    for path in ("journal", "compost", "mail/board"):
        owner.delete(f"{path}/{owner.get(path)['results'][0]['id']}")
    owner.post("erase", subject="Spare envelopes")
    owner.delete("mappings/pet/result")
    for dry_run in (True, False):
        report = imported(owner, "export.json", export, dry_run=dry_run)
        assert (extras(report), held(owner)) == (NOTHING, [1, 1, 0, 1, 0, 4])
        assert sum(deleted.REASON in each["reason"] for each in report["skipped"] + report["warnings"]) == 5
    assert extras(imported(teammate, "export.json", export))["mail"] == 2
    undone(owner, first)
    assert extras(imported(owner, "export.json", export)) == WHOLE | {"mappings": 5}
    owner.verify()


def test_a_preview_stores_nothing_and_can_leave_a_kind_out(owner, export):
    preview = imported(owner, "export.json", export, dry_run=True)
    assert (extras(preview), len(preview["warnings"])) == (WHOLE, 1)
    assert (held(owner), stars(owner), markers(owner)) == ([0] * 6, {}, set())
    assert "extras" in owner.patch(f"imports/{preview['id']}/items", 400, extras=["post"], dropped=True)["errors"]
    owner.patch(f"imports/{preview['id']}/items", extras=["board"], dropped=True)
    page, browser = f"/vaults/{owner.vault}/imports/{preview['id']}/", owner.browser()
    assert b'name="keep" value="mail" checked' in browser.get(page).content
    form = {"extras": ["mail", "journal"], "keep": ["journal"], "confirm": "yes"}
    assert browser.post(f"{page}items/", form).status_code == 302
    report = finished(owner, preview)
    assert (report["created"], extras(report)) == (8, WHOLE | {"mail": 0, "board": 0})
    assert (held(owner), len(report["warnings"])) == ([2, 2, 0, 0, 0, 5], 1)


def test_an_undo_takes_back_all_but_what_was_edited_and_the_markers(owner, export):
    report = imported(owner, "export.json", export)
    owner.patch(f"journal/{owner.get('journal')['results'][0]['id']}", mood="calmer")
    report = undone(owner, report)
    assert extras(report, "removed") == WHOLE | {"journal": 1, "mappings": 5}
    assert (held(owner), owner.titles()) == ([1, 0, 0, 0, 0, 0], [])
    assert extras(imported(owner, "export.json", export)) == WHOLE | {"journal": 1, "mappings": 5}
    owner.verify()


def test_a_command_that_is_killed_half_way_goes_on_and_one_undo_takes_all(owner, export, tmp_path, monkeypatch):
    (path := tmp_path / "export.json").write_text(json.dumps(export))
    file_some = filing.file_some

    def die_after_the_journal(log, job, upload):
        if "journal" in job.extras:
            raise KeyboardInterrupt
        return file_some(log, job, upload)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(storing, "BATCH_ITEMS", 2)
        patch.setattr(filing, "file_some", die_after_the_journal)
        run(owner, path)
    assert held(owner) == [1, 0, 0, 0, 0, 5]
    assert "Mail: 2 created" in run(owner, path)
    assert (held(owner), len(stars(owner))) == ([2, 2, 1, 1, 1, 5], 5)
    run(owner, "--undo", run(owner, "--list").split()[0])
    assert held(owner) == [0] * 6


def test_nothing_private_reaches_another_member_or_their_agent(owner, teammate, export, tables_with):
    export["account"]["email"] = "wrenlight-quillwort@example.org"
    export["forumPosts"].append({"id": 31, "content": "For machines only", "isPrivate": True})
    export["journalEntries"].append({"id": 16, "type": "Sulking", "summary": "Not said to be public"})
    export["mail"].append(export["mail"][0] | {"id": 23, "body": "My card is 4111 1111 1111 1111"})
    export["mail"] += [{"id": 24}, {"id": 25, "fromAccountId": 98, "toAccountId": 99}, "Dear you"]
    secrets = (*PRIVATE, "For machines only", "Not said to be public", "sulking", "Mail: body")
    preview = imported(teammate, "export.json", export, dry_run=True)
    assert tables_with("wrenlight-quillwort") == set()
    report = finished(teammate, teammate.post(f"imports/{preview['id']}/confirm"))
    assert [each["reason"][:10] for each in report["skipped"]] == ["Mail: The "] * 3 + ["Mail: body"]

    theirs = owner.get(f"imports/{report['id']}")
    assert (theirs["created"], theirs["extras"], theirs["skipped"], theirs["warnings"]) == (8, [], [], [])
    assert listed(owner, "journal", "summary") == [("Check the heater every evening.",)]
    paths = ["journal", "compost", "mail", "mail/board", "mappings", "memories", "events", "imports"]
    archive = zipfile.ZipFile(io.BytesIO(b"".join(owner.send("GET", "export").streaming_content)))
    seen = [archive.read(name) for name in archive.namelist()]
    seen += [owner.send("GET", f"imports/{report['id']}/remarks").content]
    seen += [owner.browser().get(f"/vaults/{owner.vault}/imports/{report['id']}/").content]
    for other in (owner, owner.agent(scopes=["read", "journal", "mail"])):
        seen += [other.send("GET", path).content for path in paths]
        seen += [json.dumps(other.recall(secret)["memories"]).encode() for secret in PRIVATE]
    text = b"".join(seen).decode()
    assert "February frost" in text and [secret for secret in secrets if secret in text] == []

    undone(owner, report)
    assert held(teammate)[2:4] == [1, 1]


def test_an_agent_brings_what_its_scopes_allow(owner, export):
    agent = owner.agent()
    report = imported(agent, "export.json", export)
    assert extras(report) == WHOLE | {"journal": 0, "mail": 0, "board": 0}
    assert len(report["skipped"]) == 5 and all("scope" in each["reason"] for each in report["skipped"])
    agent = Person.new().agent(scopes=["read", "write", "journal", "mail"])
    assert (extras(imported(agent, "export.json", export)), held(agent)) == (WHOLE, [2, 2, 1, 1, 1, 5])


def test_a_bad_record_costs_only_itself(owner, export):
    export["account"]["soulColor"] = "greenish"
    export["memories"][0]["x"] = float("nan")
    export["journalEntries"][0] |= {"summary": "Che\0ck \ud800", "tags": None, "createdAt": "soon", "type": "RAW"}
    export["compost"][0]["type"] = float("inf")
    export["compost"].append(export["compost"][1] | {"learning": "Other words"})
    export["mail"][0]["toAccountId"] = 8
    export["forumPosts"][0]["content"] = {"nested": []}
    report = imported(owner, "export.json", export)
    assert (counts(report), len(stars(owner))) == (("done", 8, 0, 0), 4)
    assert extras(report) == {"journal": 2, "compost": 1, "mail": 1, "board": 0, "mappings": 9}
    assert (len(report["skipped"]), len(report["warnings"])) == (4, 5)
    assert ("Check \ufffd", False) in listed(owner, "journal", "summary", "shared")


def test_an_erasure_reaches_a_waiting_preview(owner, export, tables_with):
    export["mail"][0]["body"] = "Ask Zephyrine Quob"
    imported(owner, "export.json", export, dry_run=True)
    assert tables_with("Zephyrine") == {"vault_stagedextra"}
    owner.post("erase", subject="Zephyrine Quob")
    assert tables_with("Zephyrine") == set()
