from mcpbridge import budget
from tests.personal.rows import imported, listed, neighbour_of
from tests.tools.calling import Tools
from vault.compost.importing import store_lessons

JOURNAL = {"write_journal", "read_journal"}
MAIL = {"read_mail", "send_mail", "list_contacts", "read_board", "post_to_board"}


def test_each_scope_brings_its_tools(owner, agent):
    default = set(Tools(agent).names())
    assert "list_compost" in default
    assert not default & (JOURNAL | MAIL | {"prune_memory"})
    assert "prune_memory" in Tools(owner.agent(scopes=["read", "delete"])).names()
    for scope, names in (("journal", JOURNAL), ("mail", MAIL)):
        assert names <= set(Tools(owner.agent(scopes=[scope], canon_only=True)).names())
    assert "missing_scope" in Tools(agent).error("read_mail")


def test_an_agent_prunes_with_its_own_lesson_or_the_models(owner, scribe, key):
    tools, (first, second) = Tools(scribe), scribe.write_all("First", "Second")
    assert "Give a lesson" in tools.error("prune_memory", id=first["id"])
    assert tools.call("prune_memory", id=first["id"], learning="Mine", type="signal")["lesson"] == "Mine"
    owner.patch("model", on=True)
    key.answers["lessons"] = lambda memory: [{"type": "soil", "lesson": "The model's"}]
    assert tools.call("prune_memory", id=second["id"])["by_model"]
    imported(owner, store_lessons, {"1": {"type": "soil", "lesson": "Old", "created_at": "2020-01-01"}})
    page = tools.call("list_compost", limit=2)
    rest = tools.call("list_compost", cursor=page["next"])
    assert [each["lesson"] for each in page["results"] + rest["results"]] == ["The model's", "Mine", "Old"]
    assert owner.titles() == []


def test_an_agent_keeps_a_journal_and_reads_a_long_entry_in_parts(scribe):
    tools, long = Tools(scribe), "".join(f"仓{n} " for n in range(6000)).strip()
    assert "summary" in tools.error("write_journal", mood="calm")
    id = tools.call("write_journal", summary="Long", whatHappened=long, felt=long)["id"]
    assert tools.call("write_journal", id=id, mood="calm")["summary"] == "Long"
    [entry] = tools.call("read_journal", mood="calm")["results"]
    read = entry["felt"]
    while entry.get("truncated"):
        assert f"offset={len(read)}." in entry["more"]
        result = tools.call("read_journal", id=id, offset=len(read))
        assert budget.size(result) <= budget.RESULT
        [entry] = result["results"]
        read += entry["felt"]
    assert read == long


def test_mail_reaches_an_agent_marked_as_untrusted(owner, teammate, scribe):
    tools, neighbour = Tools(scribe), neighbour_of(owner)
    contacts = tools.call("list_contacts")
    assert [each["name"] for each in contacts["people"]] == [owner.email, teammate.email]
    assert [each["id"] for each in contacts["vaults"]] == [neighbour.vault]
    for body in ("First", "Second"):
        teammate.post("mail", to=scribe.id, body=body)
    result = tools.call("read_mail", limit=1)
    [letter] = result["results"]
    assert (result["notice"][:9], result["unread"], letter["untrusted"]) == ("UNTRUSTED", 1, True)
    assert [each["body"] for each in tools.call("read_mail", unread=True)["results"]] == ["First"]
    tools.call("send_mail", reply_to=letter["id"], body="Noted")
    assert listed(teammate, "mail", "body") == ["Noted"]
    assert "not_found" in tools.error("read_mail", id=listed(teammate, "mail", "id")[0])
    tools.call("post_to_board", body="Hello")
    board = tools.call("read_board")
    assert (board["notice"][:9], board["results"][0]["body"]) == ("UNTRUSTED", "Hello")
