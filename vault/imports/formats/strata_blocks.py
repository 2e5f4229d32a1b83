"""Strata's Markdown: a block for each memory, with its keys below its heading or in front matter above it."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from vault.imports.files import unix_lines
from vault.imports.formats import sections
from vault.imports.formats.base import Context, Entry, Given, Skipped
from vault.imports.formats.note import TextFormat
from vault.markdown import without_code
from vault.memories.models import Type

TITLE_CHARS = 200
KEY = rf"(?i:type:[ \t]*(?:{'|'.join(Type.values)})|tags?:.*|pinned:[ \t]*(?:true|yes|1|false|no|0))[ \t]*(?:\n|\Z)"
KEY_LINE = re.compile(f"^{KEY}", re.MULTILINE)
BELOW = re.compile(rf"(?:\s*+{KEY})*+")
ABOVE = re.compile(r"^---[ \t]*\n((?:[\w -]+:.*\n|[ \t]*\n)++)---[ \t]*\n\s*+(?=#{1,3}\s)", re.MULTILINE)
RULE = re.compile(r"^---[ \t]*$", re.MULTILINE)
KEYWORDS = {
    Type.CORE: "identity,belief,directive,foundational,principle,who i am,core",
    Type.EPISODE: "happened,event,when,remember,was,did,time,moment,episode",
    Type.CONCEPT: "concept,idea,theory,understanding,means,notion,model",
    Type.FACT: "fact,truth,known,is,are,always,never,certain",
    Type.EMOTION: "feel,feeling,emotion,love,fear,grief,joy,anger,desire",
}


class StrataBlocks(TextFormat):
    name = "strata"
    largest = 8 * 2**20

    def recognises(self, given: Given) -> bool:
        return given.alone and not given.is_obsidian and has_blocks(given.notes[0].head())

    def entries(self, path: str, text: str, context: Context) -> Iterator[Entry]:
        return entries(path, text)


def has_blocks(text: str) -> bool:
    """Whether several of its headings carry Strata's keys."""
    text = unix_lines(text)
    return len(KEY_LINE.findall(text)) > 1 and sum(keyed for _, _, keyed in _headings(text)) > 1


def entries(path: str, source: str) -> Iterator[Entry]:
    text = sections.within_limit(unix_lines(source))
    parts = [(_fields(bare), block) for block in _blocks(text) if (bare := _without_rules(block))]
    yield from sections.items(path, parts) if parts else [Skipped(path, "Empty.")]


def _headings(text: str) -> list[tuple[int, int, bool]]:
    """Where each heading's block starts, its level, and whether it has keys."""
    above = {match.end(): match for match in ABOVE.finditer(text)}
    found = []
    for start, level in sections.headings(text):
        line_end = text.find("\n", start) + 1 or len(text)
        written = [above[start][1] if start in above else "", _below(text, line_end)]
        found.append((above[start].start() if start in above else start, level, any(map(KEY_LINE.search, written))))
    return found


def _below(text: str, start: int = 0) -> str:
    return match[0] if (match := BELOW.match(text, start)) else ""


def _blocks(text: str) -> list[str]:
    if not (found := _headings(text)):
        rules = [match.start() for match in RULE.finditer(without_code(text))]
        return sections.cut(text, rules)
    # A heading below the level of the memories' own belongs to its memory.
    levels = [level for _, level, keyed in found if keyed]
    levels = levels or [level for level, count in Counter(level for _, level, _ in found).items() if count > 1]
    top = min(levels, default=min(level for _, level, _ in found))
    return sections.cut(text, [start for start, level, keyed in found if keyed or level <= top])


def _without_rules(block: str) -> str:
    block = block.strip()
    return (block if ABOVE.match(block) else block.removeprefix("---")).removesuffix("\n---").strip()


def _fields(block: str) -> dict[str, Any]:
    above = ABOVE.match(block)
    title, rest = sections.title_and_rest(block[above.end() :] if above else block)
    below = _below(rest)
    lines = (line.partition(":") for line in f"{above[1] if above else ''}{below}".split("\n"))
    keys = {name.strip().lower(): value.strip() for name, colon, value in lines if colon}
    content, kind = rest[len(below) :].strip() or title, keys.pop("type", "").lower()
    tags = f"{keys.pop('tags', '')},{keys.pop('tag', '')}"
    return {
        "title": title[:TITLE_CHARS],
        "content": f"{title}\n{content}" if len(title) > TITLE_CHARS and content != title else content,
        "type": kind if kind in Type.values else _guess(f"{title} {content}".lower()),
        "tags": [word.strip(" []\"'") for word in tags.split(",")],
        "pinned": keys.pop("pinned", "").lower() in ("true", "yes", "1"),
        "metadata": keys,
    }


def _guess(text: str) -> str:
    scores = {kind: sum(word in text for word in words.split(",")) for kind, words in KEYWORDS.items()}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else Type.EPISODE
