"""What can be taken, and what it is scored from."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet
from django.db.models.functions import Left

from vault.errors import NotFound
from vault.mappings.catalogue import KEYS, Mapping, get_mapping
from vault.mappings.models import MappingResult
from vault.markers.queries import Progress, progress
from vault.memories.models import Memory, Revision
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity
from vault.tenancy.selves import household

MEMORIES_READ, OPENING_CHARS = 100, 1000


class Gate:
    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self._counts: dict[str, Progress] = {}

    def lack(self, mapping: Mapping) -> Progress | None:
        """What keeps a mapping shut to the actor, if anything does."""
        if mapping.needs.agents_only and not self.actor.is_agent:
            return None
        for of in ("memories", "connections"):
            if need := getattr(mapping.needs, of):
                if of not in self._counts:
                    most = max(getattr(get_mapping(key).needs, of) for key in KEYS)
                    self._counts[of] = progress(self.actor, most, of)
                if self._counts[of].have < need:
                    return replace(self._counts[of], need=need)
        return None


def newest_revisions(actor: Actor, limit: int = MEMORIES_READ) -> list[Any]:
    """Those of the newest memories that the actor can read, each with the `opening` of its content."""
    newest = Memory.objects.readable_by(actor).live().order_by("-pk").values_list("pk", flat=True)[:limit]
    revisions = Revision.objects.filter(memory__in=list(newest), number=F("memory__revision"))
    return list(revisions.only("title", "tags").annotate(opening=Left("content", OPENING_CHARS)).order_by("-memory"))


def taker_of(actor: Actor, taker: UUID | None) -> Identity:
    found = household(actor.identity).filter(uuid=taker).first() if taker else actor.identity
    if found is None:
        raise NotFound("agent of yours")
    return found


def other_takers(actor: Actor) -> QuerySet[Identity]:
    """The actor's agents that have a result."""
    takers = MappingResult.objects.readable_by(actor).values("taker")
    return Identity.objects.filter(pk__in=takers, kind=Identity.Kind.AGENT).exclude(pk=actor.identity.pk).order_by("pk")
