"""Markdown notes as Obsidian keeps them. Each file is one memory."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import PurePosixPath
from typing import Any

import regex

from vault import limits
from vault.errors import Invalid
from vault.imports import dates, front_matter
from vault.imports.files import File, Unreadable, clean_path
from vault.imports.formats.base import Item, Skipped
from vault.markdown import without_code
from vault.memories.models import Type
from vault.rest.fields import tag

SUFFIXES = (".md", ".markdown")
NOTE_BYTES = 2 * limits.CONTENT_BYTES  # room for properties, comments and CRLF
DAILY = re.compile(r"\d{4}-\d\d-\d\d")
COMMENT = re.compile(r"%%.*?%%", re.DOTALL)
INLINE_TAG = regex.compile(r"(?<!\S)#([\w/\-\p{Extended_Pictographic}\u200d\ufe0f]+)")
HIDDEN = re.compile(r"(.*?/)??(\.[^/]*|__MACOSX)(/|$)")


class Obsidian:
    name = "obsidian"

    def recognises(self, files: Sequence[File]) -> bool:
        return any(isinstance(entry, File) for entry in _sorted_out(files))

    def count(self, files: Sequence[File]) -> int:
        entries = _sorted_out(files)
        if sum(e.size for e in entries if isinstance(e, File) and e.size <= NOTE_BYTES) > limits.IMPORT_TEXT_BYTES:
            raise Invalid.field("file", "An import may have at most 1 GB of notes. Import it in parts.")
        return len(entries)

    def read(self, files: Sequence[File]) -> Iterator[Item | Skipped]:
        for entry in _sorted_out(files):
            try:
                yield _note(entry.path, entry.text(NOTE_BYTES)) if isinstance(entry, File) else entry
            except Unreadable as error:
                yield Skipped(entry.path, str(error))


def _sorted_out(files: Sequence[File]) -> list[File | Skipped]:
    templates = tuple(_template_folders(files))
    entries: list[File | Skipped] = []
    for file in files:
        path = file.path.lower()
        if hidden := HIDDEN.match(file.path):
            entries.append(Skipped(hidden[0], "Hidden."))
        elif path.startswith(templates):
            entries.append(Skipped(file.path, "A template."))
        elif path.endswith(".excalidraw.md"):
            entries.append(Skipped(file.path, "A drawing."))
        elif path.endswith(SUFFIXES) or file.open is None or (len(files) == 1 and path.endswith(".txt")):
            entries.append(file)
        else:
            entries.append(Skipped(file.path, "Not a Markdown file."))
    return list(dict.fromkeys(entries))


def _template_folders(files: Sequence[File]) -> Iterator[str]:
    for file in files:
        root, found, rest = file.path.partition(".obsidian/templates.json")
        if found and not rest:
            with suppress(Unreadable, ValueError, KeyError, TypeError, RecursionError):
                if folder := clean_path(json.loads(file.text(NOTE_BYTES))["folder"]):
                    yield f"{root}{folder}/".lower()


def _note(path: str, source: str) -> Item:
    warnings = ["NUL characters were dropped."] if "\0" in source else []
    source = source.replace("\0", "")
    text = re.sub(r"\r\n?", "\n", source)
    try:
        properties, body = front_matter.split(text)
    except front_matter.Broken as error:
        warnings.append(f"The front matter was kept as text, because {error}.")
        properties, body = {}, text
    # Built-in properties are known in any letter case.
    built_in = {"title", "type", "tags", "tag", "aliases", "alias", "date", "created"}
    properties = {key.lower() if key.lower() in built_in else key: value for key, value in properties.items()}

    body, prose = _without_comments(body)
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
        "tags": _tags(properties, prose, warnings),
        "occurred_at": _date(properties, stem, warnings),
        "source_ref": path,
        "metadata": properties,
    }
    return Item(path, fields, source, warnings)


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


def _tags(properties: dict[str, Any], prose: str, warnings: list[str]) -> list[str]:
    listed = _items(properties.pop("tags", None)) + _items(properties.pop("tag", None))
    inline = [name for name in INLINE_TAG.findall(prose) if not name.isdigit()]
    tags = list(
        dict.fromkeys(filter(None, (tag(word) for item in listed + inline for word in re.split(r",| #", item))))
    )
    kept = [name for name in tags if len(name) <= limits.TAG_CHARS][: limits.TAGS]
    if kept != tags:
        warnings.append(f"Some tags were left out: at most {limits.TAGS}, of {limits.TAG_CHARS} characters each.")
    return kept


def _date(properties: dict[str, Any], stem: str, warnings: list[str]) -> datetime | None:
    given = [(name, _text(properties[name]).strip("[]")) for name in ("date", "created") if properties.get(name)]
    for name, text in given + [("file name", stem)] * bool(DAILY.fullmatch(stem)):
        try:
            return dates.read(text)
        except ValueError as error:
            warnings.append(f"The {name} {text[:40]!r} {error}.")
    return None
