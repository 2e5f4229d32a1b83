"""One note, as people really save it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vault.connections.syntax import links_in
from vault.imports import front_matter
from vault.markdown import without_code
from vault.search import passages


def imported(owner, text, name="Note.md"):
    report = owner.import_files({name: text})
    [memory] = owner.get("memories")["results"]
    return memory | {"warnings": [warning["reason"] for warning in report["warnings"]]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "---\ntitle: 2031-03-09\ntags: [no, on, 2031]\n---\nKiln log",
            {"title": "2031-03-09", "tags": ["no", "on", "2031"]},
        ),
        (
            "---\ntitle: 1.10\nrating: 7\nzip: 007\nread: no\n---\n",
            {"content": "1.10", "metadata": {"rating": 7, "zip": "007", "read": "no"}},
        ),
        ("---\ntitle: Ferry: winter timetable\n---\nx", {"title": "Ferry: winter timetable"}),
        (
            "\ufeff---\r\ntitle: Lantern\r\ntags: [brass]\r\n---\r\nWick\r\nOil\r\n",
            {"title": "Lantern", "tags": ["brass"], "content": "Wick\nOil"},
        ),
        ("\n--- \nTitle: Lantern\nTYPE: Fact\n---\nWick", {"title": "Lantern", "type": "fact", "metadata": {}}),
        ("---\ntags: oak, elm\n---\nx", {"tags": ["oak", "elm"]}),
        ("---\ntags:\n  - '#Oak'\n  - #elm\n---\nx", {"tags": ["oak", "elm"]}),
        ("---\ntags: #oak #elm\n---\nx", {"tags": ["oak", "elm"]}),
        ("---\ntags:\n---\nx #oak #12 `#code` a#b", {"tags": ["oak"]}),
        (
            "---\ntype:\n  - '[[Dessert]]'\nby: [[Ines]]\n---\nx",
            {"type": "concept", "metadata": {"type": ["[[Dessert]]"], "by": "[[Ines]]"}},
        ),
        ('---\n{"title": "Json"}\n---\nx', {"title": "Json"}),
        (
            "---\ntitle: Fix #42\ncolor: #fff\nn: 1 # one\n---\nx",
            {"title": "Fix #42", "metadata": {"color": "#fff", "n": 1}},
        ),
        ("---\n---\nx", {"content": "x"}),
        ("Dough\n\n---\n\nProof\n\n---\n\nBake", {"content": "Dough\n\n---\n\nProof\n\n---\n\nBake"}),
        ("---\nHarbour Office\n---\nx", {"content": "---\nHarbour Office\n---\nx"}),
        ("a %% aside\n#hidden %%b `%% code %%` 5%%", {"content": "a b `%% code %%` 5%%", "tags": []}),
    ],
)
def test_a_note_reads_as_its_writer_meant(owner, text, expected):
    memory = imported(owner, text)
    assert {name: memory[name] for name in expected} == expected
    assert memory["warnings"] == []


@pytest.mark.parametrize(
    "block", ["tags: [tide, moon\nowner: harbour", "a: &x [1]\nb: [*x, *x]", "a: " + "[" * 5000, "a: 1\na: 2"], ids=len
)
def test_broken_front_matter_is_kept_as_text_and_reported(owner, block):
    text = f"---\n{block}\n---\nNeap tides"
    memory = imported(owner, text)
    assert memory["content"] == text
    assert "front matter" in memory["warnings"][0]


def test_a_nul_is_dropped_and_reported(owner):
    memory = imported(owner, "scan\0ned")
    assert (memory["content"], memory["warnings"]) == ("scanned", ["NUL characters were dropped."])


@pytest.mark.parametrize(
    "date",
    [
        "2031-03-19",
        "2031-03-19T01:00+01:00",
        "2031/03/19",
        "19.03.2031",
        "3/19/2031",
        "March 19th, 2031",
        '"[[2031-03-19]]"',
    ],
)
def test_a_date_is_read_in_any_usual_spelling(owner, date):
    assert imported(owner, f"---\ncreated: {date}\n---\nx")["occurred_at"] == "2031-03-19T00:00:00Z"


@pytest.mark.parametrize("date", ["01/02/2031", "March 2031", "soon"])
def test_an_unclear_date_is_not_guessed(owner, date):
    memory = imported(owner, f"---\ndate: {date}\n---\nx")
    assert (memory["occurred_at"], memory["metadata"]) == (None, {"date": date})
    assert date in memory["warnings"][0]


def test_a_daily_note_is_an_episode_of_its_day(owner):
    memory = imported(owner, "x", "2031-03-09.MD")
    assert (memory["type"], memory["occurred_at"]) == ("episode", "2031-03-09T00:00:00Z")


MARKUP = st.lists(
    st.sampled_from([*"`[]()#|!:-{}&*'\" \n\r\ta\\", "```", "~~~", "    ", "[[", "]]", "a: ", "\n---\n"])
).map("".join)


@given(MARKUP)
def test_front_matter_never_eats_the_body(text):
    try:
        _, body = front_matter.split(f"---\n{text}\n---\nEnd")
    except front_matter.Broken:
        return
    assert body.endswith("End")


@given(MARKUP)
def test_masking_code_moves_nothing(text):
    assert all(masked in (original, "\0", "\n") for original, masked in zip(text, without_code(text), strict=True))
    assert all(target and "\0" not in target for target, _ in links_in(text, {}))


@given(st.lists(st.tuples(st.sampled_from(["a", " ", "\n", "\n\n", "\n# ", ". ", "字"]), st.integers(1, 900))))
def test_passages_are_short_and_lose_nothing(runs):
    text = "".join(piece * times for piece, times in runs)
    pieces = passages.split(text)
    assert all(0 < len(piece) <= passages.MAX_CHARS for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())
