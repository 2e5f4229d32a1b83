"""What the Atlas asks of a vault or a folder. A source serves one request, and changes nothing."""

import hashlib
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from projections.atlas import bounds
from projections.atlas.text import Hit, Needle

MARKDOWN, JSON, NDJSON = "text/markdown", "application/json", "application/x-ndjson"


class Nature(StrEnum):
    AUTHORED = "authored"
    GENERATED = "generated"
    SUMMARY = "summary"
    LOSSY = "lossy"
    LEGACY = "legacy"
    CANON = "canon"
    EVIDENCE = "evidence"


class Representation(StrEnum):
    SNAPSHOT = "snapshot"
    DIGEST = "digest_preview"
    ACTIVITY = "activity"


class Proof(StrEnum):
    MARKDOWN_LINK = "markdown_link"
    WIKI_LINK = "wiki_link"
    JOURNAL = "journal_source_ref"
    TASK = "shared_task_id"
    MANUAL = "manual_connection"
    QUOTE = "quoted_evidence"


class Position(NamedTuple):
    """Where a page starts. A list that is held whole uses only `offset`."""

    shelf: int = 0
    key: int = 0
    offset: int = 0


@dataclass(frozen=True)
class Page[T]:
    items: list[T]
    next: Position | None

    @classmethod
    def of(cls, every: list[T], start: Position, limit: int) -> "Page[T]":
        end = start.offset + limit
        return cls(every[start.offset : end], Position(offset=end) if len(every) > end else None)


@dataclass(frozen=True)
class Node:
    id: str
    title: str
    family: str
    nature: Nature
    project: str = ""


@dataclass(frozen=True)
class Entry(Node):
    path: str | None = None
    media_type: str = MARKDOWN
    bytes: int | None = None
    modified_ns: int | None = None
    revision: str | None = None
    history: str = "none"
    read_error: str | None = None
    compare_supported: bool = True


@dataclass(frozen=True)
class Shelf:
    family: str
    count: int
    first: list[Entry]


@dataclass(frozen=True)
class Outline:
    shelves: list[Shelf]
    projects: list[str]


@dataclass(frozen=True)
class Event:
    event_id: str
    ts: str | None
    kind: str
    representation: Representation
    summary: str
    fields: dict[str, Any]
    text: str | None = None  # a snapshot's, which a timeline need not load


@dataclass(frozen=True)
class Edge:
    source: Node
    target: Node
    kind: Proof
    basis: str
    excerpt: str


@dataclass(frozen=True)
class Dangling:
    target: str
    kind: Proof
    excerpt: str


@dataclass
class Graph:
    focus: Entry
    edges: list[Edge] = field(default_factory=list)
    backlinks: list[Edge] = field(default_factory=list)
    dangling: list[Dangling] = field(default_factory=list)
    leads: dict[tuple[Proof, str], str] = field(default_factory=dict)  # the id for each link, as it is written


@dataclass(frozen=True)
class Block:
    block_id: str
    ts: str | None
    type: str
    content: str
    content_bytes: int
    range: str | None = None
    message_count: int | None = None
    gap_id: str | None = None
    speaker: str | None = None

    @property
    def truncated(self) -> bool:
        return self.content_bytes > bounds.BLOCK_BYTES


@dataclass(frozen=True)
class Provenance:
    """Why a dialogue stops where it does."""

    available: bool = False
    reason: str | None = None
    last_consolidated_offset: int | None = None
    last_consolidated_at: str | None = None
    chat_log_signature: dict[str, Any] | None = None


class Gaps(Counter[tuple[str, str]]):
    """All that was skipped, by scope and reason."""

    def add(self, scope: str, reason: str, count: int = 1) -> None:
        if count > 0:
            self[scope, reason] += count

    def listed(self) -> list[dict[str, Any]]:
        rows = sorted(self.items())
        if len(rows) > bounds.GAP_CATEGORIES:
            kept = bounds.GAP_CATEGORIES - 1
            rows[kept:] = [(("response", "gap_category_limit"), len(rows) - kept)]
        return [{"scope": scope, "reason": reason, "count": count} for (scope, reason), count in sorted(rows)]


def revision_of(id: str, data: bytes) -> str:
    return hashlib.sha256(id.encode() + b"\0" + data).hexdigest()


class Source(ABC):
    """A `project` of None is everything, and "" is global memory."""

    withheld: tuple[tuple[str, str], ...]  # what, and why
    pins_cursors = True

    def __init__(self) -> None:
        self.gaps = Gaps()

    @abstractmethod
    def revision(self) -> str:
        """Covers all that has been read. Raises `Drift` if that has changed meanwhile."""

    @abstractmethod
    def outline(self, project: str | None) -> Outline: ...

    @abstractmethod
    def catalog(self, project: str | None, family: str | None, start: Position, limit: int) -> Page[Entry]: ...

    @abstractmethod
    def document(self, id: str) -> tuple[Entry, str]: ...

    @abstractmethod
    def history(self, id: str, start: Position, limit: int) -> tuple[Entry, Page[Event]]: ...

    @abstractmethod
    def event(self, id: str, event_id: str) -> Event:
        """With its text, if it has any."""

    @abstractmethod
    def search(self, needle: Needle, project: str | None, start: Position, limit: int) -> Page[tuple[Node, Hit]]: ...

    @abstractmethod
    def graph(self, id: str) -> Graph: ...

    @abstractmethod
    def dialogue(self, id: str | None, start: Position, limit: int) -> tuple[Page[Block], Provenance]: ...
