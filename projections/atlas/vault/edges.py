"""The edges that a vault proves: written links, connections that someone made, quotes, and shared tasks."""

from collections.abc import Iterator
from itertools import batched
from typing import Any

from django.db.models import Min, QuerySet
from django.db.models.fields.json import KT

from governance.claims.models import Evidence
from projections.atlas import bounds, links
from projections.atlas.links import EXCERPT_CHARS, Link
from projections.atlas.source import Edge, Gaps, Graph, Node, Proof
from projections.atlas.vault.canon import Canon
from projections.atlas.vault.memories import Memories
from projections.atlas.vault.shelf import TEXTS_AT_ONCE
from vault.connections.models import Basis, Connection
from vault.connections.models import Link as StoredLink
from vault.connections.syntax import strings
from vault.memories.models import Memory
from vault.tenancy.actor import Actor

QUOTED = "Quoted as evidence when this was ratified"


class Edges:
    def __init__(self, actor: Actor, gaps: Gaps, graph: Graph) -> None:
        self.actor, self.gaps, self.graph = actor, gaps, graph
        self.memories, self.canon = Memories(actor, gaps), Canon(actor, gaps)

    def of_memory(self) -> None:
        graph, memory = self.graph, self.memories.one(self.graph.focus.id)
        targets = dict(StoredLink.objects.filter(source=memory).values_list("text", "target"))
        nodes = self._nodes(list(filter(None, targets.values())))
        # To the reader, a link to what they may not read leads nowhere.
        leads = {text: nodes.get(pk or 0) for text, pk in targets.items()}
        links.follow(graph, _written(memory), lambda link: leads.get(link.target), lambda link: link.target in leads)
        graph.edges += [*self._by_hand(memory, "source", "target"), *self._shared_tasks(memory)]
        graph.backlinks += [*self._links_to(memory), *self._by_hand(memory, "target", "source")]
        quotes = self._quotes().filter(memory=memory.uuid, claim__record__in=self.canon.readable())
        rows = self._first(quotes.values_list("claim__record", "quote"))
        records = self.canon.nodes(self.canon.rows().filter(pk__in=[pk for pk, _ in rows]))
        graph.backlinks += [_quote(records[pk], graph.focus, quote) for pk, quote in rows if pk in records]

    def of_record(self) -> None:
        quotes = self._quotes().filter(claim=self.canon.one(self.graph.focus.id).claim_id)
        rows = list(quotes.values_list("revision__memory", "quote"))
        nodes = self._nodes([pk for pk, _ in rows])
        self.graph.edges += [_quote(self.graph.focus, nodes[pk], quote) for pk, quote in rows if pk in nodes]
        self.gaps.add(self.graph.focus.id, "evidence_withheld", sum(pk not in nodes for pk, _ in rows))

    def _quotes(self) -> QuerySet[Evidence]:
        return (
            Evidence.objects.readable_by(self.actor).filter(revision__isnull=False, revision__hold=None).order_by("pk")
        )

    def _nodes(self, pks: list[int]) -> dict[int, Node]:
        return self.memories.nodes(self.memories.rows().filter(pk__in=pks))

    def _first[T](self, rows: QuerySet[Any, T]) -> list[T]:
        found = list(rows[: bounds.NODES])
        if len(found) == bounds.NODES:
            self.gaps.add("graph", "edge_limit", rows.count() - len(found))
        return found

    def _connections(self, basis: str) -> QuerySet[Connection]:
        return Connection.objects.readable_by(self.actor).filter(basis=basis)

    def _by_hand(self, memory: Memory, near: str, far: str) -> Iterator[Edge]:
        made = self._connections(Basis.MANUAL).filter(**{near: memory}).select_related("author").order_by("pk")
        rows = [(getattr(each, f"{far}_id"), each.label, each.author) for each in self._first(made)]
        nodes = self._nodes([pk for pk, _, _ in rows])
        for pk, label, author in (row for row in rows if row[0] in nodes):
            ends = {near: self.graph.focus, far: nodes[pk]}
            basis = f"Connection made by {author.label if author else 'someone'}" + (f": {label}" if label else "")
            yield Edge(ends["source"], ends["target"], Proof.MANUAL, basis, label)

    def _links_to(self, memory: Memory) -> Iterator[Edge]:
        linking = self._connections(Basis.LINK).filter(target=memory).values_list("source", flat=True)
        nodes = self._nodes(self._first(linking.order_by("-source").distinct()))
        for pks in batched(sorted(nodes, reverse=True), TEXTS_AT_ONCE, strict=False):
            ours = set(StoredLink.objects.filter(source__in=pks, target=memory.pk).values_list("source", "text"))
            for source in Memory.objects.filter(pk__in=pks).order_by("-pk").only("content", "metadata"):
                found = (link for link in _written(source) if (source.pk, link.target) in ours)
                yield from (link.edge(nodes[source.pk], self.graph.focus) for link in found)

    def _shared_tasks(self, memory: Memory) -> list[Edge]:
        revisions = self.memories.revisions().annotate(task=KT("metadata__task_id"))
        own = revisions.filter(memory=memory).values_list("metadata", flat=True)
        tasks = {task for each in own if isinstance(task := each.get("task_id"), str) and task.strip()}
        if not tasks:
            return []
        others = revisions.filter(task__in=tasks, memory__in=self.memories.readable()).exclude(memory=memory)
        rows = self._first(others.values_list("memory").annotate(first=Min("task")).order_by("memory"))
        nodes = self._nodes([pk for pk, _ in rows])
        return [links.shared_task(self.graph.focus, nodes[pk], task) for pk, task in rows if pk in nodes]


def _written(memory: Memory) -> Iterator[Link]:
    """A link in a property counts, as it does elsewhere in the vault."""
    yield from links.written(memory.content)
    for key, value in memory.metadata.items():
        for text in strings(value):
            yield from (link for link in links.written(f"{key}: {text}") if link.kind == Proof.WIKI_LINK)


def _quote(record: Node, memory: Node, quote: str) -> Edge:
    return Edge(record, memory, Proof.QUOTE, QUOTED, quote[:EXCERPT_CHARS])
