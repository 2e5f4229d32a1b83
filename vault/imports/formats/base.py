"""What a format is, and what it reads from a file."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from vault import limits
from vault.imports.files import File, Unreadable
from vault.imports.records import Place, records, shape_of

MARKDOWN = (".md", ".markdown")
HIDDEN = re.compile(r"(.*?/)??(?!\.claude/(?:rules/|claude\.md$))(\.[^/]*|__MACOSX)(/|$)", re.IGNORECASE)
NULS_DROPPED = "NUL characters were dropped."

type Context = dict[str, Any]  # what a format remembers from one record to the next, as JSON


@dataclass(frozen=True)
class Item:
    """One memory to be."""

    path: str  # names it in the report
    fields: dict[str, Any]  # as `MemoryInput` takes them, but `occurred_at` in any spelling
    source: str  # as it was written
    key: str = ""  # by which a later import knows it, if not by its path
    group: str = ""  # its folder, conversation or user, by which a preview can be sorted out
    warnings: list[str] = field(default_factory=list)
    place: tuple[float, float] | None = None  # of its star, as `vault.stars` measures
    earlier: list[dict[str, Any]] = field(default_factory=list)  # what differed in each former version, oldest first


@dataclass(frozen=True)
class Edge:
    """A connection between the items that have these keys."""

    path: str
    source: str
    target: str
    label: str | None


@dataclass(frozen=True)
class Extra:
    """Something that is not a memory, for the taker of its kind."""

    path: str
    kind: str
    key: str
    fields: dict[str, Any]  # as the taker takes them, but times in any spelling
    memories: list[str] = field(default_factory=list)  # the keys of the items that it links to
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Skipped:
    path: str
    reason: str


type Entry = Item | Edge | Extra | Skipped


class Given:
    """What was given to import, with what several formats need to know of it."""

    def __init__(self, files: Sequence[File]) -> None:
        self.files = files
        self.visible = [file for file in files if not HIDDEN.match(file.path)]
        self.alone = len(self.visible) == 1
        suffixes = (*MARKDOWN, ".txt") if self.alone else MARKDOWN
        self.notes = [file for file in self.visible if file.path.lower().endswith(suffixes)]
        self.is_obsidian = any(file.path.startswith(".obsidian/") or "/.obsidian/" in file.path for file in files)

    @cached_property
    def data(self) -> list[File]:
        """The files that may be JSON."""
        if self.alone and not self.visible[0].path.lower().endswith(MARKDOWN):
            return self.visible
        return [file for file in self.visible if file.path.lower().endswith((".json", ".jsonl", ".ndjson"))]

    @cached_property
    def shapes(self) -> dict[File, set[str]]:
        return {file: shape_of(file) for file in self.data}


class Format:
    name: str
    own_ids = False  # its keys are unique the world over, so the name of the source does not count
    largest = limits.IMPORT_TEXT_BYTES

    def files_of(self, given: Given) -> list[File]:
        """Those that it can read."""
        raise NotImplementedError

    def recognises(self, given: Given) -> bool:
        """Asked only if it can read some of them."""
        return True

    def why_not(self, file: File) -> str:
        return "Holds nothing that this format imports."

    def prepared(self, wanted: list[File]) -> list[File]:
        """The files to keep, and then to `read`."""
        return wanted

    def survey(self, given: Given) -> Context:
        return {}

    def read(self, file: File, place: Place, context: Context) -> Iterator[list[Entry]]:
        """The entries of each record from `place` on. A format that does not move `place` gives one list a file."""
        raise NotImplementedError

    def merged(self, earlier: dict[str, Any], later: dict[str, Any]) -> dict[str, Any] | None:
        """The fields of an item that comes twice, or None if the second has to be skipped."""
        return earlier if earlier == later else None


class JsonFormat(Format):
    own_ids = True
    signs: tuple[str, ...] = ()  # any one of these in `shape_of` marks a file of its own
    sections = True

    def files_of(self, given: Given) -> list[File]:
        return [file for file, shape in given.shapes.items() if shape.intersection(self.signs)]

    def recognises(self, given: Given) -> bool:
        """An export that lies among someone's notes is not what they came to import."""
        weight = sum(file.size for file in self.files_of(given))
        return not given.is_obsidian and weight >= sum(file.size for file in given.notes)

    def read(self, file: File, place: Place, context: Context) -> Iterator[list[Entry]]:
        for section, record in self.records(file, place):
            path = f"{file.path}#{place.number}"
            if isinstance(record, Unreadable):
                yield [Skipped(path, str(record))]
                continue
            try:
                yield list(self.entries(path, section, record, context))
            except KeyError as error:
                yield [Skipped(path, f"The record has no {error}.")]
            except (TypeError, AttributeError, ValueError, RecursionError):
                yield [Skipped(path, f"The record is not in the {self.name} format.")]

    def records(self, file: File, place: Place) -> Iterator[tuple[str, Any]]:
        return records(file, place, sections=self.sections)

    def entries(self, path: str, section: str, record: Any, context: Context) -> Iterator[Entry]:
        raise NotImplementedError


def as_written(record: Any) -> str:
    return json.dumps(record, ensure_ascii=False)


def id_of(record: dict[str, Any], name: str = "id") -> str:
    if not isinstance(record.get(name), str | int | float) or record[name] == "":
        raise KeyError(name)
    return str(record[name]).removesuffix(".0") if isinstance(record[name], float) else str(record[name])


def present(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}
