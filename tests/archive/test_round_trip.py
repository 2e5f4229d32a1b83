"""A restored vault equals its original, and gives nobody access."""

import json

import pytest

from tests.archive.archives import everything, export, files_of, restore, rows, sealed, unpacked, upload
from tests.archive.lived_in import CARDS, WORDS
from tests.people import Person, zipped
from vault.tenancy.models import Vault
from vault.work.consumers import Consumer, Result, consumers

LISTS = ("memories", "connections", "proposals", "canon", "contradictions", "claims", "entities", "relations")
LISTS += ("episodes", "threads", "blocks", "diagnostics", "policy/versions", "quarantine")


def unmarked(value):
    if isinstance(value, dict):
        return {key: unmarked(item) for key, item in value.items() if key != "restored"}
    return [unmarked(item) for item in value] if isinstance(value, list) else value


def assert_same_content(before, after):
    """But for the restorer, and the two events that tell of the restore."""
    about = {"manifest.json", "checksums.txt", "data/events.jsonl", "data/identities.jsonl"}
    assert before.keys() == after.keys()
    for path in before.keys() - about:
        assert after[path] == before[path], path
    *events, joined, restored = rows(after, "events")
    assert events == rows(before, "events")
    assert (joined["action"], restored["action"]) == ("member.joined", "vault.restored")
    *identities, _ = rows(after, "identities")
    for old, new in zip(rows(before, "identities"), identities, strict=True):
        stopped = old["restored_at"] or new["restored_at"]
        assert new == old | {"restored_at": stopped, "revoked_at": old["revoked_at"] or stopped}


@pytest.fixture(scope="module")
def copy(files):
    restored = restore(Person.new(), zipped(files))
    restored.settle()
    return restored


def test_the_vault_has_a_row_in_every_table(files):
    assert [name for name, count in json.loads(files["manifest.json"])["tables"].items() if not count] == []


def test_export_restore_and_export_gives_the_same_content(files, copy):
    assert_same_content(files, files_of(copy))


def test_so_does_a_copy_of_a_copy_beside_its_original(lived):
    first = export(lived)
    second = export(restore(lived, first))
    assert_same_content(unpacked(first), unpacked(second))
    assert_same_content(unpacked(second), files_of(restore(lived, second)))
    assert export(lived) == first


def test_the_log_verifies_and_extends_the_originals(lived, copy):
    assert copy.get("events/verify", head=lived.get("events/verify")["head"])["problem"] is None


def test_every_answer_is_the_same(lived, copy):
    def answers(caller):
        yield from (everything(caller, path) for path in LISTS)
        yield everything(caller, "memories", status="trashed")
        yield from (caller.get(f"canon/{record['id']}/why") for record in everything(lived, "canon"))
        for memory in everything(lived, "memories")[-8:]:
            yield everything(caller, f"memories/{memory['id']}/revisions")
        for moment in lived.moments[::-5]:
            yield everything(caller, "canon", as_of=moment)
            yield everything(caller, "canon", as_of=moment, subject="I. Varga")
            yield caller.recall("ferry kiln", as_of=moment) | {"revision": None}
        yield from (caller.recall(word) | {"revision": None} for word in WORDS[::3])

    for original, restored in zip(answers(lived), answers(copy), strict=True):
        for memory in original.get("memories", ()) if isinstance(original, dict) else ():
            memory["score"] = pytest.approx(memory["score"], abs=0.001)  # its terms are added in another order
        assert unmarked(restored) == unmarked(original)


def test_screening_decisions_are_kept(files):
    copy = restore(Person.new(), zipped(files))
    assert copy.get("screening") == {"off": ["medical"]}
    assert [copy.write(f"Again {card}")["status"] for card in CARDS[:2]] == ["quarantined", "active"]
    assert copy.post(f"memories/{everything(copy, 'quarantine')[0]['id']}/release")["status"] == "active"
    copy.verify()


