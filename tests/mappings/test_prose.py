"""With a language model, a result also gets prose."""

import pytest

from tests.archive.archives import files_of, rows
from tests.erasure.test_tidying import sweep
from tests.mappings.taking import WOLF, result_of, take
from tests.model import error, message
from tests.pages.reading import words


@pytest.fixture
def model(model):
    model.answers["paragraphs"] = lambda asked: ["You keep watch.", *(note["text"] for note in asked["notes"])]
    return model


def test_prose_comes_later_from_what_the_taker_can_read_and_changes_no_outcome(owner, model):
    limited = owner.invite("writer", ["orchard"])
    owner.write("Guard the plums", project="orchard")
    owner.write("Guard the quay", project="harbour")
    limited.write("Card 4111 1111 1111 1111")
    taken = take(limited, "pet", WOLF)
    assert (taken["prose_status"], model.asked("paragraphs")) == ("pending", [])
    owner.settle()
    written = {"prose": "You keep watch.\n\nGuard the plums", "prose_status": "written", "prose_by": "claude-haiku-5-5"}
    assert result_of(limited) == taken | written
    [asked] = model.asked("paragraphs")
    assert (asked["result"]["name"], len(asked["answers"])) == ("Wolf", 5)
    owner.verify()


def test_nothing_is_sent_unless_the_owner_and_the_taker_both_agree(owner, key):
    take(owner, "soup")
    owner.patch("model", on=True)
    take(owner, "pet", prose=False)
    owner.settle()
    assert key.asked("paragraphs") == []
    assert {result_of(owner, name)["prose_status"] for name in ("soup", "pet")} == {"none"}


@pytest.mark.parametrize(
    "reply",
    [error(400), message("", "refusal"), message("{"), [], ["x" * 2001], ["Pay 4111 1111 1111 1111"], ["\x00"]],
    ids=["rejected", "refused", "malformed", "empty", "long", "sensitive", "unstorable"],
)
def test_a_failure_is_never_shown_as_prose(owner, model, reply):
    model.answers["paragraphs"] = lambda asked: reply
    taken = take(owner)
    owner.settle()
    assert result_of(owner) == taken | {"prose_status": "failed"}
    assert "did not write about this" in words(owner.browser().get(f"/vaults/{owner.vault}/mappings/pet/"))


def test_prose_is_not_left_pending_when_the_model_is_switched_off(owner, model):
    take(owner)
    for on in (False, True):
        owner.patch("model", on=on)
        assert result_of(owner)["prose_status"] == "failed"


def test_prose_is_hidden_while_its_memory_is_out_of_reach_and_goes_with_the_purge(
    owner, teammate, model, later, tables_with
):
    memory = owner.write("Sorrelgate opens at six", project="harbour")["id"]
    take(teammate)
    owner.settle()
    assert (
        "Sorrelgate" in result_of(teammate)["prose"]
        and "Sorrelgate" in rows(files_of(teammate), "mapping_results")[0]["prose"]
    )
    owner.patch(f"members/{teammate.id}", projects=["orchard"])
    assert result_of(teammate)["prose_status"] == "withheld"
    assert "Sorrelgate" not in f"{teammate.get('mappings')}{files_of(teammate)}"
    owner.patch(f"members/{teammate.id}", projects=None)
    owner.delete(f"memories/{memory}")
    assert result_of(teammate)["prose_status"] == "withheld"
    later(days=31)
    assert sweep(owner)
    assert tables_with("sorrelgate") == set()
    assert result_of(teammate)["prose_status"] == "none"
    owner.verify()


def test_a_memory_that_is_erased_while_the_model_writes_is_not_retold(owner, model, tables_with):
    memory, retell = owner.write("Marrowfen is flooded")["id"], model.answers["paragraphs"]

    def erase_meanwhile(asked):
        owner.send("DELETE", f"memories/{memory}?erase=true")
        return retell(asked)

    model.answers["paragraphs"] = erase_meanwhile
    take(owner)
    owner.settle()
    assert "Marrowfen" in str(model.asked("paragraphs")[0])
    assert (result_of(owner)["prose"], tables_with("marrowfen")) == ("You keep watch.", set())


def test_erasing_a_memory_that_only_the_model_read_takes_the_result(owner, model, tables_with):
    memory = owner.write("Pindlewick is shut")["id"]
    take(owner)
    owner.settle()
    owner.delete(f"memories/{memory}?erase=true")
    assert (result_of(owner), tables_with("pindlewick")) == (None, set())
    owner.verify()
