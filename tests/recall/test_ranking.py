"""Each signal, on a few invented memories, with the model and without."""

from datetime import date

import numpy as np
import pytest

from projections.recall.dates import period_in

SMALL_TALK = ["Morning!", "The rain has not let up", "Same here, sadly", "I must get going", "Take care"]


@pytest.fixture(params=["model", "words"])
def ask(request, owner, settings):
    def first(memories, query):
        owner.write_all(*memories)
        owner.settle()
        if request.param == "words":
            settings.STARKEEP_EMBEDDING_MODEL = "off"
        return owner.found(query)

    return first


def turns(thread, texts, **fields):
    return [{"content": text, "thread": thread, **fields} for text in texts]


def test_an_answer_is_found_by_the_question_before_it(ask):
    talk = [*SMALL_TALK, "Which instrument are you learning?", "The oboe, since spring", *SMALL_TALK]
    assert "The oboe, since spring" in ask(turns("a", talk) + turns("b", SMALL_TALK), "instrument learning")[:2]


def test_a_thread_is_ordered_by_time_not_by_writing(ask):
    talk = [*SMALL_TALK, "Which instrument are you learning?", "The oboe, since spring", *SMALL_TALK]
    timed = [turn | {"occurred_at": f"2031-03-09T10:{minute:02}"} for minute, turn in enumerate(turns("a", talk))]
    assert "The oboe, since spring" in ask(timed[::2] + timed[1::2], "instrument learning")[:2]


@pytest.mark.parametrize(("name", "title"), [("Ines", "I planted leeks"), ("tomas berg", "I planted beans")])
def test_the_speaker_that_a_query_names_comes_first(ask, name, title):
    memories = turns("a", ["I planted leeks"], speaker="Inés") + turns("b", ["I planted beans"], speaker="Tomas Berg")
    assert ask(memories, f"What has {name} planted?")[0] == title


def test_a_speaker_named_like_a_word_does_not_swallow_it(ask):
    memories = [*turns("a", ["The network interface is down"], speaker="user"), "The user interface is purple"]
    assert "The user interface is purple" in ask(memories, "User interface")
    assert "The user interface is purple" in ask(["Unrelated"], "user")


@pytest.mark.parametrize("when", ["in March", "on 9 March 2031", "March 9th", "2031-03"])
def test_the_date_that_a_query_names_comes_first(ask, when):
    days = {"Baked rye": "2031-03-09", "Baked spelt": "2031-07-02", "Baked oat": "2030-11-20"}
    assert (
        ask([{"content": text, "occurred_at": day} for text, day in days.items()], f"what was baked {when}?")[0]
        == "Baked rye"
    )


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("what happened to QX-4417?", "Moved QX-4417 yesterday"),
        ("qx-4471", "QX-4471 and 4417 QX parts, QX again"),
        ("src/app/main.py", "Edit src/app/main.py first"),
        ("who touched conf.d", "See /etc/nginx/conf.d/site for the many settings of the proxy"),
        ("C++", "C++ templates are hard to read"),
        ("C#", "I like C# and its tooling"),
        ("MAX_RETRY_COUNT", "Raise MAX_RETRY_COUNT when the link is flaky and the queue grows"),
        ("tide TABLE", "Tide table"),
    ],
)
def test_an_exact_title_or_rare_identifier_comes_first(ask, query, expected):
    rivals = [
        "main app src py: app/src/main.py",
        "C is small",
        "max retry count",
        "conf d",
        "A table of each tide, tide by tide",
    ]
    wanted = [
        "Moved QX-4417 yesterday",
        "QX-4471 and 4417 QX parts, QX again",
        "Edit src/app/main.py first",
        "See /etc/nginx/conf.d/site for the many settings of the proxy",
        "C++ templates are hard to read",
        "I like C# and its tooling",
        "Raise MAX_RETRY_COUNT when the link is flaky and the queue grows",
        {"title": "Tide table", "content": "High water is at noon, and the harbour dries at six. " * 10},
    ]
    assert ask(wanted + rivals, query)[0] == expected


def test_more_matched_words_rank_higher(ask):
    assert ask(["Boiler schedule", "Boiler room", "Paint"], "boiler annual schedule")[:2] == [
        "Boiler schedule",
        "Boiler room",
    ]


def test_words_spread_over_a_long_note_count_together(ask):
    def note(title, first, last):
        return {"title": title, "content": f"{first}.\n\n" + "Nothing of interest happened.\n\n" * 200 + last}

    notes = [note("Both", "Heron", "Kiln"), note("One", "Heron", "End"), note("Two", "Start", "Kiln")]
    assert ask(notes, "heron kiln")[0] == "Both"


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("yesterday", "2031-03-04", "2031-03-04"),
        ("this week", "2031-03-03", "2031-03-09"),
        ("last week", "2031-02-24", "2031-03-02"),
        ("last month", "2031-02-01", "2031-02-28"),
        ("during 2028", "2028-01-01", "2028-12-31"),
        ("the 3rd of May, 2030", "2030-05-03", "2030-05-03"),
    ],
)
def test_the_days_that_a_phrase_names(text, first, last):
    days = np.arange("2027-01-01", "2032-01-01", dtype="M8[D]")
    inside = days[period_in(text, date(2031, 3, 5)).closeness(days.astype(int)) == 1]
    assert (str(inside[0]), str(inside[-1])) == (first, last)


@pytest.mark.parametrize(
    ("query", "stored", "rival"),
    [
        ("get_user", "It calls self.client.get_user(id) twice on each and every request", "Get the user"),
        ("search/terms.py", "The stemmer is in vault/search/terms.py, near the top of the file", "search terms py"),
        ("__init__.py", "Nothing at all may be imported in pkg/__init__.py any more", "init py"),
        ("where is .env?", "Secrets for local work go in .env and nowhere else at all", "env"),
        ("AB-9921", "The late parcel has the number AB\u20119921 on its blue label", "9921 AB"),
        ("is standup at 10:30 in the blue room?", "Standup is in the blue room", "Dentist at 10:30"),
        ("Docker and/or Kubernetes?", "We deploy with Docker on Kubernetes", "Bring a pen and/or pencil"),
    ],
)
def test_identifiers_are_told_from_ordinary_punctuation(ask, query, stored, rival):
    assert ask([stored, rival], query)[0] == stored


def test_a_question_with_only_a_date_gets_what_is_from_then(ask):
    days = {"Signed the lease": "2024-03-09", "Baked spelt": "2024-07-02"}
    memories = [{"content": text, "occurred_at": day} for text, day in days.items()]
    assert ask(memories + SMALL_TALK, "what happened on 9 March 2024?")[0] == "Signed the lease"
