import json
import re

import jsonschema
import pytest

from mcpbridge.server import INSTRUCTIONS
from mcpbridge.tools import TOOLS
from tests.tools import snapshot
from tests.tools.calling import Tools
from vault.tenancy.actor import SCOPES

# `make interop` counts real tokens, and checks that they are no denser than this.
CHARS_A_TOKEN = 3.5
TOKENS = 3000


def test_the_tool_list_is_as_agreed():
    agreed = [json.loads(line) for line in snapshot.FILE.read_text().splitlines()]
    assert snapshot.tool_list() == agreed, "If the change is meant: python -m tests.tools.snapshot"


def test_the_default_tools_are_short(agent):
    assert [tool["name"] for tool in snapshot.read_by_a_model()] == Tools(agent).names()
    assert len(json.dumps(snapshot.read_by_a_model())) < TOKENS * CHARS_A_TOKEN


def walk(schema):
    yield schema
    for inner in [schema["items"]] if "array" in schema["type"] else schema.get("properties", {}).values():
        yield from walk(inner)


def test_every_tool_keeps_to_what_all_clients_take():
    for tool in snapshot.tool_list():
        assert re.fullmatch("[a-z_]{1,32}", tool["name"])
        assert tool["annotations"].keys() == {"readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"}
        assert (
            tool["scope"] in ("read", "journal", "mail") or not tool["annotations"]["readOnlyHint"]
        )
        for root in (tool["inputSchema"], tool["outputSchema"]):
            jsonschema.Draft202012Validator.check_schema(root)
            assert root["type"] == "object"
            for schema in walk(root):
                assert schema.keys() <= {"type", "description", "enum", "items", "properties", "required"}
        for schema in walk(tool["inputSchema"]):
            assert isinstance(schema["type"], str)
            assert set(schema.get("required", ())) <= schema.get("properties", {}).keys()


@pytest.mark.parametrize(
    ("limits", "has", "lacks"),
    [
        ({}, {"recall", "create_memory", "propose_claim", "delete_connection"}, {"delete_memory"}),
        ({"scopes": ["read"]}, {"recall", "search", "fetch", "list_memories"}, {"create_memory", "propose_claim"}),
        ({"canon_only": True}, {"recall", "why", "create_memory"}, {"get_memory", "list_connections"}),
        ({"scopes": SCOPES}, set(TOOLS), set()),
    ],
)
def test_the_list_and_the_guide_have_the_tools_that_the_agent_may_use(owner, limits, has, lacks):
    tools = Tools(owner.agent(**limits))
    names, guide = tools.names(), tools.call("get_vault_guide")
    assert has <= set(names) and not lacks & set(names)
    assert "truncated" not in guide
    assert re.findall(r"^### (\w+)", guide["guide"], re.MULTILINE) == names
    for name in TOOLS.keys() - names:
        assert re.search("missing_scope|canon_only", tools.error(name))
        assert f"### {name}\n" not in guide["guide"]
    assert "- `valid_at` (string) What was true" in guide["guide"]


def test_a_tool_that_says_it_only_reads_writes_nothing(owner):
    tools = Tools(owner.agent(scopes=SCOPES))
    memory = tools.call("create_memory", content="Kiln")["id"]
    before = owner.get()["revision"]
    for tool in TOOLS.values():
        for arguments in ({}, {"id": memory}, {"query": "kiln"}) if tool.hints.read_only else ():
            tools.result(tool.name, **arguments)
    assert owner.get()["revision"] == before


def test_the_instructions_name_only_tools_that_exist():
    assert set(re.findall(r"\w+_\w+", INSTRUCTIONS)) <= TOOLS.keys()
