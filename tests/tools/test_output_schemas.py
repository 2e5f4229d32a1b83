"""A client throws away a result that breaks its schema, so the rarer shapes are tried too. `Tools.call` checks each."""

from tests.tools.calling import Tools


def test_rejected_disputed_ended_and_erased_claims_keep_to_the_schemas(owner, agent):
    tools = Tools(agent)
    memory = tools.call("create_memory", content="At nine, or ten", occurred_at="2031-03-09", project="Kiln")["id"]
    evidence = [{"memory": memory, "quote": "At nine"}]
    claim = {"kind": "fact", "subject": "standup", "attribute": "time", "statement": "At nine", "evidence": evidence}
    claim["project"] = "Kiln"
    for broken in (
        claim | {"evidence": []},
        claim | {"evidence": [{"memory": owner.vault, "quote": "x"}]},
        claim | {"statement": "Card 4111 1111 1111 1111"},
        claim | {"operation": "revise", "target": memory},
    ):
        assert tools.call("propose_claim", **broken)["status"] == "rejected"
    first = owner.ratify(tools.call("propose_claim", **claim))["record"]["id"]
    assert tools.call("propose_claim", **claim)["record"]["id"] == first
    owner.canonise("Room 4", attribute="room")
    assert tools.call("propose_claim", **claim | {"attribute": "rooms"})["similar_slots"]
    rival = tools.call("propose_claim", **claim | {"statement": "At ten"})
    assert tools.call("why", id=first)["contradictions"]
    assert tools.call("recall", query="standup time", project="Kiln")["canon"][0]["disputed"]
    second = owner.ratify(rival, resolution="supersede_existing")["record"]["id"]
    owner.ratify(tools.call("propose_claim", operation="supersede", target=second, evidence=evidence))
    assert not tools.call("why", id=second)["current"]
    owner.delete(f"memories/{memory}?erase=true")
    for record in (first, second):
        assert tools.call("why", id=record)["record"]["erased"]
        assert tools.call("fetch", id=record)["metadata"]["canon"] is False
