"""The edges that a folder proves. A target is looked up in the catalog, and never opened."""

import posixpath
from functools import partial

from projections.atlas import bounds, links
from projections.atlas.folder import layout
from projections.atlas.folder.events import path_read, task_of
from projections.atlas.folder.folder import Folder
from projections.atlas.folder.layout import Document
from projections.atlas.links import Link
from projections.atlas.source import MARKDOWN, Edge, Graph, Proof
from vault.connections.syntax import ATTACHMENT


class Edges:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.by_path = {each.path: each for each in folder.documents.values()}

    def resolve(self, source: Document, link: Link) -> Document | None:
        if found := self.folder.documents.get(_as_id(link)):
            return found
        if (path := link.path_from(source.path)) is None:
            return None
        return self.by_path.get(path) or (self.by_path.get(f"{path}.md") if link.kind == Proof.WIKI_LINK else None)

    def fill(self, graph: Graph, focus: Document, text: str) -> None:
        written = links.written(text if focus.media_type == MARKDOWN else "")
        links.follow(graph, written, partial(self.resolve, focus), partial(_dangles, focus))
        graph.edges += self._reads(focus)
        tasks = self._tasks(focus)
        for other in self.folder.documents.values():
            if other is not focus:
                graph.backlinks += self._links_to(focus, other, len(graph.backlinks))
                graph.backlinks += [edge for edge in self._reads(other) if edge.target is focus]
                if shared := tasks & self._tasks(other):
                    graph.edges.append(links.shared_task(focus, other, min(shared)))

    def _links_to(self, focus: Document, other: Document, found: int) -> list[Edge]:
        text, name = self.folder.text_or_gap(other), posixpath.basename(focus.path).removesuffix(".md")
        if other.media_type != MARKDOWN or not any(sign in text for sign in (name, focus.id, "%")):
            return []
        if found > bounds.EDGES:  # more than a reply can hold
            self.folder.gaps.add("graph", "backlink_scan_limit")
            return []
        return [link.edge(other, focus) for link in links.written(text) if self.resolve(other, link) is focus]

    def _reads(self, source: Document) -> list[Edge]:
        return [
            Edge(source, target, Proof.JOURNAL, "Journal read reference", f"source_ref.read: {target.path}")
            for row in self.folder.rows(source)
            if (path := path_read(row)) and (target := self.by_path.get(posixpath.normpath(path)))
        ]

    def _tasks(self, document: Document) -> set[str]:
        return set(filter(None, map(task_of, self.folder.rows(document))))


def _as_id(link: Link) -> str:
    return link.target.partition("#")[0].strip() if link.kind == Proof.WIKI_LINK else link.target


def _dangles(source: Document, link: Link) -> bool:
    """It names a page that could be written. A web address, an attachment or a withheld file is no such thing."""
    if layout.named(_as_id(link)):
        return True
    path = link.path_from(source.path)
    if path is None or layout.is_secret(path) or path.endswith(layout.DERIVED) or ATTACHMENT.search(path.lower()):
        return False
    return path.endswith(".md") or (link.kind == Proof.WIKI_LINK and not path.endswith((".json", ".jsonl")))