def test_an_archive_grants_nobody_access(owner, teammate, agent):
    owner.patch("policy", auto_ratify=[{"agent": agent.id, "kinds": ["fact"]}])
    record = owner.canonise("At nine")
    Vault.objects.filter(uuid=owner.vault).update(model_on=True)
    data = export(owner)
    assert not any(word.encode() in content for content in unpacked(data).values() for word in (agent.token, "ska_"))
    assert upload(agent, data).status_code == 403

    copy = restore(Person.new(), data, name="Copy")
    assert [(m["name"], m["role"], m["restored"]) for m in copy.get("members")["results"]] == [
        (copy.email, "owner", False)
    ]
    for former in (owner, teammate, agent):
        former.get(f"/api/v1/vaults/{copy.vault}/memories", 404)
    assert all(each["revoked_at"] and each["restored"] for each in copy.get("agents")["results"])
    assert copy.get(f"canon/{record['id']}/why")["decision"]["actor"]["restored"]
    assert ">restored<" in copy.browser().get(f"/vaults/{copy.vault}/canon/{record['id']}/").text
    assert copy.agent().propose("Blue", attribute="colour")["status"] == "proposed"
    assert not copy.propose("Unfounded", evidence=[])["decision"]["actor"]["restored"]
    vault = Vault.objects.get(uuid=copy.vault)
    assert (vault.name, vault.model_on) == ("Copy", False)


def test_waiting_proposals_can_be_ratified_unless_their_proposer_had_lost_access(owner, agent):
    revoked = owner.agent()
    waiting, orphaned = agent.propose("At nine"), revoked.propose("Blue", attribute="colour")
    owner.delete(f"agents/{revoked.id}")
    copy = restore(owner, export(restore(owner, export(owner))))
    assert (copy.ratify(waiting)["status"], copy.ratify(orphaned)["status"]) == ("ratified", "rejected")
    assert owner.canon() == []
    copy.verify()


def test_the_restorer_imports_the_same_source_without_duplicates(owner):
    notes = {"A.md": "Tide [[B]]", "B.md": "Moon"}
    owner.import_files(notes)
    copy = restore(Person.new(), export(restore(Person.new(), export(owner))))
    report = copy.import_files(notes | {"B.md": "New moon"})
    assert (report["created"], report["updated"], report["unchanged"], report["links"]) == (0, 1, 1, 1)


def test_background_work_derives_again_but_repeats_no_import_and_asks_no_model(owner):
    class Asker(Consumer):
        name, actions, remote, seen = "asker", ("memory.created",), True, []

        def prepare(self, vault_id, events):
            self.seen.append(events[0].object)
            return Result(events[0].seq)

    owner.write("The boiler is serviced in May")
    job = owner.upload("waiting.md", b"Never imported")
    consumers.append(Asker())
    try:
        copy = restore(owner, export(owner))
        Vault.objects.filter(uuid=copy.vault).update(model_on=True)
        copy.settle()
    finally:
        consumers.pop()
    assert Asker.seen == []
    assert copy.get(f"imports/{job['id']}")["status"] == "failed"
    assert copy.titles() == copy.found("heating maintenance") == ["The boiler is serviced in May"]


def test_links_keep_their_ids_across_batches(owner):
    owner.write_all(*({"title": f"Note {n}", "content": f"[[Note {(n + 110) % 130}]]"} for n in range(130)))
    assert everything(restore(owner, export(owner)), "connections") == everything(owner, "connections")


def test_an_archive_that_was_unpacked_opened_and_zipped_again_restores(owner):
    owner.write("Tide", title="Café")
    kept = files_of(owner) | {"notes/.obsidian/app.json": b"{}", ".DS_Store": b""}
    rezipped = {f"vault/{path}".replace("é", "e\u0301"): data for path, data in kept.items()}
    assert restore(owner, zipped(rezipped | {"__MACOSX/vault/._notes": b""})).titles() == ["Café"]
    assert restore(owner, sealed(files_of(owner))).titles() == ["Café"]
