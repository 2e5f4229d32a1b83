from functools import reduce
from operator import or_
from typing import Any
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import BooleanField, Func, JSONField, OuterRef, Q, Value
from django.db.models.functions import JSONObject

from vault.errors import NotFound
from vault.journal.models import SECTIONS, EntryQuerySet, JournalEntry
from vault.memories.models import Memory
from vault.tenancy.actor import Actor, Right
from vault.tenancy.selves import selves


class _Among(Func):
    template, arg_joiner, output_field = "%(expressions)s)", " = ANY(", BooleanField()


def _require_journal(actor: Actor) -> None:
    """A member who may no longer write still reads their own."""
    if actor.is_agent:
        actor.require(Right.JOURNAL)


def shown_entries(actor: Actor) -> EntryQuerySet:
    is_linked = _Among("uuid", OuterRef("memories"))
    linked = Memory.objects.readable_by(actor).live().filter(is_linked).order_by("pk")
    titles = ArraySubquery(linked.values(json=JSONObject(id="uuid", title="title")))
    found = JournalEntry.objects.readable_by(actor).select_related("owner")
    return found.annotate(linked=titles if actor.reads_memories else Value([], JSONField()))


def list_entries(actor: Actor, query: str | None = None, shared: bool | None = None, **given: Any) -> EntryQuerySet:
    _require_journal(actor)
    lookups = {
        "owner__uuid": given.get("author"),
        "type__in": given.get("types"),
        "tags__contains": given.get("tags"),
        "mood__iexact": given.get("mood"),
        "memories__contains": given.get("memory") and [given["memory"]],
    }
    found = shown_entries(actor).filter(**{lookup: value for lookup, value in lookups.items() if value})
    if given.get("memory") and not Memory.objects.readable_by(actor).filter(uuid=given["memory"]).exists():
        return found.none()
    if shared is not None:
        found = found.filter(shared=shared)
    if query:
        found = found.filter(reduce(or_, (Q(**{f"{name}__icontains": query}) for name in ("summary", *SECTIONS))))
    return found


def get_entry(actor: Actor, entry_id: UUID) -> JournalEntry:
    entry = list_entries(actor).filter(uuid=entry_id).first()
    if entry is None:
        raise NotFound("journal entry")
    return entry


def list_moods(actor: Actor, author: UUID | None = None) -> EntryQuerySet:
    _require_journal(actor)
    whose = Q(owner__uuid=author) if author else Q(owner__in=selves(actor.identity))
    return (
        JournalEntry.objects.readable_by(actor)
        .filter(whose, mood__isnull=False)
        .only("uuid", "mood", "created_at", "place")
    )
