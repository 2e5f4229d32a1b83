from uuid import uuid4

import pytest

from tests.personal.rows import EVERY_SCOPE, imported, listed
from vault.journal.importing import store_entries
from vault.tidy import tidy


def summaries(caller, **query):
    return listed(caller, "journal", "summary", **query)


def test_an_entry_keeps_its_fields_and_can_be_edited_and_deleted(owner):
    memory = owner.write("The heater failed")
    texts = {"happened": "Frost", "felt": "Alarm", "learned": "Measure", "decided": "Check", "mood": "resolved"}
    made = owner.post("journal", 201, summary="Cold", type="decision", tags="#Glass", memories=[memory["id"]], **texts)
    assert made.items() >= (texts | {"type": "decision", "tags": ["glass"], "shared": False}).items()
    assert made["memories"] == [{"id": memory["id"], "title": "The heater failed"}]
    path = f"journal/{made['id']}"
    edited = owner.patch(path, summary="Colder", type="dream", felt=None, memories=[])
    assert (edited["summary"], edited["felt"], edited["happened"], edited["memories"]) == ("Colder", None, "Frost", [])
    assert owner.get(path) == edited
    owner.verify()
    owner.delete(path)
    owner.get(path, 404)
    owner.verify()


def test_an_entry_is_private_until_it_is_shared(owner, teammate, outsider, scribe):
    path = f"journal/{teammate.post('journal', summary='Mine')['id']}"
    for other in (owner, outsider, scribe):
        other.get(path, 404)
        other.patch(path, 404, shared=True)
        other.delete(path, 404)
    assert summaries(owner) == summaries(scribe) == []
    teammate.patch(path, shared=True)
    assert summaries(owner) == summaries(scribe) == summaries(owner.invite("reader", ["x"])) == ["Mine"]
    assert summaries(owner.agent(scopes=["journal"], canon_only=True)) == []
    outsider.get(path, 404)
    owner.patch(path, 403, summary="Theirs")
    owner.delete(path, 403)
    scribe.patch(path, 403, shared=False)
    owner.patch(path, shared=False)  # as a curator
    assert (summaries(owner), summaries(teammate)) == ([], ["Mine"])
    owner.verify()


def test_a_sponsor_reads_an_agents_entries_but_not_the_other_way(owner, teammate):
    agent, sibling = (teammate.agent(scopes=["journal"]) for _ in range(2))
    teammate.post("journal", summary="Sponsor")
    path = f"journal/{agent.post('journal', summary='Agent')['id']}"
    assert [summaries(each) for each in (teammate, agent, sibling, owner)] == [["Agent", "Sponsor"], ["Agent"], [], []]
    teammate.patch(path, 403, summary="Other words")
    assert teammate.patch(path, shared=True)["shared"]
    teammate.delete(path)
    assert summaries(agent) == []


def test_writing_needs_the_scope_or_the_role(owner, teammate, agent):
    assert agent.post("journal", 403, summary="x")["code"] == agent.get("journal", 403)["code"] == "missing_scope"
    path = f"journal/{teammate.post('journal', summary='Before', shared=True)['id']}"
    owner.patch(f"members/{teammate.id}", role="reader")
    teammate.post("journal", 403, summary="After")
    teammate.patch(path, 403, summary="After")
    teammate.patch(path, shared=False)
    assert summaries(teammate) == ["Before"]
    teammate.delete(path)


def test_bad_input_is_refused_by_name_and_changes_nothing(owner):
    entry = owner.post("journal", summary="Fine", shared=True)
    for field, fields in [
        ("summary", {"summary": " "}),
        ("type", {"type": "poem"}),
        ("shared", {"type": "raw", "shared": True}),
        ("memories", {"memories": [str(uuid4())]}),
        ("felt", {"felt": "x" * 100_001}),
        ("learned", {"learned": "My card is 4242 4242 4242 4242"}),
        ("tags", {"tags": ["card 4242 4242 4242 4242"]}),
    ]:
        assert list(owner.post("journal", 400, **{"summary": "x"} | fields)["errors"]) == [field]
        assert list(owner.patch(f"journal/{entry['id']}", 400, **fields)["errors"]) == [field]
    assert owner.get("journal")["results"] == [entry]


