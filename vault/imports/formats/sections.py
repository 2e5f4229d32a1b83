"""A Markdown file that holds several memories."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from vault import limits
from vault.imports.files import Unreadable
from vault.imports.formats.base import Item
from vault.markdown import without_code

HEADING = re.compile(r"^(#{1,3})[ \t\xa0]+(?=\S)", re.MULTILINE)
CLOSING_HASHES = re.compile(r"(?<![ \t])[ \t]+#+$")


def within_limit(text: str) -> str:
    if text.count("\n#") + text.count("\n---") > limits.IMPORT_SECTIONS:
        raise Unreadable(f"More than {limits.IMPORT_SECTIONS} headings and rules. Split the file.")
    return text


def headings(text: str) -> list[tuple[int, int]]:
    """Where each heading of the first three levels starts, and its level. Those in code do not count."""
    return [(match.start(), len(match[1])) for match in HEADING.finditer(without_code(text).replace("\0", "x"))]


def cut(text: str, starts: list[int]) -> list[str]:
    return [text[start:end] for start, end in zip([0, *starts], [*starts, len(text)], strict=True)]


def title_and_rest(block: str) -> tuple[str, str]:
    line, _, rest = block.partition("\n")
    return CLOSING_HASHES.sub("", HEADING.sub("", line, 1).strip()), rest


def sections(text: str) -> Iterator[tuple[str, str]]:
    """The heading and body of each non-empty section. The text before the first heading has none."""
    opening, *headed = cut(text, [start for start, level in headings(within_limit(text)) if level <= 2])
    for heading, body in [("", opening), *map(title_and_rest, headed)]:
        if body.strip():
            yield heading, body.strip("\n").rstrip()


def items(path: str, parts: Iterable[tuple[dict[str, Any], str]]) -> Iterator[Item]:
    """Each part's fields and source as an item, known by its title so that it can move about in its file."""
    seen = Counter[str]()
    for fields, source in parts:
        seen[title := fields["title"]] += 1
        name = title if seen[title] == 1 else f"{title} ({seen[title]})"
        yield Item(f"{path}#{name}", fields, source, group=path)
