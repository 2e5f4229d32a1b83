"""Positions are shared, so only those who may write can change them."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models.expressions import RawSQL

from vault import limits
from vault.db import bulk, direct
from vault.errors import Invalid
from vault.log.writer import writing
from vault.memories.queries import list_memories
from vault.stars.models import Hold, Position
from vault.tenancy.actor import Actor, Right

# Of two layouts, the first to be saved stands.
STORE = f"""
    INSERT INTO vault_position AS stored (vault_id, memory_id, x, y, hold, moved_at)
    SELECT %s, memory_id, x, y, hold, %s FROM json_populate_recordset(NULL::vault_position, %s)
    ON CONFLICT (memory_id) DO UPDATE SET x = excluded.x, y = excluded.y, hold = excluded.hold,
        moved_at = excluded.moved_at
    WHERE excluded.hold = '{Hold.DRAGGED}' OR stored.hold = '{Hold.PROVISIONAL}'
    RETURNING 1
"""


class Place(NamedTuple):
    """`y` grows upwards, and connected stars are about 30 apart."""

    memory: UUID
    x: float
    y: float
    hold: str = Hold.DRAGGED


def place_stars(actor: Actor, places: Iterable[Place]) -> int:
    """Return how many were stored. A memory that has gone meanwhile, or is out of the actor's reach, is left out."""
    actor.require(Right.WRITE)
    wanted = {place.memory: place for place in places}
    for place in wanted.values():
        if not (abs(place.x) <= limits.STAR_COORDINATE and abs(place.y) <= limits.STAR_COORDINATE):
            raise Invalid.field("places", f"A coordinate must be a number within ±{limits.STAR_COORDINATE}.")
        if place.hold not in Hold:
            raise Invalid.field("places", f"Choose a hold from: {', '.join(Hold.values)}.")
    with writing(actor) as log:
        found = list_memories(actor).filter(uuid__in=RawSQL("SELECT unnest(%s::uuid[])", [bulk.as_array(wanted)]))
        rows = [wanted[uuid]._asdict() | {"memory_id": pk} for pk, uuid in found.values_list("pk", "uuid")]
        return len(direct.rows(STORE, actor.vault.pk, log.now, bulk.as_json(rows)))


def release_stars(actor: Actor, memory: UUID | None = None) -> None:
    """Let the next layout move one star, or all that nobody dragged."""
    actor.require(Right.WRITE)
    if memory is None:
        actor.require_reading_everything()
    with writing(actor) as log:
        found = Position.objects.readable_by(actor)
        found = found.filter(memory__uuid=memory) if memory else found.exclude(hold=Hold.DRAGGED)
        found.update(hold=Hold.PROVISIONAL, moved_at=log.now)
