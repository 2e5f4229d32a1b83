"""Claude Code's auto memory: `MEMORY.md`, and a file for each topic."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from vault.connections.syntax import target_of
from vault.imports.files import File, Unreadable, clean_path, unix_lines
from vault.imports.formats import sections
from vault.imports.formats.base import Context, Entry, Given, Skipped
from vault.imports.formats.markdown import Markdown
from vault.imports.formats.note import note, with_aliases
from vault.memories.models import Type

INDEX = re.compile(r"(^|/)MEMORY\.(?i:md)$")
INDEX_LINE = re.compile(r"^[ \t]*[-*][ \t\xa0]+\[([^\[\]\n]+)\]\(([^():\n]+\.(?i:md))\).*\n?", re.MULTILINE)


class ClaudeCode(Markdown):
    name = "claude-code"

    def recognises(self, given: Given) -> bool:
        return not given.is_obsidian and _index(given) is not None

    def survey(self, given: Given) -> Context:
        if (index := _index(given)) and index.size <= self.largest:
            with suppress(Unreadable):
                folder, lines = posixpath.dirname(index.path), INDEX_LINE.findall(unix_lines(index.text()))
                titles = {_topic(folder, to): title for title, to in lines}
                return {"titles": {path: titles[path] for file in given.notes if (path := file.path.lower()) in titles}}
        return {}

    def notes(self, path: str, text: str, context: Context) -> Iterator[Entry]:
        if INDEX.search(path):
            shared = {"type": Type.FACT, "source_ref": path}
            folder, topics = posixpath.dirname(path), context.get("titles", {})
            for _, address in INDEX_LINE.findall(unix_lines(text)):
                if _topic(folder, address) not in topics:
                    yield Skipped(f"{path}#{address}", "A line of the index, whose file is not there.")
            found = sections.sections(INDEX_LINE.sub("", unix_lines(text)))
            parts = ((shared | {"title": heading or "MEMORY.md", "content": body}, body) for heading, body in found)
            yield from sections.items(path, parts)
            return
        item = note(path, text, comments=False)
        fields, properties = item.fields, dict(item.fields["metadata"])
        if isinstance(properties.get("metadata"), dict):
            properties = properties.pop("metadata") | properties
        name, about, kind, thread = (
            str(properties.pop(key, None) or "") for key in ("name", "description", "type", "originSessionId")
        )
        body = "" if about and fields["content"] == fields["title"] else fields["content"]
        topic = {
            "title": context.get("titles", {}).get(path.lower()) or name or fields["title"],
            "content": f"{about}\n\n{body}".strip("\n"),
            "tags": [kind, *fields["tags"]],
            "occurred_at": properties.pop("modified", None) or fields["occurred_at"],
            "thread": thread,
            "metadata": with_aliases(properties, name),
        }
        if fields["type"] == Type.CONCEPT:
            topic["type"] = Type.CORE if kind.lower() in ("user", "feedback") else Type.FACT
        yield replace(item, fields=fields | topic)


def _topic(folder: str, address: str) -> str:
    return clean_path(f"{folder}/{target_of(address)}").lower()


def _index(given: Given) -> File | None:
    top = posixpath.commonpath([posixpath.dirname(file.path) for file in given.notes])
    return next((file for file in given.notes if INDEX.search(file.path) and posixpath.dirname(file.path) == top), None)
