"""`CLAUDE.md`, `AGENTS.md` and Claude Code's rules. They are orders to an agent, and are stored as data."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from vault.imports import front_matter
from vault.imports.files import unix_lines
from vault.imports.formats import sections
from vault.imports.formats.base import Context, Entry, Skipped
from vault.markdown import without_code
from vault.memories.models import Type
from vault.text import digest

NAME = re.compile(r"(^|/)((CLAUDE|CLAUDE\.local|AGENTS)\.(?i:md)$|\.claude/rules/)")
# A comment that is never closed runs to the end, as in HTML.
UNSEEN = re.compile(r"^ {0,3}<!--(?s:.*?)(?:-->[ \t]*\n?|\Z)|^[ \t]*@[^\s\0]+[ \t]*$\n?", re.MULTILINE)


def entries(path: str, source: str, context: Context) -> Iterator[Entry]:
    text = unix_lines(source)
    if (first := context.setdefault("instructions", {}).setdefault(digest(text.strip()), path)) != path:
        yield Skipped(path, f"The same text as {first}.")
        return
    properties: dict[str, Any] = {}
    with suppress(front_matter.Broken):
        properties, text = front_matter.split(text)
    edges = [edge for match in UNSEEN.finditer(without_code(text)) for edge in match.span()]
    shared = {"type": Type.CORE, "tags": ["instructions"], "source_ref": path, "metadata": properties}
    parts = [
        (shared | {"title": heading or path.rpartition("/")[2], "content": body}, body)
        for heading, body in sections.sections("".join(sections.cut(text, edges)[::2]))
    ]
    yield from sections.items(path, parts) if parts else [Skipped(path, "Has no text of its own.")]
