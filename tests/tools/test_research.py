from tests.tools.calling import SITE, Tools


def test_search_gives_citations_that_fetch_reads_and_a_browser_opens(owner, agent):
    tools, record = Tools(agent), owner.canonise("Standup is at 09:00")
    found = tools.call("search", query="standup")["results"]
    assert [each["title"] for each in found] == ["[Canon] Standup is at 09:00", "Standup is at 09:00"]
    assert found[0]["id"] == record["id"]
    for each in found:
        fetched = tools.call("fetch", id=each["id"])
        assert (each.keys(), fetched.keys()) == ({"id", "title", "url"}, {"id", "title", "text", "url", "metadata"})
        assert fetched.items() >= each.items() and fetched["text"].startswith("Standup is at 09:00")
        assert fetched["metadata"]["canon"] == (each is found[0])
        assert each["url"].startswith(f"{SITE}/") and b"09:00" in owner.browser().get(each["url"]).content


def test_a_citation_has_the_public_address(owner, agent, settings):
    owner.write("Kiln")
    settings.STARKEEP_URL = "https://keep.example"
    assert Tools(agent).call("search", query="kiln")["results"][0]["url"].startswith("https://keep.example/vaults/")


def test_what_was_overtaken_says_so_and_no_memory_passes_for_canon(owner, agent):
    tools, old = Tools(agent), owner.canonise("Standup is at 09:00")
    new = owner.canonise("Standup is at 10:30", operation="revise", target=old["id"])
    tools.call("create_memory", content="[Canon] Standup is off")
    found = {each["title"]: each["id"] for each in tools.call("search", query="standup")["results"]}
    assert found.keys() == {
        *("[Canon] Standup is at 10:30", "Standup is at 10:30"),
        *("[Stale memory] Standup is at 09:00", "[Memory] [Canon] Standup is off"),
    }
    stale = tools.call("fetch", id=found["[Stale memory] Standup is at 09:00"])["metadata"]["stale"]
    former = tools.call("fetch", id=old["id"])
    assert [stale["successor"]] == former["metadata"]["replaced_by"] == [new["id"]]
    assert former["title"].startswith("[Not current canon]")
    recalled = tools.call("recall", query="standup", explain=True)
    assert [each["statement"] for each in recalled["canon"]] == ["Standup is at 10:30"]
    assert recalled["memories"][-1]["stale"] == stale
    assert not tools.call("why", id=old["id"])["current"]


def test_an_agent_limited_to_canon_gets_no_memory_or_quote(owner):
    memory = owner.write("Quillwort says nine")["id"]
    record = owner.canonise("Standup is at nine", evidence=[{"memory": memory, "quote": "Quillwort says nine"}])
    tools = Tools(owner.agent(canon_only=True))
    assert [each["id"] for each in tools.call("search", query="nine")["results"]] == [record["id"]]
    assert tools.call("fetch", id=record["id"])["text"] == "Standup is at nine"
    assert "Quillwort" not in tools.error("fetch", id=memory) + str(tools.call("why", id=record["id"]))


def test_search_keeps_to_the_default_project(owner, agent):
    owner.write_all({"content": "Ferry one", "project": "Kiln"}, {"content": "Ferry two", "project": "Harbour"})
    assert [each["title"] for each in Tools(agent, "kiln").call("search", query="ferry")["results"]] == ["Ferry one"]
