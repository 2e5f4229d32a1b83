"""Snippets, selections and differences."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frontend import markdown
from frontend.passages import Highlighter, Summary, source_of
from vault.differences import by_line, by_word

TEXT = st.lists(st.sampled_from([*"ab <>&*_#[]()|`\n-漢字é", "[[", "]]", "<b>", "kiln", "\n\n"]), max_size=40).map(
    "".join
)


@pytest.mark.parametrize(
    ("title", "content", "expected"),
    [
        ("Kiln", "# Kiln\n\n**Cone** [[Six|6]], [see](x.md)\n- [x] `done`", ("Kiln", "Cone 6, see · done")),
        ("# Met [[Ines]]", "# Met [[Ines]]\nAt *noon*", ("Met Ines", "At noon")),
        ("__init__ <b>", "a | b\n-|-\n1 | 2", ("__init__ <b>", "a b 1 2")),
    ],
)
def test_a_summary_has_no_markdown_and_does_not_repeat_its_heading(title, content, expected):
    assert Summary.of(title, content) == Summary(*expected)


@pytest.mark.parametrize(
    ("query", "text", "marked"),
    [
        ("the running cafés", "The Café runs", ["Café", "runs"]),
        ("ligh", "a lighthouse, slight", ["lighthouse"]),
        ("灯台", "古い灯台です", ["灯", "台"]),
        ("amp", "a & b", []),
        ("kiln", "word " * 200 + "kiln", ["kiln"]),
    ],
)
def test_words_are_marked_as_the_index_matches_them(query, text, marked):
    assert re.findall("<mark>(.*?)</mark>", Highlighter(query).best_of(text)) == marked


@given(TEXT, TEXT)
def test_marking_adds_nothing_but_marks(query, text):
    unmarked = re.sub("</?mark>", "", Highlighter(query).marked(text))
    assert "<" not in unmarked
    assert html.unescape(unmarked) == text


def test_a_selection_is_traced_to_its_markdown():
    content = "The kiln. The **kiln** fires to [cone](https://example.org/c) [[Cone 6|six]] at dawn."
    assert source_of("The kiln fires to cone six at", content) == content[10:-6]
    assert source_of("fires at dusk", content) is None


@given(TEXT)
def test_whatever_is_traced_is_in_the_source(content):
    selected = markdown.as_text(content)
    assert (source_of(selected, content) or "") in content


@given(TEXT, TEXT, st.sampled_from([by_line, by_word]))
def test_a_difference_holds_both_texts(old, new, compare):
    parts = compare(old, new)
    assert "".join(text for kind, text in parts if kind != "new") == old
    assert "".join(text for kind, text in parts if kind != "gone") == new


def test_a_long_text_shows_only_what_is_near_the_change():
    lines = [f"line {n}\n" for n in range(50_000)]
    parts = by_line("".join(lines), "".join([*lines[:100], "line one\n", *lines[101:]]))
    assert [part for part in parts if part[0] in ("gone", "new")] == [("gone", "100\n"), ("new", "one\n")]
    assert sum(len(text) for kind, text in parts if kind != "skipped") < 150
