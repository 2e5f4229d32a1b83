"""The memories that an Ouroboros folder makes: one for each page, block of dialogue, reflection and milestone."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from projections.atlas import links
from projections.atlas.blocks import block
from projections.atlas.folder import layout
from projections.atlas.folder.edges import Edges
from projections.atlas.folder.events import POINTER, events
from projections.atlas.folder.folder import Folder
from projections.atlas.folder.layout import Document
from projections.atlas.folder.records import Row
from projections.atlas.source import MARKDOWN, Event, Proof, Representation
from vault import limits
from vault.imports.files import NOT_UTF8
from vault.imports.formats.base import Edge, Entry, Item, Skipped, as_written, present
from vault.memories.models import derived_title
from vault.text import digest

THREAD = "Ouroboros dialogue"
TYPES = {
    "identity": "core",
    "knowledge": "concept",
    "project_knowledge": "concept",
    "world": "fact",
    "registry": "fact",
}
REVISIONS, REVISION_BYTES = 1000, 16 * 2**20  # of one page
REASONS = {
    "invalid_utf8": NOT_UTF8,
    "unreadable": "A symbolic link or special file, or one that cannot be read.",
    "file_too_large": "Larger than 64 MB.",
    "line_too_large": "A line is longer than 8 MB.",
    "record_scan_limit": "Past the first 200,000 records.",
    "malformed_json": "Not valid JSON.",
    "malformed_array": "Not a JSON array.",
    "malformed_record": "Not a JSON object of ordinary values.",
}


class Items:
    def __init__(self, folder: Folder) -> None:
        self.folder, self.edges = folder, Edges(folder)

    def __iter__(self) -> Iterator[Entry]:
        for document in self.folder.documents.values():
            if document.media_type == MARKDOWN:
                yield from self._page(document)
            else:
                yield from (entry for row in self.folder.rows_of(document.path) for entry in _record(document, row))
        yield from self._orphans()
        for (scope, reason), count in self.folder.gaps.items():
            if reason in REASONS:
                yield Skipped(scope, REASONS[reason] + f" {count} records were left out." * (count > 1))

    def _orphans(self) -> Iterator[Skipped]:
        topics = defaultdict(set)
        for document in self.folder.documents.values():
            for store in document.stores:
                topics[store].add(document.topic)
        for store in (store for store in topics if store.endswith(layout.TOPIC_STORES)):
            for topic, rows in self.folder.by_topic(store).items():
                if topic not in topics[store]:
                    yield Skipped(f"{store}#{rows[0].index + 1}", "The history of a topic that has no page here.")

    def _page(self, document: Document) -> Iterator[Entry]:
        text, error = self.folder.text(document)
        if text is None:
            yield Skipped(document.path, REASONS[error or "unreadable"])
            return
        text = text.removeprefix("\ufeff")
        history = [event for row in self.folder.rows(document) for event in events(document, row)]
        versions, warnings = _versions(history), []
        last = versions.pop() if versions and _same(versions[-1].text or "", text) else None
        kept = _within_bounds(versions)
        if len(kept) < len(versions):
            warnings.append(f"{len(versions) - len(kept)} snapshots were left out: they are too large or too many.")
        if any(event.representation == Representation.DIGEST for event in history):
            warnings.append("Some of its history holds only digests, which make no revision.")
        earlier = [_version(document, event.text or "", event) for event in kept]
        fields = _placed(document) | {"title": document.title, "type": TYPES.get(document.family, "episode")}
        fields |= _version(document, text, last)
        yield Item(document.path, fields, text, document.id, document.project or "global", warnings, earlier=earlier)
        yield from self._links_by_id(document, text)
        yield from _retired_blocks(document, history, text)

    def _links_by_id(self, document: Document, text: str) -> Iterator[Edge]:
        """To a vault, `[a](knowledge:a)` looks like a web address."""
        for link in links.written(text):
            target = self.folder.documents.get(link.target)
            if link.kind == Proof.MARKDOWN_LINK and ":" in link.target and target and target.media_type == MARKDOWN:
                yield Edge(document.path, document.id, target.id, "links_to")


def _placed(document: Document) -> dict[str, Any]:
    return present(source_ref=document.path, project=document.project)


def _same(one: str, other: str) -> bool:
    return one.splitlines() == other.splitlines()


def _versions(history: list[Event]) -> list[Event]:
    """Each text that the page has had. One row's `new` is the next row's `old`."""
    whole = [event for event in history if event.fields.get("snapshot_scope") == "document" and event.text]
    if all(event.ts for event in whole):  # two stores may hold one topic's
        whole.sort(key=lambda event: event.ts or "")
    return [next(same) for _, same in groupby(whole, key=lambda event: event.text)]


def _within_bounds(versions: list[Event]) -> list[Event]:
    kept, room = [], REVISION_BYTES
    for event in reversed(versions[-REVISIONS:]):
        if (size := len((event.text or "").encode())) <= min(room, limits.CONTENT_BYTES):
            kept.append(event)
            room -= size
    return kept[::-1]


def _version(document: Document, text: str, event: Event | None) -> dict[str, Any]:
    """A row's time and task are those of its new text. It does not say when the old one was written."""
    at, task = (event.ts, event.fields.get("task_id")) if event and event.event_id.endswith("-new") else (None, None)
    metadata = present(aliases=[document.id], nature=document.nature, task_id=task)
    return {"content": text, "occurred_at": at, "metadata": metadata}


def _retired_blocks(document: Document, history: list[Event], page: str) -> Iterator[Item]:
    """A block is no version of the scratchpad, so one that has left it is a memory of its own."""
    seen = set()
    for event in history:
        if event.fields.get("snapshot_scope") == "block" and (text := event.text) and text not in seen:
            seen.add(text)
            if text.strip() not in page.replace("\r\n", "\n"):
                fields = {"content": text, "occurred_at": event.ts, "tags": ["scratchpad"]}
                yield Item(f"{document.path}#{event.event_id}", fields, text, digest(document.id, text), "global")


def _record(document: Document, row: Row) -> Iterator[Entry]:
    values, path = row.values, f"{document.path}#{row.index + 1}"
    if values.get("type") == POINTER:
        yield Skipped(path, "Only points to a project's reflection, which is imported from the project.")
        return
    name = {"dialogue": "content", "project_journal": "text"}.get(document.family, "reflection")
    if not isinstance(text := values.get(name), str) or not text.strip():
        yield Skipped(path, f"The record has no {name}.")
        return
    metadata = {
        key: value for key, value in values.items() if key not in (name, "ts") and isinstance(value, str | int | float)
    }
    fields = _placed(document) | {"content": text, "occurred_at": values.get("ts"), "metadata": metadata}
    if document.path == layout.DIALOGUE:
        fields["thread"], metadata["type"] = THREAD, block("", text, values, "unknown").type
        fields["title"] = derived_title(text.lstrip("# "))
    elif isinstance(goal := values.get("goal"), str) and goal.strip():
        fields["title"] = goal.strip().partition("\n")[0][: limits.TITLE_CHARS]
    key = digest(document.id, values.get("ts"), values.get("task_id"), text)
    yield Item(path, fields, as_written(values), key, document.project or "global")
