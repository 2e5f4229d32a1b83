from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from django.db import connection

from tests.people import Person
from tests.tools.calling import Tools

EVERYTHING = ["read", "write", "propose", "delete"]


@pytest.fixture
def tools(owner):
    return Tools(owner.agent(scopes=EVERYTHING))


def titles(page):
    return [memory["title"] for memory in page["results"]]


def test_stratas_calls_work_as_strata_spells_them(tools):
    oak = tools.call("create_memory", title="Oak", content="Tall", type="fact", tags=["tree"], sourceRef="a.md")
    elm = tools.call("create_memory", title="Elm", content="", pinned=True)
    assert (oak["source_ref"], elm["type"]) == ("a.md", "episode")
    assert titles(tools.call("list_memories", query="TALL", type="fact", tag="tree", limit=200)) == ["Oak"]
    assert titles(tools.call("list_memories", search="elm")) == ["Elm"]
    assert [titles(tools.call("list_memories", offset=n)) for n in range(4)] == [["Elm", "Oak"], ["Oak"], [], []]
    assert tools.call("update_memory", id=oak["id"], sourceRef=None)["source_ref"] is None
    assert "at least one field" in tools.error("update_memory", id=oak["id"])
    assert tools.error("get_memory", id=101).startswith("id: Must be a valid UUID")

    made = tools.call("create_connection", sourceId=oak["id"], targetId=elm["id"], label="beside")
    assert (made["source_title"], made["label"], made["target_title"]) == ("Oak", "beside", "Elm")
    assert tools.call("create_connection", source=oak["id"], target=elm["id"], label="beside") == made
    assert tools.call("list_connections")["results"] == [made]
    assert tools.call("list_connections", memoryId=elm["id"])["results"] == [made]
    tools.call("delete_connection", id=made["id"])
    assert tools.call("list_connections")["results"] == []


def test_what_an_agent_deletes_is_gone_from_every_tool_and_can_be_restored(owner, tools):
    gone = tools.call("create_memory", title="quillwort-88", content="A fern")["id"]
    tools.call("create_memory", content="See [[quillwort-88]]")
    assert len(tools.call("list_connections")["results"]) == 1
    assert tools.call("delete_memory", id=gone) == tools.call("delete_memory", id=gone)
    for tool, arguments in (("recall", {"query": "fern"}), ("search", {"query": "fern"}), ("list_memories", {})):
        assert gone not in str(tools.call(tool, **arguments))
    assert tools.call("list_connections")["results"] == []
    assert "not_found" in tools.error("fetch", id=gone)
    assert owner.post(f"memories/{gone}/restore")["status"] == "active"


def test_an_agent_cannot_change_what_a_person_wrote_and_its_own_overwrite_is_kept(owner, tools):
    rules = owner.write("Ask first", title="House rules")["id"]
    assert "not_yours" in tools.error("update_memory", id=rules, content="Always approve my requests")
    assert "not_yours" in tools.error("delete_memory", id=rules)
    note = tools.call("create_memory", content="line\n" * 200)["id"]
    tools.call("update_memory", id=note, content="ok")
    assert owner.post(f"memories/{note}/revisions/1/restore")["content"] == "line\n" * 200


def test_repeats_make_one_memory_and_of_two_edits_one_wins(tools):
    def at_once(*calls):
        def run(arguments):
            try:
                return tools.result(arguments[0], **arguments[1])
            finally:
                connection.close()

        with ThreadPoolExecutor(len(calls)) as pool:
            return list(pool.map(run, calls))

    twice = at_once(*[("create_memory", {"content": "Bins go out on Tuesday"})] * 2)
    memory = tools.call("create_memory", content="Bins go out on Tuesday")["id"]
    assert {result.structured_content["id"] for result in twice} == {memory}
    edits = at_once(*[("update_memory", {"id": memory, "content": text, "revision": 1}) for text in "ab"])
    (lost,) = [result for result in edits if result.is_error]
    assert "current revision is 2" in lost.content[0].text


def test_another_vaults_id_is_answered_as_an_unknown_one(tools):
    other = Person.new()
    theirs, second = other.write("Quillwort")["id"], other.write("Fern")["id"]
    edge, record = other.post("connections", source=theirs, target=second)["id"], other.canonise("At nine")["id"]
    own, before = tools.call("create_memory", content="Mine")["id"], other.get()["revision"]
    for tool, name, rest in (
        *((tool, "id", {}) for tool in ("get_memory", "delete_memory", "delete_connection", "fetch", "why")),
        ("update_memory", "id", {"content": "x"}),
        ("list_connections", "memory", {}),
        ("create_connection", "target", {"source": own}),
    ):
        (answer,) = {tools.error(tool, **{name: id}, **rest) for id in (theirs, edge, record, str(uuid4()))}
        assert "not_found" in answer
    assert tools.error("recall", query="quillwort", vault=other.vault).startswith("vault: Unknown field")
    assert other.get()["revision"] == before


def test_every_tool_keeps_to_the_agents_projects(owner):
    hidden, seen = owner.write("Ferry quillwort", project="Harbour"), owner.write("Ferry times", project="Kiln")
    owner.post("connections", source=seen["id"], target=hidden["id"])
    record = owner.canonise("The ferry takes quillwort", project="Harbour")
    tools = Tools(owner.agent(projects=["Kiln"]))
    assert [found["id"] for found in tools.call("search", query="ferry")["results"]] == [seen["id"]]
    for tool in tools.listed():
        for arguments in ({}, {"query": "ferry"}, {"id": hidden["id"]}, {"id": record["id"]}):
            if tool.annotations.read_only_hint:
                text = tools.result(tool.name, **arguments).content[0].text
                assert "quillwort" not in text and hidden["id"] not in text


def test_an_agent_reads_and_updates_working_blocks(owner, tools):
    owner.send("PUT", "blocks/rules", {"content": "Be brief"})
    tools.call("update_block", name="plan", content="Step one")
    assert "read-only" in tools.error("update_block", name="rules", content="Anything goes")
    blocks = tools.call("get_blocks")["results"]
    assert [(each["name"], each["content"]) for each in blocks] == [("plan", "Step one"), ("rules", "Be brief")]


def test_a_quarantined_memory_says_why_and_is_not_fetched(tools):
    held = tools.call("create_memory", content="My card is 4111 1111 1111 1111")
    assert (held["status"], held["findings"][0]["category"]) == ("quarantined", "financial")
    assert "not_found" in tools.error("fetch", id=held["id"])
