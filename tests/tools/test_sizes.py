"""No tokenizer makes more than one token of a byte, so 24,000 bytes is below any client's cap."""

import json

import pytest

from mcpbridge import budget
from tests.tools.calling import Tools


@pytest.fixture
def tools(agent):
    return Tools(agent)


def small(result):
    assert len(json.dumps(result, ensure_ascii=False, separators=(",", ":")).encode()) <= 24_000
    return result


def test_in_a_large_vault_each_read_is_small_and_says_how_to_get_the_rest(owner, tools, no_model):
    for start in range(0, 3000, 1000):
        owner.write_all(*(f"Ferry {n}" + " [[Ferry 0]]" * (0 < n < 50) for n in range(start, start + 1000)))
    long = owner.write("Ferry timetable\n\n" + "The ferry timetable changes. " * 14_000)["id"]
    cut = set()
    for tool in (tool for tool in tools.listed() if tool.annotations.read_only_hint and tool.name != "why"):
        needed = tool.input_schema.get("required", [])
        if set(needed) <= {"id", "query"}:
            result = small(tools.call(tool.name, **{n: {"id": long, "query": "ferry timetable"}[n] for n in needed}))
            cut |= {tool.name} if result.get("more") else set()
    assert cut >= {"recall", "get_memory", "list_memories", "list_connections", "fetch"}


@pytest.mark.parametrize("words", ["ferry ", "仓库盘点零件 ferry ", 'ferry "\x01\\🌱'])
def test_a_long_memory_can_be_read_whole_in_any_script(owner, tools, words):
    content, metadata = words * 2500, {f"key {n}": words for n in range(900)}
    memory = owner.write_all(*({"content": f"{n} {content}", "metadata": metadata} for n in range(12)))[0]
    small(tools.call("recall", query="ferry", limit=100))
    small(tools.call("list_memories", limit=1000))

    def whole(**arguments):
        text, offset = "", 0
        while offset is not None:
            part = small(tools.call("get_memory", id=memory["id"], offset=offset, **arguments))
            text, offset = text + part["content"], part["next_offset"]
        return text

    assert whole() == memory["content"]
    assert 'part="metadata"' in tools.call("get_memory", id=memory["id"])["more"]
    assert 'part="metadata"' in tools.call("get_memory", id=memory["id"], part="metadata")["more"]
    assert json.loads(whole(part="metadata")) == metadata
    text, following = "", memory["id"]
    while following:
        part = small(tools.call("fetch", id=following))
        text, following = text + part["text"], part["metadata"].get("next_id")
    assert text == memory["content"]


def test_the_largest_of_everything_fits_and_paging_misses_nothing(owner, tools):
    tags = [f"{n:02}" + "🌱" * 98 for n in range(100)]
    fields = {"title": "🌱" * 500, "source_ref": "🌱" * 2000, "tags": tags}
    memories = owner.write_all(*({"content": f"ferry {n} " + "x" * 10_000} | fields for n in range(3)))
    evidence = [{"memory": memories[0]["id"], "quote": "x" * 10_000}] * 50
    claim = {"kind": "fact", "subject": "s", "attribute": "a", "statement": "🌱" * 4000, "evidence": evidence}
    record = owner.ratify(small(tools.call("propose_claim", **claim)))["record"]["id"]
    assert small(tools.call("why", id=record))["truncated"]
    for tool, id in (("get_memory", memories[0]["id"]), ("fetch", memories[0]["id"]), ("fetch", record)):
        small(tools.call(tool, id=id))
    for tool in ("recall", "search"):
        small(tools.call(tool, query="ferry"))
    listed, page = [], {"next": None}
    while not listed or page["next"]:
        page = small(tools.call("list_memories", cursor=page["next"]))
        listed += [memory["id"] for memory in page["results"]]
    assert listed == [memory["id"] for memory in reversed(memories)]


def test_a_caller_can_ask_recall_for_more(owner, tools):
    owner.write_all(*(f"Ferry {n}" for n in range(80)))
    assert tools.call("recall", query="ferry", limit=80)["gaps"][-1]["code"] == "truncated"
    whole = tools.call("recall", query="ferry", limit=80, max_chars=100_000)
    assert len(whole["memories"]) == 80 and budget.size(whole) > budget.RESULT
