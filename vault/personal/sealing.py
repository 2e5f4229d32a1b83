"""Writes personal rows with their events.

Every member reads the log, and exports hold it whole. So the event of a private row is in the name of nobody: it
vouches for the row, and does not say whose that is.
"""

from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Max, QuerySet

from vault.archive.restore import RESTORED
from vault.db import bulk
from vault.erasure.extent import Extent
from vault.log.models import Event
from vault.log.verify import CHUNK
from vault.log.writer import Log
from vault.personal.models import Personal
from vault.personal.striking import strike
from vault.screening.screen import require_clean
from vault.tenancy.actions import system_identity
from vault.tenancy.models import Identity, Vault
from vault.text import new_salt

NOBODY = "private"
# Both a time in seconds and this many bits of a sequence number fit an integer that JavaScript can hold.
SEQ_BITS = 21


def nobody(log: Log) -> Identity:
    return system_identity(log.actor.vault, NOBODY)


def screen(vault: Vault, row: Personal) -> None:
    values = {name: getattr(row, name) for name in row.WORDS}
    require_clean(vault, **{name: "\n".join(v) if isinstance(v, list) else v for name, v in values.items()})


def add(log: Log, *rows: Personal) -> None:
    """Rows of one model."""
    for row in rows:
        row.vault_id, row.created_at = log.actor.vault.pk, row.created_at or log.now
    _seal(log, rows)
    for row in rows:
        row.place = max(0, int(row.created_at.timestamp())) << SEQ_BITS | row.seq % 2**SEQ_BITS
    bulk.insert(rows)


def change(log: Log, row: Personal) -> None:
    _seal(log, [row])
    row.import_job = None
    row.save()


def _seal(log: Log, rows: Sequence[Personal]) -> None:
    by = nobody(log) if any(row.is_private for row in rows) else None
    for row in rows:
        row.salt = new_salt()
        row.seq = log.append(f"{row.NOUN}.written", row.uuid, row.digest(), by=by if row.is_private else None)


def note_deleted(log: Log, rows: QuerySet[Any]) -> list[UUID]:
    found = list(rows.select_related(None).defer(*rows.model.WORDS).order_by("pk"))
    by = nobody(log) if any(row.is_private for row in found) else None
    for row in found:
        log.append(f"{row.NOUN}.deleted", row.uuid, by=by if row.is_private else None)
    return [row.uuid for row in found]


def delete(log: Log, rows: QuerySet[Any]) -> list[UUID]:
    gone = note_deleted(log, rows)
    rows.model.objects.filter(uuid__in=gone).delete()
    return gone


def strike_out(log: Log, model: Any, extent: Extent) -> None:
    """One event excuses the rows that lose their salt with the names. It says neither how many did, nor if any did."""
    if Event.objects.filter(action=f"{model.NOUN}.written", actor__kind=Identity.Kind.SYSTEM).exists():
        strike(model.objects.filter(model.PRIVATE), extent, (*model.WORDS, *model.NAMES), salt="")
        log.append(f"{model.NOUN}.struck", log.actor.vault.uuid)


def breaks(rows: QuerySet[Any]) -> Iterator[str]:
    """A private row may be missing if it is older than an archive, which leaves out other people's."""
    noun = rows.model.NOUN
    events = Event.objects.filter(action__in=(f"{noun}.written", f"{noun}.deleted")).order_by("seq")
    logged = events.values_list("object", "seq", "digest", "actor__kind").iterator(CHUNK)
    last: dict[UUID, Sequence[Any]] = {id: rest for id, *rest in logged}
    struck, restored = _last(f"{noun}.struck"), _last(RESTORED)
    for row in rows.order_by("seq").iterator(100):
        seq, digest, kind = last.pop(row.uuid, (None, None, None))
        is_excused = not row.salt and row.is_private and kind == Identity.Kind.SYSTEM and row.seq < struck
        if seq != row.seq or not (is_excused or digest == row.digest()):
            yield f"The {noun} {row.uuid} does not match event {row.seq}."
    for seq, digest, kind in last.values():
        if digest and not (kind == Identity.Kind.SYSTEM and seq < restored):
            yield f"The {noun} of event {seq} is missing."


def _last(action: str) -> int:
    return int(Event.objects.filter(action=action).aggregate(seq=Max("seq", default=0))["seq"])
