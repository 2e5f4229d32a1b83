"""The memories that a background step of linking has to look at."""

from django.db.models import Func, IntegerField

from vault.log.models import Event
from vault.memories import store
from vault.memories.models import Memory
from vault.screening.actions import QUARANTINED, RELEASED

# An erasure does its own linking, while it can still tell what the memory had.
CHANGES = (store.CREATED, store.UPDATED, store.TRASHED, store.RESTORED, QUARANTINED, RELEASED)
STEP_BYTES = 300_000


def first_memories(events: list[Event]) -> tuple[list[Memory], int]:
    """Those of as many of the events as make a short step, and the last of these events."""
    named = Memory.objects.filter(uuid__in={event.object for event in events})
    sizes = dict(named.values_list("uuid", Func("content", function="octet_length", output_field=IntegerField())))
    taken, total = set(), 0
    for event in events:
        taken.add(event.object)
        total += sizes.pop(event.object, 0)
        if total > STEP_BYTES:
            break
    return list(Memory.objects.filter(uuid__in=taken).order_by("pk")), event.seq
