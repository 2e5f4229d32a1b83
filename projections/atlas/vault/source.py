"""The Atlas over a vault, under the reader's rights."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from django.db.models import Count, Max, Q
from django.utils import timezone

from governance.canon.models import Period
from governance.summaries.models import Summary
from projections.atlas import bounds
from projections.atlas.errors import NoSource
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
)
from projections.atlas.text import Hit, Needle
from projections.atlas.vault import shelf
from projections.atlas.vault.agents import Agents
from projections.atlas.vault.canon import Canon
from projections.atlas.vault.edges import Edges
from projections.atlas.vault.memories import Memories
from projections.atlas.vault.threads import Described, Threads, Undescribed
from projections.atlas.vault.wiki import Wiki
from vault.memories.models import Memory
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Vault
from vault.text import digest, fold

WITHHELD = (
    ("Journal and mail", "They are private to their writers, and are not memory."),
    ("Trash", "It was deleted or has expired, and agents no longer find it."),
    ("Quarantined text", "Screening holds it for a curator, in the console."),
    ("Suggested connections and title mentions", "They are guesses, and the Atlas draws only what it can prove."),
)
LIMITED = ("Other projects", "Your access is limited to named projects.")
OTHERS_AGENTS = ("Other people's agents", "Only an agent's sponsor and the vault's curators see its activity.")
CANON_ONLY = ("Memories", "This agent is limited to canon.")


class VaultSource(Source):
    def __init__(self, actor: Actor, *, pins_cursors: bool = True) -> None:
        """Its cursors are keysets, so they stay sound if they are not pinned."""
        super().__init__()
        actor.require(Right.READ)
        # The wiki stops at the actor's head, which was read before this request's snapshot began.
        actor = replace(actor, vault=Vault.objects.get(pk=actor.vault.pk))
        self.actor, self.pins_cursors = actor, pins_cursors
        self.withheld = (
            *WITHHELD,
            *[LIMITED] * (actor.projects is not None),
            *[OTHERS_AGENTS] * (not actor.can(Right.CURATE) or actor.projects is not None),
            *[CANON_ONLY] * actor.identity.canon_only,
        )
        self.shelves: list[shelf.Shelf] = [
            kind(actor, self.gaps) for kind in (Canon, Memories, Described, Undescribed, Agents, Wiki)
        ]

    def revision(self) -> str:
        """The log's head, and what changes with no event: rights, summaries, and what time alone ends or begins."""
        actor, now = self.actor, timezone.now()
        summaries = Summary.objects.aggregate(count=Count("pk"), last=Max("pk"))
        expiries = Memory.objects.filter(expires_at__lte=now).order_by("-expires_at").values_list("expires_at")
        turned = Period.objects.aggregate(
            begun=Count("pk", Q(valid__startswith__lte=now)), ended=Count("pk", Q(valid__endswith__lte=now))
        )
        reach = (actor.identity.uuid, sorted(actor.rights), actor.projects and sorted(actor.projects))
        return digest(actor.vault.head, reach, summaries, expiries.first(), turned)

    def outline(self, project: str | None) -> Outline:
        key, counts = self._key(project), Counter[tuple[str, str]]()
        for each in self.shelves:
            counts.update(each.counts(key))
        totals = Counter[str]()
        for (place, family), count in counts.items():
            totals[family] += count if key in (None, place) else 0
        shelves = [
            Shelf(
                family, count, self.catalog(project, family, Position(), min(count, bounds.SHELF_ENTRIES), False).items
            )
            for family, count in sorted((+totals).items())
        ]
        return Outline(shelves, sorted({place for place, _ in counts} - {""}))

    def catalog(
        self, project: str | None, family: str | None, start: Position, limit: int, look_ahead: bool = True
    ) -> Page[Entry]:
        key, wanted, found = self._key(project), limit + look_ahead, list[tuple[Position, Entry]]()
        for number, each, before in self._from(start):
            if family in (None, *each.families) and len(found) < wanted:
                entries = each.entries(key, family, before, wanted - len(found))
                found += [(Position(number, pk + 1), entry) for pk, entry in entries]
        return _page(found, limit)

    def document(self, id: str) -> tuple[Entry, str]:
        home = self._shelf(id)
        return home.entry(id), home.text(id)

    def history(self, id: str, start: Position, limit: int) -> tuple[Entry, Page[Event]]:
        home = self._shelf(id)
        return home.entry(id), home.history(id, start, limit)

    def event(self, id: str, event_id: str) -> Event:
        (home := self._shelf(id)).entry(id)
        return home.event(id, event_id)

    def search(self, needle: Needle, project: str | None, start: Position, limit: int) -> Page[tuple[Node, Hit]]:
        def hits(key: str | None) -> Iterator[tuple[Position, tuple[Node, Hit]]]:
            for number, each, before in self._from(start):
                # One more than a page needs, since the first may be used up.
                for pk, node, text in each.holding(needle, key, before, limit + 2):
                    skipped = start.offset if (number, pk + 1) == start[:2] else 0
                    in_title = (replace(hit, line=0) for hit in needle.hits("" if node.title in text else node.title))
                    for offset, hit in islice(enumerate(chain(in_title, needle.hits(text))), skipped, None):
                        yield Position(number, pk + 1, offset), (node, hit)

        return _page(list(islice(hits(self._key(project)), limit + 1)), limit)

    def graph(self, id: str) -> Graph:
        graph = Graph((home := self._shelf(id)).entry(id))
        if isinstance(home, Memories):
            Edges(self.actor, self.gaps, graph).of_memory()
        elif isinstance(home, Canon):
            Edges(self.actor, self.gaps, graph).of_record()
        elif isinstance(home, Wiki):
            home.connect(graph)
        return graph

    def dialogue(self, id: str | None, start: Position, limit: int) -> tuple[Page[Block], Provenance]:
        if not isinstance(home := self._shelf(id or Described.prefix), Threads):
            raise NoSource
        return home.dialogue(id, start, limit), Provenance(reason="missing")

    def _key(self, project: str | None) -> str | None:
        self.actor.require_project(project)
        return project and fold(project)

    def _shelf(self, id: str) -> shelf.Shelf:
        for each in self.shelves:
            if id.partition(":")[0] == each.prefix:
                return each
        raise NoSource

    def _from(self, start: Position) -> Iterator[tuple[int, shelf.Shelf, int]]:
        """Each shelf that is left, and the key below which it starts."""
        for number, each in enumerate(self.shelves):
            if number >= start.shelf:
                yield number, each, start.key if number == start.shelf else 0


def _page[T](found: list[tuple[Position, T]], limit: int) -> Page[T]:
    return Page([item for _, item in found[:limit]], found[limit][0] if len(found) > limit else None)
