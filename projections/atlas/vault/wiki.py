"""The wiki's pages as documents. They are compiled on each read, so a list of them has no sizes or revisions."""

import re
from collections.abc import Iterator
from dataclasses import replace

from governance.claims.models import Claim
from projections.atlas import links
from projections.atlas.errors import NoSource
from projections.atlas.source import Entry, Gaps, Graph, Nature, Node, revision_of
from projections.atlas.text import Needle
from projections.atlas.vault.canon import Canon
from projections.atlas.vault.memories import Memories
from projections.atlas.vault.shelf import UUID, Shelf
from projections.wiki.reading import list_pages, page_markdown
from vault.tenancy.actor import Actor
from vault.text import fold

CITED = re.compile(rf"^/vaults/[^/]+/(?:canon|memories)/({UUID.pattern})/")
IN_PROJECT = "?"  # no page's path holds it


class Wiki(Shelf):
    prefix = "wiki"
    families = ("wiki",)

    def __init__(self, actor: Actor, gaps: Gaps) -> None:
        super().__init__(actor, gaps)
        self._listed: dict[str, dict[str, Entry]] = {}
        self._texts: dict[str, str] = {}

    def counts(self, project: str | None) -> dict[tuple[str, str], int]:
        count = len(self._pages(project))
        return {(project or "", self.prefix): count} if count else {}

    def entries(self, project: str | None, family: str | None, before: int, limit: int) -> list[tuple[int, Entry]]:
        pages = self._pages(project).values()
        keyed = zip(range(len(pages), 0, -1), pages, strict=True)
        return [(key, entry) for key, entry in keyed if not before or key < before][:limit]

    def entry(self, id: str) -> Entry:
        data = self.text(id).encode()
        return replace(self._find(id), bytes=len(data), revision=revision_of(id, data))

    def text(self, id: str) -> str:
        if id not in self._texts:
            entry = self._find(id)
            self._texts[id] = page_markdown(self.actor, entry.path or "", entry.project or None)
        return self._texts[id]

    def holding(self, needle: Needle, project: str | None, before: int, limit: int) -> Iterator[tuple[int, Node, str]]:
        """It repeats canon and claims that quote memories, and those are searched."""
        self.gaps.add(self.prefix, "derived_excluded", int(Claim.objects.readable_by(self.actor).exists()))
        return iter(())

    def connect(self, graph: Graph) -> None:
        focus = graph.focus
        pages = self._pages(focus.project)
        written = list(links.written(self.text(focus.id)))
        cited = {link.target: match[1] for link in written if (match := CITED.search(link.target))}
        nodes = {
            node.id.partition(":")[2]: node
            for shelf in (Canon(self.actor, self.gaps), Memories(self.actor, self.gaps))
            for node in shelf.nodes(shelf.rows().filter(uuid__in=list(cited.values()))).values()
        }

        def resolve(link: links.Link) -> Node | None:
            return nodes.get(cited.get(link.target, "")) or pages.get(link.path_from(focus.path or "") or "")

        links.follow(graph, written, resolve, lambda link: False)
        self.gaps.add(focus.id, "backlinks_not_scanned")

    def _find(self, id: str) -> Entry:
        path, _, project = id.partition(":")[2].partition(IN_PROJECT)
        found = self._pages(fold(project)).get(path) if self.actor.reaches(project) else None
        if found is None or found.id != id:
            raise NoSource
        return found

    def _pages(self, project: str | None) -> dict[str, Entry]:
        """By path. A wiki with only its index and log has nothing to show."""
        if (project := project or "") not in self._listed:
            pages, ending = list_pages(self.actor, project or None), project and IN_PROJECT + project
            self._listed[project] = {
                page.path: Entry(f"wiki:{page.path}{ending}", page.title, "wiki", Nature.GENERATED, project, page.path)
                for page in (pages if any(page.statements for page in pages) else ())
            }
        return self._listed[project]
