import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mcpbridge import arguments
from mcpbridge.tools import TOOLS
from tests.tools.calling import Tools
from vault.errors import Invalid
from vault.rest.inputs import shared


@pytest.fixture
def tools(agent):
    return Tools(agent)


def test_lists_objects_and_numbers_may_come_as_text_and_text_stays_text(agent):
    tools = Tools(agent, project="Kiln")
    memory = tools.call("create_memory", content="[1]", title='{"a":1}', metadata='{"a":1}', pinned="true")
    expected = {"content": "[1]", "title": '{"a":1}', "metadata": {"a": 1}, "pinned": True, "project": "Kiln"}
    assert memory.items() >= expected.items()
    assert tools.call("create_memory", content="null")["content"] == "null"
    assert len(tools.call("list_memories", limit="1")["results"]) == 1


def test_every_form_of_tags_writes_and_filters(tools):
    forms = ["oak, elm", ["oak,elm"], ["#oak", "elm"], '["oak","elm"]']
    for number, form in enumerate(forms):
        assert sorted(tools.call("create_memory", content=f"Tree {number}", tags=form)["tags"]) == ["elm", "oak"]
    assert tools.call("create_memory", content="Tree", tags="")["tags"] == []
    for form in forms:
        assert len(tools.call("list_memories", tags=form)["results"]) == len(forms)
        assert len(tools.call("recall", query="tree", tags=form)["memories"]) == len(forms)


def test_a_null_in_any_spelling_leaves_an_argument_out(tools):
    memory = tools.call("create_memory", content="Oak", tags=["tree"], source_ref="a.md", thread="t", pinned=True)
    others = set(shared(TOOLS["update_memory"].takes).fields) - {"id", "content"}
    for null in (None, "", "null", ["null"]):
        changed = tools.call("update_memory", id=memory["id"], content="Elm", **dict.fromkeys(others, null))
        kept = ("tags", "source_ref", "thread", "pinned")
        assert [changed[name] for name in kept] == [memory[name] for name in kept]
    assert tools.call("update_memory", id=memory["id"], clear=["thread"])["thread"] is None
    assert tools.call("update_block", name="plan", content="")["content"] == ""


def test_evidence_is_read_as_tolerantly_as_the_rest(tools):
    quote = {"memory": tools.call("create_memory", content="At nine")["id"], "quote": "At nine", "revision": "null"}
    claim = {"kind": "fact", "subject": "standup", "attribute": "time", "statement": "At nine", "validFrom": None}
    forms = ([quote], quote, json.dumps([quote]), json.dumps(quote), [json.dumps(quote)])
    proposals = [tools.call("propose_claim", **claim, evidence=form) for form in forms]
    assert {(each["id"], each["status"]) for each in proposals} == {(proposals[0]["id"], "proposed")}
    misspelt = tools.error("propose_claim", **claim, evidence=[quote | {"qoute": "x"}])
    assert "evidence[0].qoute: Unknown field. Did you mean quote?" in misspelt


def test_every_tool_names_a_misspelt_argument(owner):
    tools = Tools(owner.agent(scopes=["read", "write", "propose", "delete", "journal", "mail"]))
    for name in TOOLS:
        assert tools.error(name, qeury=None).startswith("qeury: Unknown field.")
    assert "Did you mean query? (invalid) recall takes: " in tools.error("recall", qeury="x")
    assert "given twice" in tools.error("list_memories", tag="oak", tags=["elm"])


def test_a_nul_is_refused_with_its_field_named(tools):
    for name in ("content", "title", "tags"):
        assert tools.error("create_memory", **{"content": "x", name: "scan\0ned"}).startswith(name)
    for tool in ("recall", "search", "list_memories"):
        assert tools.error(tool, query="scan\0ned").startswith("query: The character U+0000")


LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
VALUES = st.recursive(
    LEAVES | st.sampled_from(["null", "[", "[[1]]", '{"a":', "1e999", "#1", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["memory", "quote", "a"]), inner),
    max_leaves=4,
)


@given(st.data())
@settings(suppress_health_check=[HealthCheck.too_slow])
def test_any_arguments_are_read_or_refused(data):
    tool = TOOLS[data.draw(st.sampled_from(list(TOOLS)))]
    fields = shared(tool.takes).fields
    sent = data.draw(st.dictionaries(st.sampled_from([*fields, *tool.aliases, "sourceRef"]), VALUES, max_size=3))
    try:
        assert arguments.read(tool, sent, None).keys() <= fields.keys()
    except Invalid as error:
        assert error.detail.encode()


def test_a_client_that_fills_in_null_overwrites_no_text_and_narrows_no_list(tools):
    memory = tools.call("create_memory", content="Oak", tags='["null"]')
    changed = tools.call("update_memory", id=memory["id"], pinned=True, content="null", title="null")
    assert (changed["content"], changed["tags"], changed["pinned"]) == ("Oak", [], True)
    assert len(tools.call("list_memories", query="null", tags=["null"])["results"]) == 1
    assert tools.call("list_memories", query="null")["results"] == []
    assert tools.call("create_memory", content="null", tags="null")["content"] == "null"


def test_what_a_memory_only_shows_is_refused_as_an_argument(tools):
    memory = tools.call("create_memory", content="Oak")["id"]
    for name, value in (("id", memory), ("created_at", "2020-01-01")):
        assert tools.error("create_memory", content="Elm", **{name: value}).startswith(f"{name}: Unknown field")
    assert tools.error("update_memory", id=memory, pinned=True, status="trashed").startswith("status: Unknown field")


def test_any_field_can_be_emptied(tools):
    memory = tools.call("create_memory", title="Oak", content="Tall", tags=["tree"], metadata={"a": 1})["id"]
    assert tools.error("update_memory", id=memory, content="Short", clear=["content"]).startswith("clear: content")
    assert tools.call("update_memory", id=memory, clear=["title"])["title"] == "Tall"
    emptied = tools.call("update_memory", id=memory, title="Oak", clear=["content", "tags", "metadata"])
    assert [emptied[name] for name in ("title", "content", "tags", "metadata")] == ["Oak", "", [], {}]
    assert tools.error("update_memory", id=memory, clear=["title"])
