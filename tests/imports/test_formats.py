"""What the formats read, beyond their samples."""

import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.imports.helpers import read, sample
from tests.people import zipped
from vault import limits
from vault.connections.syntax import LABELLED, links_in
from vault.errors import Invalid
from vault.imports import files, records
from vault.imports.formats.base import Edge, Skipped

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=4),
    max_leaves=12,
)


def file_of(data):
    return files.from_stream("a.json", io.BytesIO(data))[0]


def one_at_a_time(file):
    place = records.Place()
    while (record := next(records.records(file, place), None)) is not None:
        yield record


@given(JSON, st.booleans(), st.sampled_from([None, 1]), st.integers(3, 40))
def test_json_reads_the_same_wherever_it_is_cut_and_taken_up(value, escaped, indent, window):
    sections = value.items() if isinstance(value, dict) else [("", value)]
    expected = [(key, each) for key, held in sections for each in (held if isinstance(held, list) else [held])]
    file = file_of(json.dumps(value, ensure_ascii=escaped, indent=indent).encode("utf-8-sig"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(records, "WINDOW", window)
        assert list(records.records(file, records.Place())) == list(one_at_a_time(file)) == expected


@given(st.text('[]{},:"1a \\', max_size=10))
def test_what_is_not_json_is_refused(text):
    def accepts(parse):
        try:
            parse()
        except (ValueError, files.Unreadable):
            return False
        return True

    ours = accepts(lambda: list(records.records(file_of(text.encode()), records.Place())))
    assert ours == accepts(lambda: json.loads(text))


@given(st.data(), st.sampled_from(["chatgpt", "claude/conversations.json", "strata/export.json", "mem0"]))
def test_a_value_of_the_wrong_kind_costs_at_most_its_record(data, name):
    path, text = next(iter(sample(name).items()))
    whole = inner = json.loads(text)
    while isinstance(inner, dict | list) and inner and (inner is whole or data.draw(st.integers(0, 9))):
        holder, key = inner, data.draw(st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner))))
        inner = holder[key]
    holder[key] = data.draw(JSON)
    try:
        assert read(path, json.dumps(whole))
    except Invalid as refusal:
        assert refusal.errors


@given(st.lists(st.sampled_from(["# A", "## B", "---", "type: fact", "tags: x", "```", "", "word", "pinned: no"])))
def test_strata_blocks_lose_no_text(lines):
    found = [each for each in read("a.md", "\n".join(lines), "strata") if isinstance(each, dict)]
    assert sum(f"{each['title']} {each['content']}".count("word") for each in found) >= lines.count("word")


def test_a_markdown_file_is_split_only_when_it_is_plainly_stratas():
    plain = "# One\nI remember\n## Detail\n```\n# code\n```\n# Two\ntags: x\nText"
    assert [each["title"] for each in read("Notes.md", plain)] == ["Notes"]
    assert [(each["title"], each["type"], each["content"]) for each in read("Notes.txt", plain, "strata")] == [
        ("One", "episode", "I remember\n## Detail\n```\n# code\n```"),
        ("Two", "episode", "Text"),
    ]
    assert [each["title"] for each in read("a.md", "Oak\ntall\n---\nElm\n", "strata")] == ["Oak", "Elm"]
    assert len(read("import.md", sample("strata/import.md")["import.md"], "obsidian")) == 1


@pytest.mark.parametrize(
    ("line", "link"),
    [
        ("- works_at [[Acme|us]] (since May)", ("Acme", "works_at")),
        ("  * 'part of' [[main::acme]]", ("main/acme", "part of")),
        ("- [[Acme]]", ("Acme", "links_to")),
        ("- works at [[Acme]]", ("Acme", "links_to")),
        ("- likes [[Acme]] a lot", ("Acme", "links_to")),
        ("- [fact] [[Acme]]", ("Acme", "links_to")),
    ],
)
def test_basic_memorys_relations(line, link):
    assert links_in(line, {LABELLED: True}) == [link]
    assert links_in(line, {})[0][1] == "links_to"


