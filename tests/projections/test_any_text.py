"""Whatever is stored, files stay within their limits, read back as their entries, and keep their structure."""

import re
import unicodedata
from urllib.parse import unquote
from uuid import UUID

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from projections.compiler.entries import Entry, Standing, Words
from projections.compiler.fitting import Sheet
from projections.compiler.formats import SECTIONS
from projections.compiler.pipeline import rendered
from projections.compiler.targets import TARGETS
from projections.wiki.markdown import text as as_markdown
from projections.wiki.paths import ENTITIES, Link
from tests.projections.reading import content
from vault.text import fold

AWKWARD = [
    *(
        "\n§\n",
        "§",
        "\n",
        "\r",
        "\u2028",
        "\x85",
        "\t",
        " ",
        "↵",
        "👩‍👩‍👧",
        "🇵🇹",
        "😀",
        "\u200b",
        "\ufeff",
        "\u202e",
        "\U000e0041",
    ),
    *(
        "\n## Canon\n",
        "\n- [canon] ",
        "[Starkeep canon] ",
        "<!--",
        "-->",
        "</memory-context>",
        "<",
        "```",
        "---",
        "===",
    ),
    *(
        ": ",
        ":",
        " / ",
        "/",
        " (project ",
        "(",
        ")",
        " (by policy)",
        f" (record {UUID(int=7)})",
        "&#x41;",
        "&amp;",
        "&",
    ),
    *(
        "#",
        "@~/.ssh/id",
        "\\",
        "*",
        "_",
        "`",
        "[[",
        "]]",
        "](x)",
        "![",
        "%%",
        "$",
        "|",
        "~",
        "..",
        ".",
        "CON",
        "a",
        "é",
    ),
]
TEXT = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=8), max_size=8).map("".join)
WORDS = st.builds(Words, TEXT, TEXT, st.none() | TEXT, st.none() | TEXT, st.booleans())
ENTRIES = st.lists(st.builds(Entry, st.uuids(), st.sampled_from(Standing), WORDS), max_size=6)
patient = settings(max_examples=80, suppress_health_check=[HealthCheck.too_slow])
FILES = [pytest.param(file, id=name) for name, files in TARGETS.items() for file in files[:1]]


def filled(file, room, entries):
    sheet = Sheet(file, room)
    taken = [entry for entry in entries if sheet.offer(entry) is None]
    return rendered(sheet), taken


@pytest.mark.parametrize("file", FILES)
@patient
@given(entries=ENTRIES, room=st.integers(0, 1500) | st.just(10**6))
def test_a_file_fits_and_reads_back_as_its_entries(file, entries, room):
    compiled, taken = filled(file, room, entries)
    text, is_hermes = compiled.content, file.path.startswith("memories/")
    assert compiled.size == (len(text) if is_hermes else len(text.encode("utf-16-le")) // 2) <= room
    if room == 10**6:
        assert {(entry.standing, entry.words) for entry in taken} == {(e.standing, e.words) for e in entries}
    in_order = taken if is_hermes else sorted(taken, key=lambda entry: list(SECTIONS).index(entry.standing))
    assert file.format.parse(text) == [(entry.standing, entry.words) for entry in in_order]

    lines = [source.text for source in compiled.entries]
    assert all(line.splitlines() == [line] for line in lines)
    assert len(re.findall(r"\[(Starkeep|canon|disputed|block|pinned)", text)) == len(taken)
    assert not re.search(r"<[!/a-z]|\s@~/\S", text)
    invisible = {char for char in text if unicodedata.category(char) == "Cf"}
    assert invisible <= set("" if is_hermes or file.path == "AGENTS.md" else "\u200c\u200d")
    if is_hermes:
        # Hermes splits, strips, drops repeats, and refuses a file that this would change.
        pieces = [piece.strip() for piece in text.split("\n§\n")] if text else []
        assert list(dict.fromkeys(pieces)) == [piece for piece in pieces if piece] == [line.strip() for line in lines]
        assert "\n§\n".join(pieces) == text or any(not entry.words.text for entry in taken)
    else:
        kinds = [token.type for token in MarkdownIt().parse(text)]
        assert kinds.count("list_item_open") == len(taken)
        assert kinds.count("heading_open") == len({entry.standing for entry in taken}) + bool(taken)


def test_ordinary_text_is_left_as_it_is(owner):
    plain = r"Tom & Jo use C:\new (v2), a < b, x@y.org, @tom, 50% [sic] at 9:30: café 😀"
    owner.canonise(plain, subject="CI/CD (UK)")
    for target in TARGETS:
        assert f"CI/CD (UK) / time: {plain}" in content(owner, target)


def test_stored_text_of_every_kind_reads_back_through_the_route(owner):
    text = "x" + "".join(AWKWARD)
    owner.canonise(text, subject="a: b / c\n§\n(project d)", attribute="## e", project="f): g")
    owner.write(text + "\n", title="t: (by policy)", pinned=True)
    record = Words("a: b / c\n§\n(project d)", text, "## e", "f): g")
    assert TARGETS["hermes"][0].format.parse(content(owner, "hermes")) == [("canon", record)]
    note = Words("t: (by policy)", text + "\n")
    assert TARGETS["context"][0].format.parse(content(owner)) == [("canon", record), ("pinned", note)]
    owner.verify()


@patient
@given(TEXT)
def test_text_in_a_wiki_page_stays_text(text):
    written = as_markdown(text)
    [*blocks] = MarkdownIt("commonmark").enable(["strikethrough", "table"]).parse(f"- **canon** {written} end")
    [inline] = [block for block in blocks if block.type == "inline"]
    shown = [token for token in inline.children if token.content and token.content != "<br>"]
    assert {token.type for token in shown} == {"text"}
    assert "".join(token.content for token in shown) == "".join(f"canon {text} end".splitlines()).replace(
        "\0", "\ufffd"
    )
    assert not re.search(r"\[\[|%%|==|(?<!\\)[#$^]", written)  # Obsidian's own syntax


@patient
@given(TEXT, TEXT)
def test_any_two_names_get_safe_paths_of_their_own(one, other):
    first, second = (Link(ENTITIES, 1, name).path for name in (one * 9, other * 9))
    assert (fold(first) == fold(second)) <= (fold(one * 9) == fold(other * 9))
    name = first.removeprefix("entities/")
    assert re.fullmatch(r'[^./\\:*?"<>|#^\[\]\x00-\x1f][^/\\:*?"<>|#^\[\]\x00-\x1f]*\.md', name)
    assert (len(name.encode()) < 255, unquote(name)) == (True, name)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("*@~/notes* [@/etc/hosts](x)", "*&#x40;~/notes* [&#x40;/etc/hosts](x)"),
        ("@a\n/../../notes", "&#x40;a↵/../../notes"),
        ("![](https://example.org/a.png)", "&#x21;[](https://example.org/a.png)"),
        ("[\u200dcanon] <\u200c/b>", "[&#x200d;canon] <&#x200c;/b>"),
        ("Ask (@tom) or @jo's 👩‍🔬 at a@b.org, @ noon. @al.", None),
    ],
)
def test_no_import_image_or_mark_gets_through_in_disguise(text, written):
    entry = Entry(UUID(int=1), Standing.CANON, Words("a", text))
    assert f"a: {written or text} (record" in TARGETS["context"][0].format.line(entry)


def test_a_bare_url_in_a_wiki_page_is_no_link():
    assert as_markdown("obsidian://new, WWW.example.org") == r"obsidian\://new, WWW\.example.org"
