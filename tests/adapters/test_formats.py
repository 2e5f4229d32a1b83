"""Any canon, merged into any file, leaves the file's own text whole and can be told from it again."""

import json
from uuid import UUID

import json5
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from starkeep_client.adapters.configuring.documents import with_json, with_yaml
from starkeep_client.adapters.hermes.entries import DELIMITER, Entries
from starkeep_client.adapters.syncing.feedback import without_projected
from starkeep_client.adapters.syncing.markdown import Markdown
from starkeep_client.adapters.syncing.state import State
from starkeep_client.adapters.text import Saying, key, unlabelled

from projections.compiler.entries import Entry, Standing, Words
from projections.compiler.targets import TARGETS

AWKWARD = [
    *["\n", "\r\n", "\r", " ", "\t", "§", "\n§\n", "- ", "1. ", "## Canon", "```", "> ", "<!--", "-->", ": ", " / "],
    *["[canon] ", "(record ", "&#x41;", "↵", "👩‍👩‍👧", "\u2028", "\x85", "é", "星", "word", "<!-- starkeep:begin -->"],
]
texts = st.lists(st.sampled_from(AWKWARD) | st.characters(codec="utf-8", min_codepoint=1), max_size=12).map("".join)
words = texts.map(lambda text: f"a{text}z")
canon = st.lists(st.builds(Words, words, words, words, st.none() | words, st.booleans()), min_size=1, max_size=3)
own_texts = texts.filter(lambda text: "\ufeff" not in text)
DOCUMENTS = {"openclaw": Markdown, "hermes": Entries}
each_target = pytest.mark.parametrize("target", DOCUMENTS)
quick = settings(max_examples=40)


def projected(target, said, state):
    format = TARGETS[target][0].format
    entries = [Entry(UUID(int=n), Standing.CANON, each) for n, each in enumerate(said)]
    content = format.render([(entry, format.line(entry)) for entry in entries])
    state.note_projected(content, [key(content)])
    return content


def read(target, text, state):
    return DOCUMENTS[target](text, state.projected, familiar=True)


@each_target
@quick
@given(own=own_texts, first=canon, second=canon)
def test_merging_is_stable_and_keeps_the_notes(target, own, first, second):
    state = State()
    notes, text = read(target, own, state).notes(), own
    for said in (first, second, []):
        content = projected(target, said, state)
        text = read(target, text, state).around(content)
        again = read(target, text, state)
        assert again.around(content) == text and not again.strays
        assert [key(note.text) for note in again.notes()] == [key(note.text) for note in notes]
        parsed = TARGETS[target][0].format.parse(text.replace("\r\n", "\n"))
        assert [each for _, each in parsed] == said
        if target == "openclaw":
            assert text.startswith(own)
        else:  # Hermes refuses to change a file that does not survive this
            assert DELIMITER.join(each.strip() for each in text.split(DELIMITER) if each.strip()) == text.strip()


@each_target
@quick
@given(said=canon, data=st.data())
def test_whatever_lines_are_removed_or_added_only_the_new_one_is_a_note(target, said, data):
    state = State()
    content = projected(target, said, state)
    lines = read(target, "", state).around(content).split("\n")
    gone = data.draw(st.sets(st.sampled_from(range(len(lines))), max_size=3))
    lines = [line for n, line in enumerate(lines) if n not in gone]
    lines.insert(data.draw(st.integers(0, len(lines))), "A new thought.")
    repaired = read(target, "\n".join(lines), state).around(content)
    notes = [without_projected(note.text, state).strip() for note in read(target, repaired, state).notes()]
    assert [note for note in notes if note] == ["A new thought."] and repaired.count(content) == 1


@each_target
@quick
@given(said=canon)
def test_an_entry_reads_back_as_its_slot_and_statement(target, said):
    for each in said:
        line = TARGETS[target][0].format.line(Entry(UUID(int=1), Standing.DISPUTED, each))
        assert Saying.read(unlabelled(line)) == Saying(each.text, (each.name, each.attribute))


def test_text_typed_beside_a_marker_is_kept():
    state = State()
    content = projected("openclaw", [Words("a", "b", "c")], state)
    text = read("openclaw", "", state).around(content)
    assert read("openclaw", text.rstrip() + "- Glued on.", state).around(content) == text + "- Glued on.\n"


def test_a_hermes_file_from_an_editor_is_put_in_the_form_that_hermes_accepts():
    assert read("hermes", "\ufeffone\r\n\r\n § \r\ntwo\r\n§\r\n", State()).around("") == "one\n§\ntwo\n"


names = st.sampled_from(["mcp", "servers", "starkeep", "url", "a}", "//"])
values = st.recursive(
    st.none() | st.integers(-9, 9) | st.sampled_from(["/* a */", "'", '"', "\\", "{", ","]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner, max_size=3),
    max_leaves=6,
)


@quick
@given(rest=st.dictionaries(names, values, max_size=3), depth=st.integers(0, 3), indent=st.sampled_from([None, 2]))
@pytest.mark.parametrize("library", [json, json5])
def test_one_value_is_set_in_any_json(library, rest, depth, indent):
    path, config = ["mcp", "servers", "starkeep"], {}
    place = config
    for name in path[:depth]:
        place |= rest | {name: {}}
        place = place[name]
    comment = "// {mine\n" * (library is json5)
    text = with_json(comment + library.dumps(config, indent=indent), path, {"url": "there"})
    for name in path[depth:]:
        place = place.setdefault(name, {})
    place["url"] = "there"
    assert library.loads(text) == config and text.startswith(comment)
    assert with_json(text, path, {"url": "there"}) == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# mine",
        "# mine\nmodel: x",
        "memory:  # mine\nmodel: x\n",
        "memory: {}  # mine\n",
        "memory: {a: 1}  # mine\n",
        "memory:\n    # mine 🙂\n    a: 'off'\n",
        "memory:\n  provider: ''  # mine\n  a: 1\n",
        "memory:\n  provider:\n  a: 1  # mine\n",
        "other:\n  provider: x\nmemory:\n  provider: mem0  # mine\n",
    ],
)
def test_one_value_is_set_in_yaml(text):
    before, changed = yaml.safe_load(text) or {}, with_yaml(text, "memory", "provider", "starkeep")
    assert yaml.safe_load(changed) == before | {"memory": (before.get("memory") or {}) | {"provider": "starkeep"}}
    assert changed.count("# mine") == text.count("# mine")
