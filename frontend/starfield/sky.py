"""What a reader's starfield shows, and which parts of it have changed.

The sky is cut into sectors by the first byte of each id. The browser sends a checksum of each sector that it has, and
gets those that differ. So a change shows whether or not it has an event, and whatever put a row out of reach.
"""

import re
from typing import Any
from uuid import UUID

from django.db.models import BigIntegerField, FloatField, Func, IntegerField, Max, Q, QuerySet, Sum, TextField
from django.db.models.functions import Cast, Coalesce
from django.db.models.lookups import In
from django.utils import timezone

from governance.canon.models import Record
from governance.claims.models import Evidence
from vault.connections.actions import list_connections
from vault.errors import Invalid
from vault.memories.models import Memory
from vault.memories.queries import list_memories
from vault.search.embedder import Embedder
from vault.stars.kin import is_embedding
from vault.stars.models import Position
from vault.tenancy.actor import Actor
from vault.text import digest
from vault.work.models import Cursor

SECTORS = 256
DIGITS = 8  # of a sector's checksum
SECTOR = Func("uuid", template="get_byte(uuid_send(%(expressions)s), 0)", output_field=IntegerField())
SECONDS = "date_part('epoch', %(expressions)s)"
POSITION = ("position__x", "position__y", "position__hold")


def pulse(actor: Actor) -> str:
    """Changes whenever the sky may have. It reads a few rows, whatever the size of the vault."""
    actor.require_reading_memories()
    # Background work connects memories without an event, but not without moving its cursor.
    cursors = Cursor.objects.filter(vault=actor.vault).exclude(consumer=Embedder.name).aggregate(Sum("position"))
    moved = Position.objects.aggregate(Max("moved_at"))
    expired = Memory.objects.filter(expires_at__lte=timezone.now()).aggregate(Max("expires_at"))
    reach = actor.projects is None or sorted(actor.projects)
    return digest(actor.vault.revision, cursors, moved, expired, reach, is_embedding(actor))[:16]


def changes(actor: Actor, have: str = "") -> dict[str, Any]:
    """`have` is the `checksums` of an earlier reply. A row that changes meanwhile is sent again the next time."""
    if have and not re.fullmatch(f"[0-9a-f]{{{2 * SECTORS * DIGITS}}}", have):
        raise Invalid.field("have", "Give the checksums of an earlier reply.")
    reply = {"pulse": pulse(actor), "embedding": is_embedding(actor)}
    memories, connections, canon = list_memories(actor), list_connections(actor), _supporting_canon(actor)
    # Lines first: the browser cannot keep one whose star it will only get the next time.
    line_sums, star_sums = _sums(connections, "label"), _sums(memories, "revision", *POSITION)
    for memory in canon:
        star_sums[memory.bytes[0]] += memory.int
    checksums = [digest(each)[:DIGITS] for each in star_sums + line_sums]
    stale = [n for n, checksum in enumerate(checksums) if checksum != have[n * DIGITS : (n + 1) * DIGITS]]
    of_stars, of_lines = [n for n in stale if n < SECTORS], [n - SECTORS for n in stale if n >= SECTORS]
    at = Func(Coalesce("occurred_at", "created_at"), template=SECONDS, output_field=FloatField())
    stars = _within(memories, of_stars).values_list(
        _text("uuid"), "title", "type", "pinned", "project", "tags", at, *POSITION
    )
    lines = _within(connections, of_lines).values_list(*map(_text, ("uuid", "source__uuid", "target__uuid")), "label")
    marked = set(map(str, canon))
    return reply | {
        "checksums": "".join(checksums),
        "stars": {"sectors": of_stars, "rows": [(*row, row[0] in marked) for row in stars]},
        "lines": {"sectors": of_lines, "rows": list(lines)},
    }


def _supporting_canon(actor: Actor) -> set[UUID]:
    quotes = Evidence.objects.readable_by(actor).filter(claim__record__in=Record.objects.readable_by(actor).standing())
    return set(quotes.filter(revision__memory__in=list_memories(actor)).values_list("memory", flat=True))


def _sums(rows: QuerySet[Any], *fields: str) -> list[int]:
    hashed = Func("uuid", *fields, template="hashtext(row(%(expressions)s)::text)", output_field=BigIntegerField())
    found = dict(rows.values_list(SECTOR).annotate(total=Sum(hashed)))
    return [found.get(sector, 0) for sector in range(SECTORS)]


def _within(rows: QuerySet[Any], sectors: list[int]) -> QuerySet[Any]:
    if len(sectors) > SECTORS // 16:
        return rows.filter(In(SECTOR, sectors))
    ranges = [Q(uuid__range=(UUID(int=n << 120), UUID(int=(n + 1 << 120) - 1))) for n in sectors]
    return rows.filter(Q(*ranges, _connector=Q.OR)) if ranges else rows.none()


def _text(field: str) -> Cast:
    """Making a `UUID` of each, only to write it out again, would take longer than the query."""
    return Cast(field, TextField())
