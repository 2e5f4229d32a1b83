from unittest.mock import ANY
from uuid import uuid4

import pytest
from django.utils import timezone


def failures(proposal):
    return [(gate["gate"], gate["reason_code"]) for gate in proposal["gates"] if not gate["passed"]]


def now():
    return timezone.now().isoformat()


def test_the_straight_path(owner, agent):
    memory = agent.write("We met. Standup is at 09:00 from now on.")
    proposal = agent.propose("Standup is at 09:00", 201, evidence=[{"memory": memory["id"], "quote": "at 09:00"}])
    assert (proposal["status"], len(proposal["gates"]), failures(proposal), proposal["record"]) == (
        "proposed",
        5,
        [],
        None,
    )
    assert agent.recall("standup")["canon"] == []
    for verb in ("ratify", "reject", "defer"):
        agent.post(f"proposals/{proposal['id']}/{verb}", 403)

    record = owner.ratify(proposal, reason="I was there")["record"]
    assert owner.ratify(proposal)["record"] == record
    assert agent.get("canon", subject=" STANDUP")["results"] == [record]
    assert agent.recall("when is standup?")["canon"] == [record | {"score": ANY}]
    why = agent.get(f"canon/{record['id']}/why")
    assert [(quote["memory"], quote["quote"]) for quote in why["evidence"]] == [(memory["id"], "at 09:00")]
    assert (why["decision"]["actor"]["name"], why["decision"]["reason"]) == (owner.email, "I was there")
    assert why["proposal"]["author"]["id"] == agent.id
    assert owner.get("events/verify")["ok"]


def test_a_rejection_is_final_and_a_deferral_is_not(owner):
    rejected, deferred = owner.propose("At nine"), owner.propose("At ten")
    assert owner.post(f"proposals/{rejected['id']}/reject")["status"] == "rejected"
    assert owner.ratify(rejected, 409)["code"] == "already_decided"
    assert owner.propose("At nine", 200)["status"] == "rejected"
    assert owner.post(f"proposals/{deferred['id']}/defer")["status"] == "deferred"
    owner.ratify(deferred)
    assert owner.canon() == ["At ten"]


def test_a_proposal_that_fails_a_gate_is_stored_as_rejected(owner, outsider):
    memory = owner.write("Standup is at nine")["id"]
    foreign = outsider.at(outsider.get("/api/v1/vaults")["results"][0]["id"]).write("Theirs")["id"]
    cases = [
        ({"evidence": []}, ("evidence", "evidence_required")),
        ({"evidence": [{"memory": memory, "quote": "at ten"}]}, ("evidence", "quote_not_found")),
        ({"evidence": [{"memory": foreign, "quote": "Theirs"}]}, ("evidence", "memory_not_found")),
        ({"operation": "revise", "target": str(uuid4())}, ("structural", "target_not_found")),
        ({"target": str(uuid4())}, ("structural", "create_has_target")),
    ]
    for fields, failure in cases:
        proposal = owner.propose("Something", 201, **fields)
        assert (proposal["status"], failures(proposal)) == ("rejected", [failure])
        owner.ratify(proposal, 409)
    assert owner.get("events/verify")["ok"]


def test_the_gates_run_again_at_ratification(owner, agent):
    trashed, orphaned = owner.propose("At nine"), agent.propose("At ten")
    memory = f"memories/{trashed['evidence'][0]['memory']}"
    owner.delete(memory)
    owner.delete(f"agents/{agent.id}")
    assert failures(owner.ratify(trashed)) == [("evidence", "memory_in_trash")]
    assert failures(owner.ratify(orphaned)) == [("policy", "proposer_lost_access")]
    assert owner.canon() == []
    owner.post(f"{memory}/restore")
    assert owner.propose("At nine", 201)["status"] == "proposed"


def test_a_looping_agent_cannot_flood_the_queue(owner, agent):
    owner.patch("policy", max_waiting=2)
    assert [failures(agent.propose(f"At {hour}")) for hour in range(3)] == [[], [], [("policy", "too_many_waiting")]]


def test_the_same_claim_is_one_proposal(owner, agent):
    first = agent.propose("Standup is at nine", 201)
    assert owner.propose("standup is  at NINE", 200, subject="Standup")["id"] == first["id"]
    owner.ratify(first)
    assert owner.propose("STANDUP is at nine", 200)["status"] == "ratified"


def test_editing_or_trashing_the_evidence_leaves_canon_as_it_was(owner):
    agent = owner.agent(scopes=["read", "write", "propose", "delete"])
    proposal = agent.propose("Standup is at nine")
    record = owner.ratify(proposal)["record"]
    memory = f"memories/{proposal['evidence'][0]['memory']}"
    agent.patch(memory, content="Standup is cancelled")
    agent.delete(memory)
    [evidence] = owner.get(f"canon/{record['id']}/why")["evidence"]
    assert (evidence["quote"], evidence["revision"], evidence["status"]) == ("Standup is at nine", 1, "trashed")
    assert owner.canon() == ["Standup is at nine"]


def test_a_rival_waits_for_a_resolution(owner):
    owner.canonise("At nine")
    before = now()
    rival = owner.propose("At ten")
    assert (rival["status"], failures(rival)) == ("proposed", [("conflict", "conflicts_with_canon")])
    assert owner.ratify(rival, 409)["code"] == "conflicts_with_canon"
    owner.ratify(rival, resolution="supersede_existing")
    assert (owner.canon(), owner.canon(valid_at=before), owner.canon(as_of=before)) == (
        ["At ten"],
        ["At nine"],
        ["At nine"],
    )


