import json
from unittest.mock import ANY

import httpx2
import pytest

from mcpbridge.server import INSTRUCTIONS
from tests.live.mcp_client import Mcp
from tests.tools import snapshot

LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


@pytest.mark.parametrize(("mode", "version"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
def test_the_official_client_works_in_both_eras(owner, agent, mode, version):
    async def negotiated(client):
        return client.protocol_version, client.instructions

    mcp = Mcp(agent, mode, "/mcp?project=Billing")
    assert mcp.run(negotiated) == (version, INSTRUCTIONS)
    assert [tool.name for tool in mcp.tools()] == [tool["name"] for tool in snapshot.read_by_a_model()]
    memory = mcp.call("create_memory", content="We chose SQLite")
    assert memory["project"] == "Billing"
    assert mcp.call("update_memory", id=memory["id"], content="We chose Postgres", revision=1)["revision"] == 2
    assert "current revision is 2" in mcp.error("update_memory", id=memory["id"], content="Late", revision=1)
    assert mcp.call("get_memory", id=memory["id"]).items() >= owner.get(f"memories/{memory['id']}").json().items()
    assert [found["id"] for found in mcp.call("list_memories")["results"]] == [memory["id"]]
    claim = {"kind": "fact", "subject": "billing", "attribute": "database", "statement": "Billing uses Postgres"}
    proposal = mcp.call("propose_claim", **claim, evidence=[{"memory": memory["id"], "quote": "chose Postgres"}])
    record = owner.call(f"proposals/{proposal['id']}/ratify")["record"]
    result = mcp.result("recall", query="postgres")
    assert result.structured_content["canon"] == [record | {"score": ANY}]
    assert json.loads(result.content[0].text) == result.structured_content
    assert mcp.call("why", id=record["id"])["decision"]["actor"]["name"] == "owner@example.org"
    assert mcp.call("fetch", id=record["id"])["url"].startswith(f"{owner.server.url}/vaults/")


def test_only_an_agents_token_is_taken(server, owner, agent):
    def status(token, path="/mcp", **headers):
        headers |= {"Accept": "application/json", "Authorization": f"Bearer {token}"}
        return httpx2.post(server.url + path, json=LIST, headers=headers).status_code

    assert [status(agent.token), status(agent.token, "/mcp/"), status(owner.token), status("x")] == [200, 200, 401, 401]
    assert status(agent.token, Origin="https://example.org") == 403
    assert agent.get(f"{server.url}/mcp").status_code == 405
    owner.delete(f"agents/{owner.get('agents').json()['results'][0]['id']}")
    assert status(agent.token) == 401
