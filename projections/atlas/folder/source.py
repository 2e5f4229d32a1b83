"""The Atlas over an Ouroboros data folder."""

from collections import defaultdict
from dataclasses import replace
from itertools import islice
from pathlib import Path

from projections.atlas import bounds
from projections.atlas.blocks import block, label, whole
from projections.atlas.errors import NoEvent, NoSource, bad_cursor
from projections.atlas.folder import layout, records
from projections.atlas.folder.edges import Edges
from projections.atlas.folder.events import events
from projections.atlas.folder.folder import Folder
from projections.atlas.folder.layout import Document
from projections.atlas.folder.reading import UNREADABLE, Budget
from projections.atlas.folder.tree import Disk, Stat, Tree
from projections.atlas.source import (
    Block,
    Entry,
    Event,
    Graph,
    Node,
    Outline,
    Page,
    Position,
    Provenance,
    Shelf,
    Source,
    revision_of,
)
from projections.atlas.text import Hit, Needle
from vault.text import digest

SEARCHED_FILES = 200
DEEPEST_HIT = 10_000
GRAPH_STORES = 60


class FolderSource(Source):
    withheld = layout.WITHHELD

    def __init__(self, tree: Tree) -> None:
        super().__init__()
        self.folder = Folder(tree, Budget(), self.gaps)
        self._lists = False  # whether the answer depends on which documents exist

    @classmethod
    def at(cls, root: Path) -> "FolderSource":
        return cls(Disk(root))

    def revision(self) -> str:
        return self.folder.revision(with_names=self._lists)

    def outline(self, project: str | None) -> Outline:
        families = defaultdict(list)
        for each in self._catalogued(project, None):
            families[each.family].append(each)
        shelves = [
            Shelf(family, len(found), [self._entry(each) for each in found[: bounds.SHELF_ENTRIES]])
            for family, found in families.items()
        ]
        return Outline(shelves, sorted({each.project for each in self.folder.documents.values()} - {""}))

    def catalog(self, project: str | None, family: str | None, start: Position, limit: int) -> Page[Entry]:
        page = Page.of(self._catalogued(project, family), start, limit)
        return Page([self._entry(each) for each in page.items], page.next)

    def document(self, id: str) -> tuple[Entry, str]:
        text = self.folder.whole_text(found := self.folder.find(id))
        return self._entry(found), text

    def history(self, id: str, start: Position, limit: int) -> tuple[Entry, Page[Event]]:
        every = self._events(found := self.folder.find(id))
        return self._entry(found), Page.of(every, start, limit)

    def event(self, id: str, event_id: str) -> Event:
        for each in self._events(self.folder.find(id)):
            if each.event_id == event_id:
                return each
        raise NoEvent

    def search(self, needle: Needle, project: str | None, start: Position, limit: int) -> Page[tuple[Node, Hit]]:
        if start.offset > DEEPEST_HIT:
            raise bad_cursor(f"Search goes no deeper than {DEEPEST_HIT:,} hits. Narrow it.")
        found = self._within(project)
        self.gaps.add("search", "file_scan_limit", len(found) - SEARCHED_FILES)
        found = found[:SEARCHED_FILES]
        self.gaps.add("search", "byte_scan_limit", self.folder.take(each.path for each in found))
        texts: list[tuple[Node, str]] = [(each, self.folder.text_or_gap(each)) for each in found]
        hits = ((each, hit) for each, text in texts for hit in needle.hits(text))
        page = Page.of(list(islice(hits, start.offset + limit + 1)), start, limit)
        if page.next and page.next.offset > DEEPEST_HIT:
            self.gaps.add("search", "page_limit_reached")
            return replace(page, next=None)
        return page

    def graph(self, id: str) -> Graph:
        folder, every = self.folder, self._within(None)
        text = folder.whole_text(focus := folder.find(id))
        stores = [
            path for path in dict.fromkeys(s for each in (focus, *every) for s in each.stores) if folder.exists(path)
        ]
        self.gaps.add("graph", "scan_limit", len(stores) - GRAPH_STORES)
        # The stores come first, since the focus's own edges are in them. A journal is a store, so it obeys that bound.
        unscanned = set(stores[GRAPH_STORES:])
        paths = [*stores[:GRAPH_STORES], *(each.path for each in every if each.path not in unscanned)]
        self.gaps.add("graph", "revision_scan_limit", folder.take(paths))
        folder.take(path for each in every for path in each.stores if not folder.exists(path))  # one may come back
        graph = Graph(self._entry(focus))
        Edges(folder).fill(graph, focus, text)
        return graph

    def dialogue(self, id: str | None, start: Position, limit: int) -> tuple[Page[Block], Provenance]:
        if id not in (None, "dialogue"):
            raise NoSource
        self.folder.require(layout.DIALOGUE, layout.DIALOGUE_META)
        rows = self.folder.rows_of(layout.DIALOGUE)
        sound = [row for row in rows if isinstance(row.values.get("content"), str)]
        self.gaps.add(Path(layout.DIALOGUE).name, records.MALFORMED_RECORD, len(rows) - len(sound))
        page = Page.of(sound, start, limit)
        blocks = [
            block(digest(row.index, row.values)[:20], row.values["content"], row.values, "unknown")
            for row in page.items
        ]
        return Page(blocks, page.next), self._provenance()

    def _provenance(self) -> Provenance:
        file = self.folder.files[layout.DIALOGUE_META]
        if file.data is None:
            return Provenance(reason=UNREADABLE if file.error else "missing")
        try:
            meta = records.record(records.parsed(file.data))
        except records.Malformed:
            return Provenance(reason=records.MALFORMED)
        signature = None
        if isinstance(given := meta.get("chat_log_signature"), dict):
            signature = {"first_line_sha256": label(given.get("first_line_sha256")), "size": whole(given.get("size"))}
        offset, at = whole(meta.get("last_consolidated_offset")), label(meta.get("last_consolidated_at"))
        return Provenance(True, None, offset, at, signature)

    def _within(self, project: str | None) -> list[Document]:
        self._lists = True
        return [each for each in self.folder.documents.values() if project in (None, each.project)]

    def _catalogued(self, project: str | None, family: str | None) -> list[Document]:
        found = [each for each in self._within(project) if family in (None, each.family)]
        self.gaps.add("catalog", "revision_scan_limit", self.folder.take(each.path for each in found))
        for each in found:
            self.folder.text_or_gap(each)
        return found

    def _events(self, document: Document) -> list[Event]:
        self.folder.require(document.path, *document.stores)
        if self._history(document) == "unavailable":
            self.gaps[document.id, "history_unavailable"] = 1
        every, most = [e for row in self.folder.rows(document) for e in events(document, row)], Budget.records
        if len(every) > most:
            self.gaps["history", "record_limit"] = len(every) - most
        return every[:most]

    def _history(self, document: Document) -> str:
        if not any(map(self.folder.exists, document.stores)):
            return "unavailable" if document.stores else "none"
        return "activity" if document.path in document.stores or document.id == layout.BACKLOG else "mixed"

    def _entry(self, document: Document) -> Entry:
        found, (text, error) = self.folder.stat(document.path), self.folder.text(document)
        return Entry(
            *(document.id, document.title, document.family, document.nature, document.project, document.path),
            media_type=document.media_type,
            bytes=found.size if isinstance(found, Stat) else None,
            modified_ns=found.modified_ns if isinstance(found, Stat) else None,
            revision=None if text is None else revision_of(document.id, text.encode()),
            history=self._history(document),
            read_error=error,
            compare_supported=document.id != layout.BACKLOG,
        )