def test_two_claims_can_coexist_in_time(owner):
    owner.canonise("At nine", valid_from="2020-01-01")
    owner.ratify(owner.propose("At noon", valid_from="2020-01-01"), 409, resolution="coexist_temporally")
    owner.ratify(
        owner.propose("At ten", valid_from="2021-01-01", valid_to="2022-01-01"), resolution="coexist_temporally"
    )
    owner.ratify(owner.propose("At six", valid_from="2019-01-01"), resolution="coexist_temporally")
    years = [owner.canon(valid_at=f"{year}-06-01") for year in range(2018, 2023)]
    assert years == [[], ["At six"], ["At nine"], ["At ten"], ["At nine"]]
    assert owner.get("events/verify")["ok"]


def test_a_revised_statement_was_never_true_and_its_memory_is_stale(owner):
    old = owner.canonise("Standup is at 09:00")
    before = now()
    new = owner.canonise("Standup is at 10:30", operation="revise", target=old["id"])
    assert owner.canon(valid_at=before) == ["Standup is at 10:30"]
    assert owner.canon(as_of=before) == ["Standup is at 09:00"]
    reply = owner.recall("standup 09:00")
    assert [record["id"] for record in reply["canon"]] == [new["id"]]
    stale = {"reason": "revised", "proposal": ANY, "record": old["id"], "successor": new["id"]}
    assert [memory["stale"] for memory in reply["memories"]] == [None, stale]
    assert [memory["stale"] for memory in owner.recall("standup", as_of=before)["memories"]] == [None]
    assert failures(owner.propose("At noon", operation="revise", target=old["id"])) == [
        ("conflict", "target_not_current")
    ]
    assert [period["record"] for period in owner.get(f"canon/{new['id']}/why")["history"]] == [old["id"], new["id"]]


def test_a_supersede_with_no_statement_only_retires(owner):
    record = owner.canonise("At nine")
    evidence = [{"memory": owner.write("No more standups")["id"], "quote": "No more"}]
    assert (
        owner.ratify(owner.post("proposals", operation="supersede", target=record["id"], evidence=evidence))["record"]
        is None
    )
    assert owner.canon() == []
    assert not owner.get(f"canon/{record['id']}/why")["current"]
    assert owner.canonise("At nine", evidence=evidence)["id"] != record["id"]


def test_the_first_ratification_decides_whether_a_slot_is_exclusive(owner):
    owner.canonise("Monday", exclusive=False)
    owner.canonise("Friday", exclusive=True)
    assert owner.canon() == ["Friday", "Monday"]


def test_a_projects_canon_overrides_global_canon_there(owner):
    owner.canonise("At nine")
    owner.canonise("At ten", project="Kiln")
    assert (owner.canon(project="kiln"), owner.canon(project="Harbour")) == (["At ten"], ["At nine"])
    assert [record["statement"] for record in owner.recall("standup", project="KILN")["canon"]] == ["At ten"]


@pytest.mark.parametrize(
    ("field", "value"),
    [("kind", "rumour"), ("subject", " "), ("valid_to", "2001-01-01"), ("evidence", [{"memory": "1"}])],
)
def test_a_malformed_proposal_names_its_field(owner, field, value):
    assert owner.propose("x", 400, valid_from="2020-01-01", **{field: value})["detail"].startswith(field)


@pytest.mark.parametrize("field", ["valid_from", "valid_to"])
@pytest.mark.parametrize("year", [2025, 2090])
def test_a_retirement_ends_a_record_at_the_time_it_gives(owner, field, year):
    record = owner.canonise("At nine", valid_from="2020-01-01")
    evidence = [{"memory": owner.write("No more")["id"], "quote": "No more"}]
    retirement = {"operation": "supersede", "target": record["id"], "evidence": evidence, field: f"{year}-01-01"}
    owner.ratify(owner.post("proposals", **retirement))
    assert [owner.canon(valid_at=f"{each}-06-01") for each in (year - 1, year)] == [["At nine"], []]


def test_a_rival_with_only_a_past_end_takes_only_its_own_time(owner):
    owner.canonise("At nine", valid_from="2020-01-01")
    owner.ratify(owner.propose("At six", valid_to="2022-01-01"), resolution="supersede_existing")
    assert (owner.canon(valid_at="2021-01-01"), owner.canon()) == (["At six"], ["At nine"])


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ({}, "-NTN"),
        ({"valid_from": "2019-01-01"}, "NNTN"),
        ({"valid_from": "2022-03-01"}, "--TN"),
        ({"valid_to": "2021-03-01"}, "-NT-"),
    ],
)
def test_revising_an_interrupted_record_leaves_the_interruption(owner, times, expected):
    record = owner.canonise("At nine", valid_from="2020-01-01")
    owner.ratify(owner.propose("T", valid_from="2021-01-01", valid_to="2022-01-01"), resolution="coexist_temporally")
    owner.canonise("N", operation="revise", target=record["id"], **times)
    assert "".join("".join(owner.canon(valid_at=f"{year}-06-01")) or "-" for year in range(2019, 2023)) == expected


def test_a_proposal_that_has_lost_its_evidence_does_not_swallow_a_good_one(owner, agent):
    doomed = agent.propose("At nine")
    owner.delete(f"memories/{doomed['evidence'][0]['memory']}")
    assert owner.ratify(owner.propose("At nine", 201))["status"] == "ratified"