def test_linked_memories_show_only_to_those_who_may_read_them(owner):
    limited = owner.invite("writer", ["harbour"])
    hidden, open_, gone = (owner.write(f"In {name}", project=name)["id"] for name in ("orchard", "harbour", None))
    owner.post("journal", summary="Both", memories=[hidden, open_, gone], shared=True)
    owner.delete(f"memories/{gone}?erase=true")
    assert listed(limited, "journal", "memories") == [[{"id": open_, "title": "In harbour"}]]
    assert listed(owner.agent(scopes=["journal"]), "journal", "memories") == [[]]
    assert summaries(limited, memory=hidden) == []
    limited.post("journal", 400, summary="x", memories=[hidden])
    owner.verify()


@pytest.mark.parametrize(
    "query", [{"types": "dream"}, {"tags": "sea"}, {"mood": "CALM"}, {"query": "tide"}, {"shared": "true"}]
)
def test_the_feed_is_filtered(owner, query):
    owner.post("journal", summary="Wanted", type="dream", tags=["sea"], mood="calm", felt="A Tide", shared=True)
    owner.post("journal", summary="Other", mood="tense")
    assert summaries(owner, **query) == ["Wanted"]


def test_imported_entries_take_their_place_in_time_once(owner, teammate):
    owner.post("journal", summary="Today", mood="new")
    records = {f"{n}": {"summary": f"Old {n}", "mood": "old", "created_at": "2020-01-01T10:00:00Z"} for n in range(3)}
    records["raw"] = {"summary": "Raw", "type": "raw", "shared": True, "created_at": "1969-01-01"}
    bad = {"card": {"summary": "Card 4242 4242 4242 4242"}}
    assert imported(owner, store_entries, records, dry_run=True) == dict.fromkeys(records, True)
    assert "Screening" in imported(owner, store_entries, records | bad)["card"].detail
    assert imported(owner, store_entries, records) == dict.fromkeys(records, False)
    seen, page = [], {"next": "journal?limit=2"}
    while page["next"]:
        page = owner._json(owner.send("GET", page["next"]), ())
        seen += [each["summary"] for each in page["results"]]
    assert seen == ["Today", "Old 2", "Old 1", "Old 0", "Raw"]
    assert listed(owner, "journal/moods", "mood") == ["old", "old", "old", "new"]
    assert summaries(teammate) == listed(teammate, "journal/moods", "mood") == []
    owner.verify()


def test_a_rollback_undoes_what_an_agent_wrote_edited_and_deleted(owner, scribe):
    edited, deleted = (scribe.post("journal", summary=name)["id"] for name in ("Edited", "Deleted"))
    since = owner.post("journal", summary="The owner's")["created_at"]
    for summary in ("Once", "Twice"):
        scribe.patch(f"journal/{edited}", summary=summary, shared=True)
    scribe.delete(f"journal/{deleted}")
    new = scribe.post("journal", summary="New")["id"]
    scribe.delete(f"journal/{scribe.post('journal', summary='Brief')['id']}")
    preview = owner.post(f"agents/{scribe.id}/rollback", since=since, dry_run=True)
    assert (preview["entries_deleted"], set(preview["entries_reverted"])) == ([new], {edited, deleted})
    assert summaries(scribe) == ["New", "Twice"]
    assert owner.post(f"agents/{scribe.id}/rollback", since=since) == preview
    assert sorted(summaries(owner, shared=False)) == ["Deleted", "Edited", "The owner's"]
    assert owner.post(f"agents/{scribe.id}/rollback", since=since)["entries_reverted"] == []
    owner.verify()


def test_a_curators_rollback_leaves_private_entries_to_the_sponsor(owner, teammate):
    agent = teammate.agent(scopes=EVERY_SCOPE)
    agent.post("journal", summary="Private")
    shared = agent.post("journal", summary="Shared", shared=True)["id"]
    assert owner.post(f"agents/{agent.id}/rollback")["entries_deleted"] == [shared]
    assert summaries(teammate) == ["Private"]


def test_what_an_agent_replaced_goes_after_thirty_days_or_when_a_person_deletes(owner, scribe, tables_with, later):
    first, second = (scribe.post("journal", summary=word)["id"] for word in ("Brambleworth", "Thistlecombe"))
    scribe.delete(f"journal/{first}")
    scribe.patch(f"journal/{second}", summary="Other")
    owner.delete(f"journal/{second}")
    assert (tables_with("Brambleworth"), tables_with("Thistlecombe")) == ({"vault_formerentry"}, set())
    later(days=31)
    tidy.call(owner.vault_key)
    assert tables_with("Brambleworth") == set()
