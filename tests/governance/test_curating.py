"""Undoing, amending and stating."""

from django.utils import timezone


def undo(person, proposal, *expect):
    return person.post(f"proposals/{proposal['id']}/undo", *expect)


def test_undo_is_a_new_decision_that_puts_canon_back(owner):
    first = owner.ratify(owner.propose("Standup nine"))
    second = owner.ratify(owner.propose("Standup ten"), resolution="supersede_existing")
    between = timezone.now().isoformat()
    assert undo(owner, first, 409)["code"] == "built_upon"
    undone = undo(owner, second)
    assert (undone["status"], undone["record"], owner.canon()) == ("proposed", None, ["Standup nine"])
    assert owner.canon(as_of=between) == ["Standup ten"]
    assert [memory["stale"] for memory in owner.recall("standup")["memories"]] == [None, None]
    assert len(owner.get("contradictions", status="open")["results"]) == 1
    undo(owner, first)
    assert owner.canon() == []
    assert owner.ratify(second)["record"]["id"] == second["record"]["id"]
    decisions = owner.get(f"canon/{second['record']['id']}/why")["decisions"]
    assert [decision["outcome"] for decision in decisions] == ["ratified", "proposed", "ratified"]
    assert owner.get("events/verify")["ok"]


def test_a_rejection_can_be_undone(owner):
    proposal = owner.propose("Standup nine")
    owner.post(f"proposals/{proposal['id']}/reject", untrue=True)
    undo(owner, proposal)
    assert owner.recall("standup")["memories"][0]["stale"] is None
    assert owner.ratify(proposal)["status"] == "ratified"


def test_an_amendment_is_the_curators_claim_on_the_same_evidence(owner, agent):
    original = agent.propose("standup 9ish")
    amended = owner.post(f"proposals/{original['id']}/amend", 201, statement="Standup is at 09:00")
    assert (amended["amends"], amended["evidence"], amended["author"]["name"]) == (
        original["id"],
        original["evidence"],
        owner.email,
    )
    assert (owner.canon(), owner.get(f"proposals/{original['id']}")["status"]) == (["Standup is at 09:00"], "rejected")
    assert owner.get("contradictions")["results"] == []

    rival = agent.propose("standup 10ish")
    owner.post(f"proposals/{rival['id']}/amend", 409, statement="Standup is at 10:00")
    assert owner.get(f"proposals/{rival['id']}")["status"] == "proposed"


def test_a_curator_states_a_fact_in_one_step(owner, teammate):
    fact = {"kind": "fact", "subject": "standup", "attribute": "time", "statement": "At nine"}
    teammate.post("canon", 403, **fact)
    record = owner.post("canon", 201, **fact)["record"]
    assert owner.post("canon", **fact)["record"] == record
    owner.post("canon", 409, **fact | {"statement": "At ten"})
    assert owner.titles() == owner.canon() == ["At nine"]
    assert owner.get(f"canon/{record['id']}/why")["evidence"][0]["author"]["name"] == owner.email
    assert owner.get("events/verify")["ok"]


def test_a_record_that_another_coexists_with_cannot_be_undone_first(owner):
    first = owner.ratify(owner.propose("A", valid_from="2025-01-01"))
    second = owner.ratify(owner.propose("B", valid_from="2020-01-01"), resolution="coexist_temporally")
    undo(owner, first, 409)
    undo(owner, second)
    undo(owner, first, 200)


def test_undoing_a_slots_first_ratification_frees_its_exclusivity(owner):
    mistake = owner.ratify(owner.propose("Any time", exclusive=False))
    undo(owner, mistake)
    owner.canonise("At nine")
    owner.ratify(owner.propose("At ten"), 409)


def test_undoing_an_amendment_brings_the_original_back(owner, agent):
    original = agent.propose("9ish")
    assert undo(owner, owner.post(f"proposals/{original['id']}/amend", statement="At nine"))["id"] == original["id"]
    assert [each["id"] for each in owner.get("proposals", status="proposed")["results"]] == [original["id"]]
    assert (owner.canon(), owner.get("events/verify")["ok"]) == ([], True)


def test_a_stated_fact_rests_on_the_curators_word_even_if_an_agent_has_proposed_it(owner, agent):
    agent.propose("At nine")
    stated = owner.post("canon", kind="fact", subject="standup", attribute="time", statement="At nine")
    assert (stated["author"]["name"], stated["record"]["disputed"]) == (owner.email, False)
    assert owner.get("proposals", status="proposed")["results"] == []
