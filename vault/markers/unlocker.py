"""Unlocks the vault's own markers. It counts what is there, so how it arrived makes no difference."""

import secrets
from collections.abc import Callable

from django.utils import timezone

from vault.connections import merges
from vault.connections import models as connections
from vault.connections.changes import CHANGES
from vault.connections.titles.consumer import TitleLinker
from vault.log.models import Event
from vault.markers.actions import EARNED
from vault.markers.kinds import MILESTONES, STONES, Kind
from vault.markers.models import Marker
from vault.memories.erasing import ERASED
from vault.memories.models import Memory, is_live
from vault.work.consumers import Consumer, Result
from vault.work.models import Cursor


class Unlocker(Consumer):
    name = "markers"
    follows = TitleLinker.name
    actions = (*CHANGES, ERASED, connections.CREATED, connections.DELETED, merges.MERGED, merges.UNMERGED, EARNED)

    def __init__(self, then: Callable[[int], None]) -> None:
        """`then` is called whenever a vault's markers, or its number of memories, may have changed."""
        self._then = then

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        def store() -> None:
            _unlock(vault_id)
            self._then(vault_id)

        # One count answers for every event whose title links are there.
        return Result(max(events[-1].seq, Cursor.objects.get(vault=vault_id, consumer=self.follows).position), store)


def _unlock(vault_id: int) -> None:
    rows = {
        "memories": Memory.objects.live(),
        "connections": connections.Connection.objects.standing().filter(is_live("source__"), is_live("target__")),
    }
    held = set(Marker.objects.filter(holder=None).values_list("kind", flat=True))
    counts: dict[str, int] = {}
    for kind, (need, what) in sorted(MILESTONES.items(), key=lambda item: item[1], reverse=True):
        if kind not in held:
            if what not in counts:
                counts[what] = rows[what].values("pk")[:need].count()
            if counts[what] >= need:
                value = secrets.choice(list(STONES)) if kind == Kind.CRYSTAL else ""
                Marker.objects.create(vault_id=vault_id, kind=kind, value=value, earned_at=timezone.now())
