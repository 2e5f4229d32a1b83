from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.db.models.functions import Coalesce
from django.db.models.lookups import GreaterThanOrEqual, LessThanOrEqual

from vault.errors import NotFound
from vault.memories.models import Memory, MemoryQuerySet, Revision, RevisionQuerySet, Status
from vault.tenancy.actor import Actor
from vault.text import fold


@dataclass(frozen=True)
class Filters:
    types: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    project: str | None = None
    thread: str | None = None
    speaker: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    metadata: dict[str, Any] = field(default_factory=dict)

    def as_q(self) -> Q:
        when = Coalesce("occurred_at", "created_at")
        given = {
            "type__in": self.types,
            "tags__contains": self.tags,
            "project_key__in": self.project and ["", fold(self.project)],
            "thread": self.thread,
            "speaker__iexact": self.speaker,
            "metadata__contains": self.metadata,
        }
        return Q(
            *([GreaterThanOrEqual(when, self.since)] if self.since else []),
            *([LessThanOrEqual(when, self.until)] if self.until else []),
            **{lookup: value for lookup, value in given.items() if value},
        )


def get_memory(actor: Actor, memory_id: UUID) -> Memory:
    memory = Memory.objects.readable_by(actor).select_related("author").filter(uuid=memory_id).first()
    if memory is None:
        raise NotFound("memory")
    return memory


def revisions_of(actor: Actor, memory: Memory) -> RevisionQuerySet:
    return Revision.objects.readable_by(actor).filter(memory=memory).select_related("author")


def list_memories(
    actor: Actor, *, status: str = Status.ACTIVE, query: str | None = None, **filters: Any
) -> MemoryQuerySet:
    actor.require_reading_memories()
    found = Memory.objects.readable_by(actor).filter(Filters(**filters).as_q()).select_related("author")
    if query:
        found = found.filter(Q(title__icontains=query) | Q(content__icontains=query))
    if status == Status.TRASHED:
        return found.in_trash()
    return found.live() if status == Status.ACTIVE else found.filter(status=status)