def test_server_memory_as_read_graph_gives_it_and_with_a_bad_line():
    entity, relation = {"name": "A", "entityType": "event", "observations": ["x\u2028y"]}, {"from": "A", "to": "B"}
    graph = read("graph.json", json.dumps({"entities": [entity], "relations": [relation]}))
    line = json.dumps({"type": "entity"} | entity, ensure_ascii=False)
    assert graph[0] == read("memory.json", line)[0]
    assert (graph[0]["type"], graph[0]["content"], type(graph[1])) == ("episode", "- x\u2028y", Edge)
    assert read("memory.json", f'{line}\n{{"cut\n{{"type": "entity"}}')[1:] == [
        Skipped("memory.json#2", "Not valid JSON."),
        Skipped("memory.json#3", "The record has no 'name'."),
    ]


def test_mem0s_plugin_export_and_a_page_of_several():
    block = "---\nid: {}\ncreated_at: 2026-01-15T10:30:00Z\ntype: decision\nconfidence: \ncategories: a, b\n---\n{}\n\n"
    found = read("mem0-export.md", block.format(1, "Use tabs\n\n---\n\nAlways") + block.format(2, "Ship"))
    assert [(m["content"], m["tags"]) for m in found] == [
        ("Use tabs\n\n---\n\nAlways", ["a", "b"]),
        ("Ship", ["a", "b"]),
    ]
    paged = read("a.json", json.dumps({"next": "page=2", "results": [{"id": 1, "memory": "a\0\ud83d"}]}))
    assert "one page" in paged[0].reason
    assert paged[1]["content"] == "a\ufffd"


def test_chatgpt_with_no_current_node_or_with_a_cycle():
    talk = json.loads(sample("chatgpt")["conversations.json"])[0]
    whole = read("a.json", json.dumps([talk]))
    assert read("a.json", json.dumps([talk | {"current_node": None}])) == whole
    next(iter(talk["mapping"].values()))["parent"] = talk["current_node"]
    assert read("a.json", json.dumps([talk])) == whole


def test_an_export_among_notes_does_not_displace_them():
    notes = {"Diary.md": "Rain. " * 1000} | sample("mem0/get_all_library.json")
    assert [each["title"] for each in read("a.zip", zipped(notes))] == ["Diary"]


def packed(method, size):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method, compresslevel=4) as archive:
        archive.writestr("conversations.json", bytes(size))
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.zip", lambda: packed(zipfile.ZIP_DEFLATED, 101 * 2**20), "times its size"),
        ("a.zip", lambda: packed(zipfile.ZIP_BZIP2, 10), "Deflate"),
        ("a.zip", lambda: zipped({f"{n}.md": "" for n in range(11)}), "at most 10 files"),
        ("a.zip", lambda: zipped({"conversations-000.zip": b"PK"}), "each of them"),
        ("a.zip", lambda: zipped({"manifest.json": "{}", "data/a.jsonl": "", "notes/a.md": "A"}), "Restore it"),
        ("a.json", lambda: "[" * 1_000_000, "nested too deeply"),
        ("a.json", lambda: "[[" + "{}," * 3_000_000, "too many values"),
        ("a.json", lambda: '[{"id": 1, "memory": "x"}]'.encode("utf-16"), "UTF-8"),
        ("a.json", lambda: '{"data_files": [{"export_url": "x"}]}', "Download the ZIPs"),
        ("a.json", lambda: '{"hobbies": ["cello"]}', "get_all"),
    ],
)
def test_what_is_refused_and_why(name, data, cause, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_FILES", 10)
    with pytest.raises(Invalid, match=cause):
        read(name, data())


@pytest.mark.parametrize("text", [b'{"a": [1],}', b'{"a": [1,]}', b'{"a": [{"b": 1,}]}'])
def test_a_comma_too_many_is_not_taken_for_a_file_cut_short(text):
    with pytest.raises(files.Unreadable, match="Not valid JSON at byte"):
        list(records.records(file_of(text), records.Place()))
