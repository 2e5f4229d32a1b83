import time

import pytest

from tests.model import error, message
from vault.llm import client
from vault.work.tasks import catch_up


def work(person):
    catch_up.call(person.vault_key)


def problem(owner):
    return next(each["problem"] for each in owner.get("model")["usage"] if each["purpose"] == "screening")


def test_nothing_is_sent_without_a_key_and_the_owners_word(owner, teammate, agent, key, settings):
    assert not owner.write("Before")["unchecked"]
    owner.settle()
    for other in (teammate, agent):
        other.patch("model", 403, on=True)
    owner.write("Still before")
    assert owner.patch("model", on=True)["on"] is teammate.get("model")["on"] is True
    owner.write("During")
    owner.write("Held: 4242 4242 4242 4242")
    owner.settle()
    owner.write("Just before the end")
    assert owner.patch("model", on=False)["unchecked"] == 0
    owner.settle()
    assert key.asked("passages") == [[{"note": 1, "text": "During"}]]
    assert len(key.requests) == 2

    owner.patch("model", on=True)
    settings.ANTHROPIC_API_KEY = ""
    owner.write("After")
    owner.settle()
    assert len(key.requests) == 2
    assert owner.patch("model", 409, on=True)["code"] == "no_model"


@pytest.mark.parametrize(
    ("answer", "code", "wait"),
    [
        (error(429, retry_after="120"), "http_429", 121),
        (error(401), "http_401", 601),
        (error(529), "http_529", 0),
        (None, "timed_out", 0),
    ],
)
def test_while_the_model_is_away_a_memory_stays_unchecked(owner, model, later, monkeypatch, answer, code, wait):
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 90 if answer else 0.05)
    model.answers["passages"] = lambda data: answer or time.sleep(0.3) or []
    path = f"memories/{owner.write('The ferry is late')['id']}"
    for _ in range(7):
        work(owner)
    assert (owner.get(path)["unchecked"], problem(owner), owner.get()["set_aside"]) == (True, code, 0)
    assert (owner.get("model")["unchecked"], owner.found("ferry")) == (1, ["The ferry is late"])
    if wait:
        assert len(model.requests) == 1
    model.answers.clear()
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 90)
    later(seconds=wait)
    owner.settle()
    assert (owner.get(path)["unchecked"], problem(owner)) == (False, None)


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (message("", "refusal"), "refused"),
        (message('{"passages": [{"quote": "Quillw', "max_tokens"), "truncated"),
        (message("Quillwort is fine."), "invalid_reply"),
        (message('{"passages": [{"note": "5e0c9c1e-8a53-4f0e-9d5c-1f6f3c1b7a10"}]}'), "invalid_reply"),
        (error(400), "request_rejected"),
        ([{"note": 77, "kind": "diagnosis", "quote": "Quillwort"}], None),
    ],
)
def test_an_unusable_reply_passes_nothing_and_blocks_nothing(owner, model, caplog, answer, code):
    model.answers["passages"] = lambda data: answer if "Quillwort" in str(data) else []
    owner.write_all("One", "Quillwort")
    owner.settle()
    assert (owner.get()["set_aside"], problem(owner)) == (1, code)
    owner.write("Three")
    owner.settle()
    assert [memory["unchecked"] for memory in owner.get("memories")["results"]] == [False, True, False]
    assert "Quillw" not in caplog.text + str(model.asked("claims"))


def test_the_budget_is_kept_and_shown_and_starts_again_each_day(owner, teammate, model, later):
    owner.patch("model", budget=20_000)
    for number in range(12):
        owner.write(f"Note {number}")
        work(owner)
    state = owner.get("model")
    assert 12_000 < state["spent_today"] == 750 * len(model.requests) <= 20_000
    assert (state["unchecked"] > 0, problem(owner), teammate.get("model")["usage"]) == (True, "budget_spent", [])
    later(days=1)
    owner.settle()
    assert owner.get("model")["unchecked"] == 0


def test_a_long_memory_is_read_whole_in_bounded_prompts(owner, model):
    owner.write("A short one")
    owner.write(("Tide." + " " * 600) * 400 + "The end")
    owner.settle()
    prompts = [str(data) for data in model.asked("passages")]
    assert (len(prompts), max(map(len, prompts)) < 101_000, "The end" in prompts[-1]) == (4, True, True)
