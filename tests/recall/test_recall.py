import json
from concurrent.futures import ThreadPoolExecutor

import hypothesis
import pytest
from django.db import connection
from django.utils import timezone
from hypothesis import strategies as st

from projections.recall import pool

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
    for query in ("QX-4417", "which slot has the gate?", "gate"):
        assert owner.found(query)[0] == "Gate code moves to slot QX-4417"
    assert [gap["code"] for gap in owner.recall("gate")["gaps"]] == ["embeddings_pending"]
    owner.settle()
    assert owner.recall("gate")["gaps"] == []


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
        ("A weekend in Łódź", "Lodz"),
        ("The IT department is upstairs", "IT"),
        ("Die Straße ist gesperrt", "strasse"),
        ("Счёт оплачен", "счет"),
        ("ＡＢＣ１２３ arrived", "abc123"),
        ("The boiler needs a part", "boilers annual maintenance schedule"),
        ("It is what it is", "what it is"),
    ],
)
def test_words_match_in_any_script_and_form(owner, settings, text, query):
    owner.write_all(*NOTES[1:], text)
    owner.settle()
    assert owner.found(query)[0] == text
    settings.STARKEEP_EMBEDDING_MODEL = "off"
    assert owner.found(query) == [text]


@pytest.mark.parametrize("query", ["'", "a & !(b | c):*", "%s %(x)s {}", "\\", "?", "🙂", "x" * 10_000])
def test_no_query_is_a_syntax_error(owner, query):
    owner.post("recall", 200, query=query)
    owner.write_all(*NOTES)
    owner.settle()
    owner.post("recall", 200, query=query)


ODD_TEXT = st.text(min_size=1) | st.lists(
    st.sampled_from([*"?!.-_/#+'’ \nÉ字🙂", "Ines", "the", "in May", "2031-02-30"])
).map("".join)


@hypothesis.settings(
    suppress_health_check=[hypothesis.HealthCheck.function_scoped_fixture, hypothesis.HealthCheck.too_slow],
    max_examples=40,
)
@hypothesis.given(ODD_TEXT, ODD_TEXT, st.sampled_from(["0001-01-01", "2031-05-09", "9999-12-31"]))
def test_any_text_can_be_embedded_and_searched(owner, content, query, day):
    owner.post("memories", 200, 201, 400, content=content, speaker="Ines", thread="t", occurred_at=day)
    owner.settle()
    assert owner.get()["set_aside"] == 0
    for text in (query, content, f"{query} last week"):
        owner.post("recall", 200, 400, query=text, explain=True)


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
    assert "changed_since" in [gap["code"] for gap in owner.recall("ferry", as_of=then)["gaps"]]
    assert [(m["content"], m["revision"]) for m in owner.recall("ferry", as_of=then)["memories"]] == [
        ("The ferry leaves at six", 1)
    ]


def test_with_the_model_missing_recall_goes_by_words_and_says_so(owner, settings, tmp_path):
    settings.STARKEEP_EMBEDDING_MODEL = str(tmp_path)
    owner.write_all(*NOTES)
    reply = owner.recall("boiler")
    assert (len(reply["memories"]), [gap["code"] for gap in reply["gaps"]]) == (1, ["model_missing"])


@pytest.mark.parametrize("query", ["quantum chromodynamics", "who won the world cup in 1998?", "Roman emperors"])
def test_an_unrelated_query_finds_nothing(owner, query):
    owner.write_all(*NOTES)
    owner.canonise("Standup is at nine")
    owner.settle()
    reply = owner.recall(query)
    assert reply["canon"] == reply["memories"] == []


def test_explain_adds_up_to_the_score(owner):
    owner.write_all(*NOTES)
    owner.canonise("The ferry is late on Fridays")
    owner.settle()
    assert "explain" not in owner.recall("ferry")["memories"][0]
    reply = owner.recall("when does the ferry leave?", explain=True)
    for result in (*reply["canon"], *reply["memories"]):
        assert sum(result["explain"].values()) == pytest.approx(result["score"], abs=0.01)
    assert {"tokens", "meaning", "words_in_note"} <= reply["canon"][0]["explain"].keys()
    assert [m["score"] for m in reply["memories"]] == sorted((m["score"] for m in reply["memories"]), reverse=True)


