from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from vault.connections.models import Connection
from vault.errors import NotFound
from vault.markers.kinds import HOW, MILESTONES, Kind
from vault.markers.models import Marker, MarkerQuerySet
from vault.memories.models import Memory
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity
from vault.tenancy.selves import household


@dataclass(frozen=True)
class Progress:
    have: int
    need: int
    of: str

    @property
    def noun(self) -> str:
        return "memory" if (self.need, self.of) == (1, "memories") else self.of


@dataclass(frozen=True)
class Slot:
    """A kind of marker, earned or still to earn."""

    kind: str
    title: str
    how: str
    marker: Marker | None
    progress: Progress | None


def progress(actor: Actor, need: int, of: str) -> Progress:
    """By what the actor can read. It counts no further than it needs to."""
    rows = Memory.objects.readable_by(actor).live() if of == "memories" else Connection.objects.readable_by(actor)
    return Progress(rows.values("pk")[:need].count(), need, of)


def in_sky_of(identity: Identity, among: MarkerQuerySet) -> dict[str, Marker]:
    """For each kind, its own; or else the newest of its agents'; or else the vault's."""

    def rank(marker: Marker) -> tuple[object, ...]:
        holder = marker.holder
        return bool(holder and holder.lineage == identity.lineage), bool(holder), marker.earned_at

    found = among.filter(Q(holder=None) | Q(holder__in=household(identity))).select_related("holder")
    best = {marker.kind: marker for marker in sorted(found, key=rank)}
    return {kind: best[kind] for kind in Kind.values if kind in best}


def sky_markers(actor: Actor) -> dict[str, Marker]:
    return in_sky_of(actor.identity, Marker.objects.readable_by(actor))


def list_markers(actor: Actor, holder: UUID | None = None) -> list[Slot]:
    actor.require(Right.READ)
    identity = Identity.objects.filter(uuid=holder).first() if holder else actor.identity
    if identity is None:
        raise NotFound("member or agent")
    earned = in_sky_of(identity, Marker.objects.readable_by(actor))
    counted = {kind: progress(actor, *need) for kind, need in MILESTONES.items() if kind not in earned}
    return [Slot(kind.value, kind.label, HOW[kind], earned.get(kind), counted.get(kind)) for kind in Kind]


def worn() -> dict[UUID | None, list[Marker]]:
    """What every member sees beside each name, by the lineage of its identity. The vault's are under None."""
    found = Marker.objects.select_related("holder")
    by_holder = defaultdict(list)
    for marker in sorted(found, key=lambda marker: Kind.values.index(marker.kind)):
        by_holder[marker.holder.lineage if marker.holder else None].append(marker)
    return dict(by_holder)
