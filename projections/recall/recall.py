"""Canon first, then the memories that best answer a query."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from governance.canon.models import Record
from governance.canon.queries import Stale, list_canon, stale_memories
from projections.recall.ranking import Query
from vault.memories.models import Memory, Revision
from vault.memories.queries import Filters
from vault.search import encoder, passages
from vault.search.models import Passage
from vault.search.terms import terms_of
from vault.tenancy.actor import Actor, Right


@dataclass(frozen=True)
class Found:
    memory: Memory
    passage: str
    score: float
    stale: Stale | None

    @property
    def content(self) -> str:
        return self.memory.content if len(self.memory.content) <= passages.MAX_CHARS else self.passage


@dataclass(frozen=True)
class Recall:
    canon: list[Record]
    memories: list[Found]
    gaps: list[dict[str, str]]
    revision: int


def recall(
    actor: Actor,
    query: str,
    limit: int = 10,
    as_of: datetime | None = None,
    valid_at: datetime | None = None,
    **filters: Any,
) -> Recall:
    actor.require(Right.READ)
    asked = Query(query)
    records = list_canon(actor, as_of=as_of, valid_at=valid_at, project=filters.get("project"))
    canon_hits = asked.search(actor.vault, Passage.objects.filter(record__in=records.values("pk")), limit)
    canon = records.in_bulk([hit.owner for hit in canon_hits])

    allowed = Memory.objects.readable_by(actor).live().filter(Filters(**filters).as_q())
    if as_of:
        allowed = allowed.filter(created_at__lte=as_of)
    hits = asked.search(actor.vault, Passage.objects.filter(memory__in=allowed), limit)
    memories = allowed.select_related("author").in_bulk([hit.owner for hit in hits])
    stale = stale_memories(actor, [memory.uuid for memory in memories.values()], as_of, valid_at)
    found = [Found(m, hit.passage, hit.score, stale.get(m.uuid)) for hit in hits if (m := memories.get(hit.owner))]
    found.sort(key=lambda each: each.stale is not None)
    if as_of:
        found = _as_they_were(found, as_of, asked.terms)
    gaps = []
    if encoder.is_on() and asked.tokens is None:
        gaps.append(
            {"code": "model_missing", "detail": "The embedding model is missing, so recall went by words alone."}
        )
    return Recall([canon[hit.owner] for hit in canon_hits if hit.owner in canon], found, gaps, actor.vault.revision)


def _as_they_were(found: list[Found], as_of: datetime, terms: list[int]) -> list[Found]:
    edited = [each.memory for each in found if each.memory.updated_at > as_of]
    earlier = Revision.objects.filter(memory__in=edited, created_at__lte=as_of).order_by("memory", "-number")
    revisions = {revision.memory_id: revision for revision in earlier.distinct("memory")}

    def rewound(each: Found) -> Found:
        revision = revisions.get(each.memory.pk)
        if revision is None:
            return each
        vars(each.memory).update(revision.written(), revision=revision.number, updated_at=revision.created_at)
        stretches = passages.split(revision.content) or [""]
        return replace(each, passage=max(stretches, key=lambda text: len(set(terms) & set(terms_of(text)))))

    return [rewound(each) for each in found]