def test_superseded_records_do_not_crowd_out_canon(owner):
    record = owner.canonise("Standup is at 0")
    for hour in range(1, 4):
        record = owner.canonise(f"Standup is at {hour}", operation="supersede", target=record["id"])
    assert [found["id"] for found in owner.recall("standup is at 0", limit=1)["canon"]] == [record["id"]]


def test_one_long_note_does_not_crowd_out_the_rest(owner, no_model):
    owner.write_all(
        "Ferry, ferry and ferry.\n\n" * 20_000, *(f"Note {n} is about many things, a ferry too" for n in range(9))
    )
    assert len(owner.found("ferry")) == 10


def test_what_is_hidden_has_no_effect_on_a_score(owner):
    owner.write_all(*NOTES, {"content": "Yes, twice", "thread": "t"})
    owner.settle()
    limited = owner.agent(projects=["Open"])
    before = limited.recall("Ines ferry pier", explain=True)
    owner.write_all(
        {
            "content": "Did the ferry call?",
            "thread": "t",
            "speaker": "Ines",
            "project": "Secret",
            "occurred_at": "2001-01-01",
        }
    )
    after = limited.recall("Ines ferry pier", explain=True)
    assert (after["memories"], after["gaps"]) == (before["memories"], [])


def test_text_that_the_model_cannot_read_goes_by_words_and_spoils_nothing(owner):
    owner.write_all(
        "明天上午在仓库盘点零件",
        "来週の会議は京都で開かれます",
        "Счёт оплачен в пятницу",
        "Die Heizung wird gewartet",
        NOTES[3],
    )
    owner.settle()
    assert owner.found("a fruit dessert")[0] == NOTES[3]
    assert owner.found("会議はどこ") == ["来週の会議は京都で開かれます"]
    assert owner.found("погода") == owner.found("猫") == []


def test_one_unreadable_note_does_not_switch_meaning_off(owner):
    owner.write_all(*NOTES, "kubectl cordon nodepool-xz7 # maintenance cfg kubelet etcd")
    owner.settle()
    assert NOTES[0] in owner.found("heating maintenance")


def test_slight_words_alone_are_no_match_in_another_language(owner):
    owner.write_all("Die Heizung ist kaputt", "Die Fähre ist verspätet", "Der Schlüssel ist im Schuppen")
    owner.settle()
    assert owner.found("Wo ist die Hauptstadt Perus?") == []
    assert owner.found("Wo ist der Schlüssel?")[0] == "Der Schlüssel ist im Schuppen"


def test_canon_on_another_matter_does_not_lead_the_reply(owner):
    owner.write("The dentist appointment is on Thursday at ten")
    owner.canonise("Standup is at 09:00")
    owner.settle()
    assert owner.recall("when is the dentist appointment")["canon"] == []
    assert len(owner.recall("when is the daily team meeting")["canon"]) == 1


def test_max_chars_keeps_the_match_and_drops_metadata(owner):
    owner.write("The weather was dull. " * 45 + "The spare key is in the shed.", metadata={"a": "x" * 50_000})
    reply = owner.recall("spare key shed", max_chars=1200)
    assert len(json.dumps(reply)) <= 1200
    assert "The spare key is in the shed." in reply["memories"][0]["content"]


def test_a_memory_that_is_edited_during_a_recall_is_still_found(owner, monkeypatch):
    path, choose, edits = f"memories/{owner.write('Crate QX-4417')['id']}", pool.choose, ["Crate QX-4417 moved"]

    def edit_meanwhile(*arguments):
        with ThreadPoolExecutor(1) as thread:
            if edits:
                thread.submit(lambda: (owner.patch(path, content=edits.pop()), connection.close())).result()
        return choose(*arguments)

    monkeypatch.setattr(pool, "choose", edit_meanwhile)
    assert owner.found("QX-4417") == ["Crate QX-4417 moved"]
