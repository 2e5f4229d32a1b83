import re

import pytest

from mcpbridge import server
from mcpbridge.tools import TOOLS
from tests.test_isolation import routes
from vault.accounts.tokens import authenticate


@pytest.fixture
def trusted(owner, agent):
    owner.patch("policy", auto_ratify=[{"agent": agent.id, "kinds": ["fact"]}])
    return agent


def test_a_policy_ratifies_named_kinds_from_named_agents_and_says_so(owner, trusted):
    proposal = trusted.propose("At nine")
    assert (proposal["record"]["automatic"], proposal["decision"]["actor"]["kind"], proposal["decision"]["policy"]) == (
        True,
        "system",
        1,
    )
    assert trusted.propose("Likes tea", kind="preference", attribute="drink")["status"] == "proposed"
    assert owner.agent().propose("Room 4", attribute="room")["status"] == "proposed"
    assert trusted.propose("At ten", operation="revise", target=proposal["record"]["id"])["status"] == "ratified"
    assert owner.get("events/verify")["ok"]


def test_a_policy_never_displaces_what_a_person_decided(owner, trusted):
    record = owner.canonise("At nine")
    assert not record["automatic"]
    for fields in (
        {},
        {"operation": "revise", "target": record["id"]},
        {"operation": "supersede", "target": record["id"]},
        {"project": "P"},
    ):
        proposal = trusted.propose(f"At ten {len(fields)} {fields.get('operation')}", **fields)
        assert proposal["status"] == "proposed"
        owner.post(f"proposals/{proposal['id']}/reject")
    owner.post(f"proposals/{owner.propose('Room 4', attribute='room')['id']}/reject")
    assert trusted.propose("Room 4", attribute="room")["status"] == "proposed"
    assert owner.canon(project="P") == ["At nine"]


def test_only_an_owner_sets_policy_within_its_bounds_and_each_change_is_a_version(owner, agent, owner_sql):
    assert owner.get("policy")["version"] == 0
    owner.invite("curator").patch("policy", 403, max_waiting=1)
    for kind in ("value", "identity_trait"):
        owner.patch("policy", 400, auto_ratify=[{"agent": agent.id, "kinds": [kind]}])
    assert [owner.patch("policy", max_waiting=most)["version"] for most in (5, 5, 6)] == [1, 1, 2]
    assert [each["max_waiting"] for each in owner.get("policy/versions")["results"]] == [6, 5]
    assert owner.ratify(agent.propose("At nine"))["decision"]["policy"] == 2
    owner_sql.execute("UPDATE governance_policy SET max_waiting = 9 WHERE vault_id = %s", [owner.vault_key])
    assert "policy" in owner.get("events/verify")["problem"]


def test_no_route_or_tool_lets_an_agent_change_canon(owner):
    agent = owner.agent(scopes=["read", "write", "propose", "delete", "journal", "mail"])
    ratified = owner.ratify(agent.propose("At nine"))
    record, memory = ratified["record"]["id"], ratified["evidence"][0]["memory"]
    waiting = agent.propose("At ten")
    ids = {
        "proposals": [waiting["id"], ratified["id"]],
        "canon": [record],
        "contradictions": [owner.get("contradictions")["results"][0]["id"]],
        "entities": [owner.get("entities")["results"][0]["id"]],
        "agents": [agent.id],
        "members": [owner.get("members")["results"][0]["id"]],
    }
    claim = {"kind": "fact", "subject": "standup", "attribute": "time", "statement": "At noon"}
    evidence = {"evidence": [{"memory": memory, "quote": "At"}]}
    bodies = [
        {},
        claim,
        claim | evidence | {"operation": "revise", "target": record},
        claim | evidence | {"attribute": "room"},
        {"kind": "structured_preference_signal", "statement": "At noon"},
        {"statement": "At noon", "resolution": "supersede_existing"},
        {"resolution": "supersede_existing"},
        {"exclusive": False},
        {"auto_ratify": [{"agent": agent.id, "kinds": ["fact"]}]},
        {"into": ids["entities"][0]},
        {"aliases": ["lunch"]},
        {"content": "At noon", "project": "Elsewhere"},
        {"expires_at": "2001-01-01"},
    ]

    def canon():
        why = owner.get(f"canon/{record}/why")
        return owner.get("canon"), why["history"], [quote["quote"] for quote in why["evidence"]], owner.get("policy")

    before, succeeded = canon(), set()
    for name, tool in TOOLS.items():
        for body in bodies:
            for arguments in (body, body | {"id": memory}, body | {"name": "a"}):
                if not server.call(authenticate(f"Bearer {agent.token}"), tool, arguments, None).is_error:
                    succeeded.add(name)
    for route in (route for route in routes() if route.startswith("/api/v1/")):
        kind = re.search(r"(\w+)/<uuid:id>|$", route)[1]
        for each in ids.get(kind, [memory]):
            path = re.sub(
                r"<(int|str):\w+>", "1", route.replace("<uuid:vault>", owner.vault).replace("<uuid:id>", each)
            )
            for method, body in [*((m, b) for m in ("POST", "PUT", "PATCH") for b in bodies), ("DELETE", None)]:
                status = agent.send(method, path, body).status_code
                assert status < 500
                succeeded |= {f"{method} {route.rpartition('/')[2]}"} if status < 300 else set()
    assert canon() == before
    assert {"propose_claim", "update_memory", "POST proposals", "POST intake", "DELETE <uuid:id>"} <= succeeded


def test_a_policy_does_not_bring_back_what_a_person_refused_or_ended(owner, trusted):
    owner.post(f"proposals/{owner.propose('Room 4', attribute='room')['id']}/reject")
    owner.post("canon", operation="supersede", target=trusted.propose("At nine")["record"]["id"], reason="Over")
    for statement, attribute in (("room 4", "room"), ("At nine", "time")):
        assert trusted.propose(statement, attribute=attribute, valid_from="2090-01-01")["status"] == "proposed"


def test_a_persons_global_record_outranks_an_automatic_one_in_a_project(owner, trusted):
    trusted.propose("At ten", project="P")
    assert owner.canon(project="P") == ["At ten"]
    owner.canonise("At nine")
    assert owner.canon(project="P") == ["At nine"]


def test_a_lower_cap_does_not_reject_what_waits_already(owner, agent):
    proposals = [agent.propose("x", attribute=name) for name in "abc"]
    owner.patch("policy", max_waiting=1)
    assert owner.ratify(proposals[2])["status"] == "ratified"
