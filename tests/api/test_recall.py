import json

import pytest
from django.utils import timezone

NOTES = [
    "The boiler is serviced in May",
    "Our cat sleeps on the piano",
    "The ferry leaves the north pier at dawn",
    "Bake the plum tart for forty minutes",
    "Invoices are paid on the last Friday",
]


def test_a_write_is_found_by_its_words_before_any_background_work(owner):
    owner.write_all(*NOTES)
    owner.settle()
    owner.write("Gate code moves to slot QX-4417")
    assert owner.get()["pending"] == 1
    assert owner.found("QX-4417")[0] == "Gate code moves to slot QX-4417"


def test_a_memory_is_found_by_meaning(owner):
    owner.write_all(*NOTES)
    owner.settle()
    assert owner.found("which dessert uses stone fruit?")[0] == "Bake the plum tart for forty minutes"
    assert owner.found("heating maintenance")[0] == "The boiler is serviced in May"


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("明天上午在仓库盘点零件", "仓库"),
        ("来週の会議は京都で開かれます", "京都"),
        ("Lunch at the café", "CAFE"),
        ("Lunch at the cafe", "cafe\u0301"),
        ("Die Straße ist gesperrt", "strasse"),
        ("Счёт оплачен", "счет"),
        ("ＡＢＣ１２３ arrived", "abc123"),
        ("The boiler needs a part", "boilers annual maintenance schedule"),
        ("It is what it is", "what it is"),
    ],
)
def test_words_match_in_any_script_and_form(owner, no_model, text, query):
    owner.write_all(*NOTES[1:], text)
    assert owner.found(query) == [text]


@pytest.mark.parametrize("query", ["'", "a & !(b | c):*", "%s %(x)s {}", "\\", "?", "🙂", "x" * 10_000])
def test_no_query_is_a_syntax_error(owner, query):
    owner.write_all(*NOTES)
    owner.post("recall", 200, query=query)


def test_a_long_memory_shows_its_best_passage(owner):
    owner.write("Filler about the weather.\n\n" * 15_000 + "The spare key is under the heron.", title="Diary")
    [memory] = owner.recall("heron")["memories"]
    assert memory["truncated"]
    assert memory["content"].endswith("under the heron.")
    assert len(memory["content"]) < 2000


def test_filters_apply_before_the_pool_is_chosen(owner):
    owner.write_all(
        *(f"Ferry ferry {n}" for n in range(300)),
        *({"content": f"A ferry, some way down {n}", "tags": "rare"} for n in range(5)),
    )
    assert len(owner.found("ferry", tags="rare")) == 5
    assert len(owner.found("ferry", limit=100)) == 100


def test_max_chars_fits_the_reply_and_says_so(owner):
    owner.write_all(*(f"Ferry {n} " + "word " * 200 for n in range(10)))
    reply = owner.recall("ferry", max_chars=3000)
    assert len(json.dumps(reply)) <= 3000
    assert reply["memories"]
    assert "truncated" in [gap["code"] for gap in reply["gaps"]]


def test_as_of_shows_the_revision_of_that_time(owner):
    memory = owner.write("The ferry leaves at six")
    then = timezone.now().isoformat()
    owner.patch(f"memories/{memory['id']}", content="The ferry leaves at ten")
    owner.write("A later ferry")
    assert [(m["content"], m["revision"]) for m in owner.recall("ferry", as_of=then)["memories"]] == [
        ("The ferry leaves at six", 1)
    ]


def test_with_the_model_missing_recall_goes_by_words_and_says_so(owner, settings, tmp_path):
    settings.STARKEEP_EMBEDDING_MODEL = str(tmp_path)
    owner.write_all(*NOTES)
    reply = owner.recall("boiler")
    assert (len(reply["memories"]), [gap["code"] for gap in reply["gaps"]]) == (1, ["model_missing"])
