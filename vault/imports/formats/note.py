"""One Markdown file as one memory, read as Obsidian does. The other Markdown formats start from this."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import PurePosixPath
from typing import Any

import regex

from vault import limits
from vault.archive import original
from vault.imports import dates, front_matter
from vault.imports.files import File, Unreadable, unix_lines
from vault.imports.formats.base import NULS_DROPPED, Context, Entry, Format, Given, Item, Skipped
from vault.imports.records import Place
from vault.markdown import without_code
from vault.memories.models import Type

DAILY = re.compile(r"\d{4}-\d\d-\d\d")
COMMENT = re.compile(r"%%.*?%%", re.DOTALL)
INLINE_TAGS = regex.compile(r"(?<!\S)(?:#[\w/\-\p{Extended_Pictographic}\u200d\ufe0f]+)+")


class TextFormat(Format):
    largest = 2 * limits.CONTENT_BYTES  # room for properties, comments and CRLF

    def files_of(self, given: Given) -> list[File]:
        return given.notes

    def why_not(self, file: File) -> str:
        return "Not a Markdown file."

    def read(self, file: File, place: Place, context: Context) -> Iterator[list[Entry]]:
        try:
            text = file.text()
            if "\0" not in text and (exported := original.read(text)):
                yield [Item(file.path, exported, text, group=file.path.rpartition("/")[0])]
                return
            entries = list(self.entries(file.path, text.replace("\0", ""), context))
        except Unreadable as error:
            yield [Skipped(file.path, str(error))]
            return
        if "\0" in text and entries and isinstance(entries[0], Item):
            entries[0].warnings.append(NULS_DROPPED)
        yield entries

    def entries(self, path: str, text: str, context: Context) -> Iterator[Entry]:
        raise NotImplementedError


def with_aliases(metadata: dict[str, Any], *names: Any) -> dict[str, Any]:
    """So that links find the note by these names too."""
    aliases = [*metadata.get("aliases", []), *(name for name in names if name and isinstance(name, str))]
    return metadata | ({"aliases": list(dict.fromkeys(aliases))} if aliases else {})


def note(path: str, source: str, *, comments: bool = True) -> Item:
    """With `comments`, what stands between `%%` marks is left out."""
    warnings = []
    text = unix_lines(source)
    try:
        properties, body = front_matter.split(text)
    except front_matter.Broken as error:
        warnings.append(f"The front matter was kept as text, because {error}.")
        properties, body = {}, text
    if properties.get("generator") == "starkeep":
        raise Unreadable("A page of a Starkeep wiki. It is compiled from evidence, and is none itself.")
    # Built-in properties are known in any letter case.
    built_in = {"title", "type", "tags", "tag", "aliases", "alias", "date", "created"}
    properties = {key.lower() if key.lower() in built_in else key: value for key, value in properties.items()}

    body, prose = _without_comments(body) if comments else (body, without_code(body))
    stem = PurePosixPath(path).stem
    title = _text(properties.pop("title")) if _is_scalar(properties.get("title")) else ""
    title = title or stem
    if _is_scalar(properties.get("type")) and _text(properties["type"]).lower() in Type.values:
        kind = properties.pop("type")
    else:
        kind = Type.EPISODE if DAILY.fullmatch(stem) else Type.CONCEPT
    if aliases := _items(properties.pop("aliases", None)) + _items(properties.pop("alias", None)):
        properties["aliases"] = aliases
    fields = {
        "title": title,
        "content": body.strip("\n").rstrip() or title,
        "type": kind,
        "tags": _tags(properties, prose),
        "occurred_at": _date(properties, stem, warnings),
        "source_ref": path,
        "metadata": properties,
    }
    return Item(path, fields, source, group=path.rpartition("/")[0], warnings=warnings)


def _is_scalar(value: Any) -> bool:
    return isinstance(value, str | int | float)


def _text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _items(value: Any) -> list[str]:
    items = value if isinstance(value, list) else value.split(",") if isinstance(value, str) else [value]
    return [_text(item) for item in items if item not in (None, "")]


def _without_comments(body: str) -> tuple[str, str]:
    """The body, and the same with its code masked."""
    if "%%" not in body and "#" not in body:
        return body, body
    prose = without_code(body)
    edges = [0, *(edge for match in COMMENT.finditer(prose) for edge in match.span()), len(body)]
    kept = [slice(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return "".join(body[part] for part in kept), "".join(prose[part] for part in kept)


def _tags(properties: dict[str, Any], prose: str) -> list[str]:
    listed = _items(properties.pop("tags", None)) + _items(properties.pop("tag", None))
    inline = [name for run in INLINE_TAGS.findall(prose) for name in run.split("#") if not name.isdigit()]
    return [word for item in listed for word in item.split(" #")] + inline


def _date(properties: dict[str, Any], stem: str, warnings: list[str]) -> datetime | None:
    given = [(name, _text(properties[name]).strip("[]")) for name in ("date", "created") if properties.get(name)]
    for name, text in given + [("file name", stem)] * bool(DAILY.fullmatch(stem)):
        try:
            return dates.read(text)
        except ValueError as error:
            warnings.append(f"The {name} {text[:40]!r} {error}.")
    return None
