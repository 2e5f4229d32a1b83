import pytest
from django.utils import timezone


def still_open(person):
    found = person.get("contradictions", status="open")["results"]
    return sorted((each["existing"]["statement"], each["candidate"]["statement"]) for each in found)


def resolve(person, resolution, *expect):
    return person.post(
        f"contradictions/{person.get('contradictions')['results'][-1]['id']}/resolve", *expect, resolution=resolution
    )


def test_every_pair_is_opened_and_follows_the_decisions(owner):
    a, b, c = (owner.propose(statement) for statement in "ABC")
    assert still_open(owner) == [("A", "B"), ("A", "C"), ("B", "C")]
    owner.ratify(c)
    assert still_open(owner) == [("A", "B"), ("C", "A"), ("C", "B")]
    owner.ratify(a, resolution="supersede_existing")
    assert still_open(owner) == [("A", "B")]
    owner.post(f"proposals/{b['id']}/reject")
    assert still_open(owner) == []


def test_claims_for_other_times_or_many_valued_slots_do_not_contradict(owner):
    owner.propose("A", valid_from="2020-01-01", valid_to="2021-01-01")
    owner.propose("B", valid_from="2021-01-01")
    for statement in "CD":
        owner.propose(statement, attribute="days", exclusive=False)
    assert still_open(owner) == []


@pytest.mark.parametrize(
    ("resolution", "canon", "stale", "world", "disputed"),
    [
        ("supersede_existing", "ten", {"nine": "superseded"}, ["canon", "historical"], False),
        ("coexist_temporally", "ten", {"nine": "superseded"}, ["canon", "historical"], False),
        ("supersede_candidate", "nine", {"ten": "rejected"}, ["rejected", "canon"], False),
        ("dismiss_contradiction", "nine", {}, ["claimed", "canon"], False),
        ("manual_review", "nine", {}, ["disputed", "disputed"], True),
    ],
)
def test_world_canon_and_recall_agree_after_each_resolution(owner, agent, resolution, canon, stale, world, disputed):
    owner.canonise("Standup nine")
    agent.propose("Standup ten")
    during = timezone.now().isoformat()
    resolve(agent, resolution, 403)
    assert resolve(owner, resolution)["resolution"] == resolve(owner, resolution)["resolution"] == resolution
    reply = agent.recall("standup")
    assert [(record["statement"], record["disputed"]) for record in reply["canon"]] == [(f"Standup {canon}", disputed)]
    assert {m["title"].split()[1]: m["stale"]["reason"] for m in reply["memories"] if m["stale"]} == stale
    assert [claim["standing"] for claim in owner.get("claims")["results"]] == world
    assert [record["disputed"] for record in owner.get("canon", as_of=during)["results"]] == [True]
    owner.propose("Lunch", attribute="time", subject="Standup", valid_to="2001-01-01")
    assert bool(still_open(owner)) == disputed


def test_between_waiting_claims_the_loser_is_rejected_and_the_winner_waits(owner):
    a, b = owner.propose("A"), owner.propose("B")
    resolve(owner, "supersede_existing")
    assert [owner.get(f"proposals/{each['id']}")["status"] for each in (a, b)] == ["rejected", "proposed"]
    assert resolve(owner, "supersede_candidate", 409)["code"] == "already_resolved"


def test_two_waiting_claims_coexist_only_if_their_times_differ(owner):
    owner.propose("A", valid_from="2021-01-01")
    owner.propose("B", valid_from="2020-01-01")
    assert resolve(owner, "coexist_temporally")["status"] == "resolved"
    assert (owner.canon(valid_at="2020-06-01"), owner.canon()) == (["B"], ["A"])
    for statement in "CD":
        owner.propose(statement, attribute="room")
    newest = owner.get("contradictions")["results"][0]["id"]
    assert (
        owner.post(f"contradictions/{newest}/resolve", 409, resolution="coexist_temporally")["code"] == "cannot_coexist"
    )
    assert owner.canon() == ["A"]


def test_a_plain_rejection_does_not_make_the_evidence_stale(owner):
    for statement, untrue in (("Standup nine", False), ("Standup ten", True)):
        owner.post(f"proposals/{owner.propose(statement)['id']}/reject", untrue=untrue)
    assert [(m["title"], bool(m["stale"])) for m in owner.recall("standup ten")["memories"]] == [
        ("Standup nine", False),
        ("Standup ten", True),
    ]


def test_rivals_for_one_slot_are_limited(owner, agent, monkeypatch):
    monkeypatch.setattr("vault.limits.WAITING_PROPOSALS_PER_SLOT", 2)
    assert [agent.propose(statement)["status"] for statement in "ABC"] == ["proposed", "proposed", "rejected"]
    assert owner.canonise("D")
