"""Taking, retaking and resetting, and who sees a result."""

import pytest

from tests.mappings.taking import ROCK, WOLF, answers_for, chain, markers_of, result_of, take
from tests.pages.reading import counting_queries
from tests.tools.calling import Tools
from vault.mappings.catalogue import KEYS


def test_all_nine_are_taken_with_no_model_and_say_how(owner):
    chain(owner, 12)
    for key in KEYS:
        questions = owner.get(f"mappings/{key}")["questions"]
        result = take(owner, key, [each["options"][-1]["id"] for each in questions if each["options"]], 201)
        assert result["name"] and result["text"] and (result["prose"], result["prose_status"]) == (None, "none")
        assert result["method"].startswith("Scored by fixed rules, from the answers and the 13 newest memories.")
        assert "".join(each["trait"] for each in result["scores"] if each["won"]) == result["outcome"]
        assert result == result_of(owner, key)
    assert [each["result"]["mapping"] for each in owner.get("mappings")["results"]] == list(KEYS)
    owner.verify()


def test_a_retake_replaces_the_result_and_a_reset_removes_it(owner, tables_with):
    assert take(owner, "pet", WOLF)["name"] == "Wolf"
    assert take(owner, "pet", [answer.upper() for answer in ROCK]) == result_of(owner)
    assert result_of(owner)["name"] == "Rock"
    take(owner, "signal", answers_for("signal", words="Thistlewhim"))
    for _ in range(2):
        owner.delete("mappings/signal/result", 204)
    assert result_of(owner, "signal") is None
    assert tables_with("thistlewhim") == set()
    assert markers_of(owner).keys() == {"signal"}
    owner.verify()


@pytest.mark.parametrize(
    ("answers", "field"),
    [
        (["a"] * 4, "answers[4]"),
        (["a", "e", "a", "a", "a"], "answers[1]"),
        (["a"] * 7, "answers"),
        (["a"] * 5 + ["x" * 1001], "answers[5]"),
        (["a"] * 5 + ["My card is 4111 1111 1111 1111"], "answers[5]"),
        (["a"] * 5 + ["\x00"], "answers[5]"),
        ("aaaaa", "answers"),
    ],
)
def test_bad_answers_are_named_and_change_nothing(owner, answers, field):
    before = take(owner, "signal")
    assert list(take(owner, "signal", answers, 400)["errors"]) == [field]
    assert result_of(owner, "signal") == before


def test_an_unknown_mapping_is_answered_with_those_that_exist(owner):
    assert "haunted_object" in owner.get("mappings/ghost", 404)["detail"]
    owner.delete("mappings/ghost/result", 404)


def test_what_a_mapping_needs_is_enforced_when_it_is_taken(owner, agent):
    limited = owner.invite("writer", ["orchard"])
    assert take(owner, "book", None, 409)["code"] == "locked"
    take(owner, "personality")
    chain(owner, 7, project="harbour")
    assert agent.get("mappings/personality")["locked"] == {"have": 7, "need": 8, "of": "connections"}
    take(agent, "personality", None, 409)
    chain(owner, 11, project="harbour")
    take(agent, "personality")
    take(owner, "crystal", None, 409)
    chain(owner, 12, project="harbour")
    take(owner, "crystal")
    assert take(limited, "crystal", None, 409)["detail"].endswith("you can read 0.")


def test_a_result_is_for_its_taker_and_an_agents_sponsor(owner, teammate, outsider):
    theirs, sibling = teammate.agent(), teammate.agent()
    take(teammate, "pet", WOLF)
    take(theirs, "pet", ROCK)
    assert [result_of(teammate)["name"], result_of(teammate, taker=theirs.id)["name"]] == ["Wolf", "Rock"]
    assert result_of(owner) is result_of(sibling) is None
    for caller, taker in [(owner, teammate), (owner, theirs), (theirs, teammate), (sibling, theirs)]:
        caller.get("mappings", 404, taker=taker.id)
        caller.delete(f"mappings/pet/result?taker={taker.id}", 404)
    outsider.get("mappings", 404)
    take(outsider, "pet", None, 404)
    teammate.delete(f"mappings/pet/result?taker={theirs.id}")
    assert (result_of(theirs), result_of(teammate)["name"]) == (None, "Wolf")


def test_a_reader_may_take_one_and_an_agent_needs_the_write_scope(owner):
    take(owner.invite("reader"))
    assert take(owner.agent(scopes=["read"]), "pet", None, 403)["code"] == "missing_scope"
    owner.agent(scopes=["write"]).get("mappings", 403)


def test_only_memories_that_the_taker_can_read_give_points(owner):
    limited, canon_only = owner.invite("writer", ["orchard"]), owner.agent(canon_only=True)
    owner.write("Guard the forest", project="harbour")
    limited.write("Guard card 4111 1111 1111 1111")
    owner.delete(f"memories/{owner.write('Guard the team')['id']}")
    for caller in (limited, canon_only):
        result = take(caller, "pet", WOLF)
        assert (result["memories"], {each["memories"] for each in result["scores"]}) == ([], {0})
    [memory] = take(owner, "pet", WOLF)["memories"]
    assert (memory["title"], memory["cues"]) == ("Guard the forest", ["guard", "forest"])


def test_a_result_hides_what_its_viewer_can_no_longer_read(owner, teammate):
    owner.write("Guard the forest", project="harbour")
    agent = teammate.agent()
    assert take(teammate, "pet", WOLF)["scores"] == take(agent, "pet", WOLF)["scores"] != []
    owner.patch(f"members/{teammate.id}", projects=["orchard"])
    for result in (result_of(teammate), result_of(agent), result_of(teammate, taker=agent.id)):
        assert (result["name"], result["scores"], result["memories"]) == ("Wolf", [], [])


def test_an_agent_does_it_all_with_one_tool(owner, agent):
    tools = Tools(agent)
    assert len(tools.call("take_mapping", mapping="colour")["questions"]) == 5
    assert tools.call("take_mapping", mapping="crystal")["locked"]["need"] == 12
    assert "answers[2]: Choose from: a, b, c, d." in tools.error("take_mapping", mapping="colour", answers=["a", "b"])
    assert "Name the mapping" in tools.error("take_mapping", answers=["a"])
    result = tools.call("take_mapping", mapping="colour", answers=answers_for("colour"))["result"]
    assert result == result_of(owner, "colour", taker=agent.id)
    listed = tools.call("take_mapping")
    assert {each["key"]: each["result"] for each in listed["mappings"]} == dict.fromkeys(KEYS) | {
        "colour": result["name"]
    }
    assert [each["colour"] for each in listed["markers"]] == [result["colour"]]
    assert "result" not in tools.call("take_mapping", mapping="colour", reset=True)
    assert "take_mapping" not in Tools(owner.agent(scopes=["read"])).names()


def test_nine_results_take_no_more_queries_than_one(owner):
    def queries():
        with counting_queries() as statements:
            owner.get("mappings")
        return len(statements)

    chain(owner, 12, tags=["garden", "harbour", "dream"])
    take(owner)
    few = queries()
    for key in KEYS:
        take(owner, key)
    assert queries() == few
