"""Canon first, then the memories that best answer a query."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any

import numpy as np
from django.db.models import Q

from governance.canon.models import Record, RecordQuerySet
from governance.canon.queries import list_canon
from governance.canon.stale import Stale, stale_memories
from projections.recall.scoring import Hit
from projections.recall.search import Search
from vault.db import bulk, direct
from vault.memories.models import Memory, Revision, Status
from vault.memories.queries import Filters
from vault.search import encoder, passages
from vault.search.sketch import Array
from vault.search.terms import terms_of
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity

ATTEMPTS = 4
MEMORY = direct.Row(Memory, "memory", content=f"left(memory.content, {passages.MAX_CHARS + 1})")
AUTHOR = direct.Row(Identity, "author")
HITS = f"""
    SELECT place, found.* FROM unnest(%s::bigint[]) WITH ORDINALITY AS hit (passage, place), LATERAL (
        SELECT passage.text, {MEMORY}, {AUTHOR} FROM vault_passage passage
        JOIN vault_memory memory ON memory.id = passage.memory_id
        JOIN vault_identity author ON author.id = memory.author_id
        WHERE passage.id = hit.passage OFFSET 0
    ) AS found
    ORDER BY place
"""


@dataclass(frozen=True)
class Found:
    memory: Memory  # its content is the best passage if `truncated`
    truncated: bool
    score: float
    shares: dict[str, float]
    stale: Stale | None = None


@dataclass(frozen=True)
class Recall:
    canon: list[tuple[Record, Hit]]
    memories: list[Found]
    gaps: list[dict[str, str]]
    revision: int


def recall(
    actor: Actor,
    query: str,
    limit: int = 10,
    as_of: datetime | None = None,
    valid_at: datetime | None = None,
    project: str | None = None,
    **filters: Any,
) -> Recall:
    actor.require(Right.READ)
    narrowing = Filters(**filters).as_q() & (Q(created_at__lte=as_of) if as_of else Q())
    # An edit replaces a memory's passages. If one came between our reads, that memory might have been missed.
    for _ in range(ATTEMPTS):
        search = Search(actor, query, as_of)
        allowed = search.is_memory & search.in_projects(project) if project else search.is_memory
        if narrowing:
            allowed = allowed & search.among(Memory.objects.filter(narrowing))
        found = _memories(actor, search.hits(allowed, limit))
        if not search.sketch.has_lost_passages(actor.vault):
            break
    gaps = _gaps(search, allowed)
    if as_of:
        found = _as_they_were(actor, found, as_of, search.query.terms)
        gaps += _gaps_in_the_past(actor, as_of)
    canon = []
    if search.is_canon.any():
        canon = _canon(search, limit, partial(list_canon, actor, as_of=as_of, valid_at=valid_at, project=project))
    found = _stale_last(found, stale_memories(actor, [each.memory.uuid for each in found], as_of, valid_at))
    return Recall(canon, found, gaps, actor.vault.revision)


def _canon(search: Search, limit: int, standing: Callable[[], RecordQuerySet]) -> list[tuple[Record, Hit]]:
    def among(allowed: Array) -> tuple[list[Hit], dict[int, Record]]:
        hits = search.hits(allowed, limit)
        return hits, standing().in_bulk([hit.owner for hit in hits]) if hits else {}

    # Most records stand, so ask the database only about the hits; if one does not, it may have crowded out another.
    hits, records = among(search.is_canon)
    if len(records) < len(hits):
        hits, records = among(search.is_canon & search.among(standing()))
    return [(records[hit.owner], hit) for hit in hits if hit.owner in records]


def _memories(actor: Actor, hits: list[Hit]) -> list[Found]:
    found = []
    for row in direct.rows(HITS, bulk.as_array(hit.passage for hit in hits)):
        values = iter(row)
        hit, passage, memory = hits[next(values) - 1], next(values), MEMORY.take(values)
        memory.author = AUTHOR.take(values)
        if is_long := len(memory.content) > passages.MAX_CHARS:
            memory.content = passage
        # The pool was chosen from what is readable, and a passage goes when its memory is trashed or moved.
        if actor.reaches(memory.project) and memory.present_status == Status.ACTIVE:
            found.append(Found(memory, is_long, hit.score, hit.shares))
    return found


def _stale_last(found: list[Found], stale: dict[Any, Stale]) -> list[Found]:
    ordered = [each for each in found if each.memory.uuid not in stale]
    for each in found:
        if each.memory.uuid in stale:
            score = min(each.score, ordered[-1].score - 1) if ordered else each.score
            shares = each.shares | {"stale": score - each.score}
            ordered.append(replace(each, score=score, shares=shares, stale=stale[each.memory.uuid]))
    return ordered


def _as_they_were(actor: Actor, found: list[Found], as_of: datetime, terms: list[int]) -> list[Found]:
    edited = [each.memory for each in found if each.memory.updated_at > as_of]
    earlier = Revision.objects.filter(memory__in=edited, created_at__lte=as_of, hold=None)
    revisions = {revision.memory_id: revision for revision in earlier.order_by("memory", "-number").distinct("memory")}
    # All that these said at the time is in quarantine, or has been erased.
    found = [each for each in found if each.memory not in edited or each.memory.pk in revisions]

    def rewound(each: Found) -> Found:
        revision = revisions.get(each.memory.pk)
        if revision is None:
            return each
        vars(each.memory).update(revision.written(), revision=revision.number, updated_at=revision.created_at)
        if is_long := len(revision.content) > passages.MAX_CHARS:
            stretches = passages.split(revision.content) or [""]
            each.memory.content = max(stretches, key=lambda text: len(set(terms) & set(terms_of(text))))
        return replace(each, truncated=is_long)

    return [then for then in map(rewound, found) if actor.reaches(then.memory.project)]


def _gaps(search: Search, allowed: Array) -> list[dict[str, str]]:
    if not encoder.is_on():
        return []
    if search.encoder is None:
        return [{"code": "model_missing", "detail": "The embedding model is missing, so recall went by words alone."}]
    if waiting := np.count_nonzero((allowed | search.is_canon) & ~search.sketch["embedded"]):
        detail = f"Passages that are not embedded yet, and so are found by their words alone: {waiting}."
        return [{"code": "embeddings_pending", "detail": detail}]
    return []


def _gaps_in_the_past(actor: Actor, as_of: datetime) -> list[dict[str, str]]:
    changed = Q(updated_at__gt=as_of) | Q(trashed_at__gt=as_of)
    if not Memory.objects.readable_by(actor).filter(changed, created_at__lte=as_of).exists():
        return []
    detail = "Some memories have been edited or trashed since as_of. They are searched by what they say now."
    return [{"code": "changed_since", "detail": detail}]
