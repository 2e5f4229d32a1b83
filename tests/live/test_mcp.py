import json
from unittest.mock import ANY

import httpx2
import pytest

from tests.live.mcp_client import Mcp

ALL_TOOLS = [
    "recall",
    "create_memory",
    "get_memory",
    "update_memory",
    "list_memories",
    "propose_claim",
    "why",
    "get_blocks",
    "update_block",
]
LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


@pytest.mark.parametrize(("mode", "version"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
def test_every_tool_works_in_both_eras(owner, agent, mode, version):
    async def negotiated(client):
        return client.protocol_version

    mcp = Mcp(agent, mode)
    assert mcp.run(negotiated) == version
    assert [tool.name for tool in mcp.tools()] == ALL_TOOLS
    memory = mcp.call("create_memory", content="We chose SQLite")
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


def test_only_an_agents_token_is_taken(server, owner, agent):
    def status(token, path="/mcp", **headers):
        headers |= {"Accept": "application/json", "Authorization": f"Bearer {token}"}
        return httpx2.post(server.url + path, json=LIST, headers=headers).status_code

    assert [status(agent.token), status(agent.token, "/mcp/"), status(owner.token), status("x")] == [200, 200, 401, 401]
    assert status(agent.token, Origin="https://example.org") == 403
    assert agent.get(f"{server.url}/mcp").status_code == 405
    owner.delete(f"agents/{owner.get('agents').json()['results'][0]['id']}")
    assert status(agent.token) == 401


def test_an_agent_sees_only_the_tools_that_its_scopes_allow(owner):
    reader = Mcp(owner.agent(scopes=["read"]))
    assert [tool.name for tool in reader.tools()] == ["recall", "get_memory", "list_memories", "why", "get_blocks"]
    assert "write scope" in reader.error("create_memory", content="x")


def test_another_vault_is_out_of_reach(owner, agent):
    theirs = owner.new_vault().call("memories", content="Quillwort")["id"]
    mcp = Mcp(agent)
    assert "not_found" in mcp.error("get_memory", id=theirs)
    assert "not_found" in mcp.error("update_memory", id=theirs, content="x")
    assert mcp.call("recall", query="quillwort")["memories"] == mcp.call("list_memories")["results"] == []


def test_arguments_are_read_as_clients_send_them(agent):
    mcp = Mcp(agent, path="/mcp?project=Kiln")
    memory = mcp.call(
        "create_memory",
        content="[1]",
        tags='["oak","elm"]',
        sourceRef="a.md",
        thread="null",
        type="",
        metadata='{"a":1}',
    )
    expected = {
        "content": "[1]",
        "tags": ["oak", "elm"],
        "source_ref": "a.md",
        "thread": None,
        "project": "Kiln",
        "metadata": {"a": 1},
    }
    assert memory.items() >= expected.items()
    assert len(mcp.call("list_memories", limit="5", tag="oak", type="episode", since=None)["results"]) == 1
    assert "qeury: Unknown field. Did you mean query?" in mcp.error("recall", qeury="x")
    assert mcp.error("create_memory", content="scan\0ned").startswith("content: ")


def test_schemas_keep_to_the_portable_subset(agent):
    def check(schema):
        assert isinstance(schema["type"], str)
        assert schema.keys() <= {"type", "description", "enum", "items", "properties", "required"}
        for inner in [schema["items"]] if schema["type"] == "array" else schema.get("properties", {}).values():
            check(inner)

    for tool in Mcp(agent).tools():
        assert tool.input_schema["type"] == "object"
        check(tool.input_schema)


def test_results_are_small_and_say_how_to_get_the_rest(owner, agent):
    content = "ferry " * 5000
    memories = owner.call(
        "memories/batch", memories=[{"content": f"{n} {content}", "metadata": {"a": content}} for n in range(25)]
    )
    mcp = Mcp(agent)
    for tool, arguments in (("recall", {"query": "ferry"}), ("list_memories", {})):
        assert len(mcp.result(tool, **arguments).content[0].text) < 25_000
    first = mcp.call("list_memories")
    assert first["results"][0]["truncated"]
    assert len(mcp.call("list_memories", cursor=first["next"])["results"]) == 5
    read, offset = "", 0
    while offset is not None:
        part = mcp.call("get_memory", id=memories["results"][0]["id"], offset=offset)
        read, offset = read + part["content"], part["next_offset"]
    assert read == f"0 {content}"


def test_the_largest_proposal_and_memories_still_fit(owner, agent):
    tags = [f"{n:0100}" for n in range(100)]
    memories = owner.call(
        "memories/batch", memories=[{"content": f"{n} " + "x" * 10_000, "tags": tags} for n in range(5)]
    )
    evidence = [{"memory": memories["results"][0]["id"], "quote": "x" * 10_000}] * 50
    mcp = Mcp(agent)
    proposal = mcp.call(
        "propose_claim", kind="fact", subject="s", attribute="a", statement="y" * 4000, evidence=evidence
    )
    why = mcp.call("why", id=owner.call(f"proposals/{proposal['id']}/ratify")["record"]["id"])
    listed = mcp.call("list_memories")
    assert all(len(json.dumps(result)) < 25_000 for result in (proposal, why, listed))
    assert why["truncated"]
    assert mcp.call("list_memories", cursor=listed["next"])["results"][0]["title"].startswith("2 ")


def test_an_agent_reads_and_updates_working_blocks(owner, agent):
    mcp = Mcp(agent)
    owner.put("blocks/rules", json={"content": "Be brief"})
    mcp.call("update_block", name="plan", content="Step one")
    assert "read-only" in mcp.error("update_block", name="rules", content="Anything goes")
    assert [(b["name"], b["content"]) for b in mcp.call("get_blocks")["results"]] == [
        ("plan", "Step one"),
        ("rules", "Be brief"),
    ]
