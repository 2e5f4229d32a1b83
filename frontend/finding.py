"""Reads for pages, each of which looks at a bounded part of the vault."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Case, Q, When
from django.db.models.functions import Coalesce, Left, Length
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from frontend.passages import READ_CHARS
from vault.memories.models import Memory, MemoryQuerySet, Revision, is_live
from vault.memories.queries import list_memories
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Membership

# Half-typed words are looked for in this many of the newest titles. The index finds whole words in all of them.
RECENT = 5000
OPENING_CHARS = 600
TITLE_WORDS = 8
VISITS_APART = timedelta(minutes=30)
AGENT_WRITES_READ = 200


def briefly(memories: MemoryQuerySet) -> MemoryQuerySet:
    """With `opening` in place of the content, which can be a megabyte."""
    return memories.defer("content").annotate(opening=Left("content", OPENING_CHARS))


def among_newest(memories: MemoryQuerySet, count: int) -> MemoryQuerySet:
    """The bound is fetched first: under row security, an index is not used for one that a query works out."""
    oldest = Memory.objects.order_by("-pk").values_list("pk", flat=True)[count - 1 : count]
    return memories.filter(pk__gte=next(iter(oldest), 0))


def by_title(actor: Actor, typed: str, limit: int, **filters: Any) -> list[Memory]:
    """Those that begin with it first, then the shortest; or with nothing typed the newest."""
    words = [Q(title__icontains=word) for word in typed.split()[:TITLE_WORDS]]
    found = briefly(among_newest(list_memories(actor, **filters), RECENT)).filter(*words)
    closeness = [Case(When(title__istartswith=typed, then=0), default=1), Length("title")] if words else []
    return list(found.order_by(*closeness, "-pk")[:limit])


def last_visit(actor: Actor) -> datetime | None:
    """Note this visit, and say when the one before it ended. Coming back after a short while is the same visit."""
    membership, now = Membership.objects.filter(vault=actor.vault, account=actor.identity.account_id), timezone.now()
    latest, before = membership.values_list("visited_at", "visited_before").first() or (None, None)
    if latest and now - latest > VISITS_APART:
        before = latest
    membership.update(visited_at=now, visited_before=before)
    return before


def agents_writes(actor: Actor, limit: int) -> list[Revision]:
    """The newest revision that an agent made of each memory, newest first."""
    agents = list(Identity.objects.filter(kind=Identity.Kind.AGENT).values_list("pk", flat=True))
    written = Revision.objects.readable_by(actor).filter(author__in=agents or [0])
    newest = written.order_by("-pk").values_list("pk", flat=True)[:AGENT_WRITES_READ]
    found = Revision.objects.filter(is_live("memory__"), actor.within_projects("memory__project_key"), pk__in=newest)
    found = found.select_related("author").only("memory", "number", "created_at", "author").order_by("-pk")
    latest: dict[int, Revision] = {}
    for revision in found:
        latest.setdefault(revision.memory_id, revision)
    shown = list(latest.values())[:limit]
    memories = briefly(list_memories(actor)).filter(pk__in=[0, *(each.memory_id for each in shown)]).in_bulk()
    for revision in shown:
        revision.memory = memories.get(revision.memory_id)
    return [revision for revision in shown if revision.memory_id in memories]


@dataclass(frozen=True)
class Conversation:
    turns: list[Memory]
    has_earlier: bool
    has_later: bool


def conversation(actor: Actor, turn: Memory, reach: int) -> Conversation:
    """A turn, with up to `reach` of its thread on each side."""
    thread = list_memories(actor, thread=turn.thread).filter(project_key=turn.project_key).defer("content", "metadata")
    turns = thread.annotate(at=Coalesce("occurred_at", "created_at"), opening=Left("content", READ_CHARS))
    turns = turns.annotate(is_cut=GreaterThan(Length("content"), READ_CHARS))
    at = turn.occurred_at or turn.created_at
    is_earlier = Q(at__lt=at) | Q(at=at, pk__lt=turn.pk)
    earlier = list(turns.filter(is_earlier).order_by("-at", "-pk")[: reach + 1])
    later = list(turns.exclude(is_earlier).order_by("at", "pk")[: reach + 2])
    return Conversation([*earlier[:reach][::-1], *later[: reach + 1]], len(earlier) > reach, len(later) > reach + 1)
