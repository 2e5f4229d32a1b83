"""Unlocks the vault's own markers. It counts what is there, so how it arrived makes no difference."""

import secrets
from collections.abc import Callable

from django.utils import timezone

from vault.connections import merges
from vault.connections import models as connections
from vault.connections.changes import CHANGES
from vault.connections.titles.consumer import TitleLinker
from vault.db.scope import scope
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
    actions = (
        *(*CHANGES, ERASED, connections.CREATED, connections.DELETED, merges.MERGED, merges.UNMERGED),
        *(EARNED, "member.changed", "member.removed"),
    )

    def __init__(self, then: Callable[[int], Callable[[], None]]) -> None:
        """`then` is called whenever a vault's markers, owners or number of memories may have changed.

        What it returns runs under the vault's lock, once the new markers are there.
        """
        self._then = then

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        # One count answers for every event whose title links are there.
        through = max(events[-1].seq, Cursor.objects.get(vault=vault_id, consumer=self.follows).position)
        with scope(vault_id):
            due, finish = _due(), self._then(vault_id)

        def store() -> None:
            for kind in due:
                value = secrets.choice(list(STONES)) if kind == Kind.CRYSTAL else ""
                defaults = {"value": value, "earned_at": timezone.now()}
                # An import may have brought it meanwhile.
                Marker.objects.get_or_create(defaults, vault_id=vault_id, holder=None, kind=kind)
            finish()

        return Result(through, store)


def _due() -> list[Kind]:
    held = set(Marker.objects.filter(holder=None).values_list("kind", flat=True))
    wanted = {kind: milestone for kind, milestone in MILESTONES.items() if kind not in held}
    counts = {of: _count(of) for of in {of for _, of in wanted.values()}}
    return [kind for kind, (need, of) in wanted.items() if counts[of] >= need]


def _count(of: str) -> int:
    """No further than any marker needs."""
    most = max(need for need, what in MILESTONES.values() if what == of)
    if of == "memories":
        return Memory.objects.live().values("pk")[:most].count()
    rows = connections.Connection.objects
    if not rows.exists():  # far cheaper to ask
        return 0
    return rows.standing().filter(is_live("source__"), is_live("target__")).values("pk")[:most].count()
