"""The wiki's pages as documents. They are compiled on each read, so a list of them has no sizes or revisions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from django.db.models import Q

from projections.atlas import links
from projections.atlas.errors import NoSource
from projections.atlas.source import Entry, Gaps, Graph, Nature, Node, revision_of
from projections.atlas.text import Needle
from projections.atlas.vault.canon import Canon
from projections.atlas.vault.memories import Memories
from projections.atlas.vault.shelf import UUID, Shelf
from projections.compiler.view import View
from projections.wiki.reading import files, list_pages, page_markdown
from projections.wiki.statements import stated
from vault.tenancy.actor import Actor
from vault.text import fold

CITED = re.compile(rf"^/vaults/[^/]+/(?:canon|memories)/({UUID.pattern})/")
IN_PROJECT = "?"  # no page's path holds it
PAGE_BITS = 32  # of a key; the rest is its project's


class Apart(View):
    """Global memory alone, or one project alone. Elsewhere a wiki mixes them."""

    def in_project(self, field: str) -> Q:
        return Q(**{field: self.project})


class Wiki(Shelf):
    prefix = "wiki"
    families = ("wiki",)

    def __init__(self, actor: Actor, gaps: Gaps) -> None:
        super().__init__(actor, gaps)
        self._listed: dict[str, dict[str, Entry]] = {}
        self._texts: dict[str, str] = {}

    def counts(self, project: str | None) -> dict[tuple[str, str], int]:
        places = self._projects()
        return {(each, self.prefix): len(self._pages(each)) if project in (None, each) else 0 for each in places}

    def entries(self, project: str | None, family: str | None, before: int, limit: int) -> list[tuple[int, Entry]]:
        return list(islice(self._keyed(project, before), limit))

    def entry(self, id: str) -> Entry:
        data = self.text(id).encode()
        return replace(self._find(id), bytes=len(data), revision=revision_of(id, data))

    def text(self, id: str) -> str:
        if id not in self._texts:
            entry = self._find(id)
            self._texts[id] = page_markdown(Apart.of(self.actor, entry.project), entry.path or "")
        return self._texts[id]

    def holding(self, needle: Needle, project: str | None, before: int, limit: int) -> Iterator[tuple[int, Node, str]]:
        """SQL does not have the pages, so all are given. A project's are compiled only if the search gets that far."""
        for place, keyed in groupby(self._keyed(project, before), lambda pair: pair[1].project):
            texts = {file.path: file.content for file in files(Apart.of(self.actor, place), "")}
            for key, entry in keyed:
                yield key, entry, texts.get(entry.path or "", "")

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

    def _projects(self) -> list[str]:
        return sorted(stated(View.of(self.actor)).values_list("slot__name__project", flat=True).order_by().distinct())

    def _keyed(self, project: str | None, before: int) -> Iterator[tuple[int, Entry]]:
        places = self._projects() if project is None else [project]
        for number, place in enumerate(places):
            floor = (len(places) - number) << PAGE_BITS
            pages = self._pages(place) if not before or floor < before else {}
            keyed = zip(range(floor + len(pages), floor, -1), pages.values(), strict=True)
            yield from ((key, entry) for key, entry in keyed if not before or key < before)

    def _pages(self, project: str) -> dict[str, Entry]:
        """By path. A wiki with only its index and log has nothing to show."""
        if project not in self._listed:
            pages, ending = list_pages(Apart.of(self.actor, project)), project and IN_PROJECT + project
            self._listed[project] = {
                page.path: Entry(f"wiki:{page.path}{ending}", page.title, "wiki", Nature.GENERATED, project, page.path)
                for page in (pages if any(page.statements for page in pages) else ())
            }
        return self._listed[project]
