"""Checks a vault's log against itself, and its rows against the log."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, zip_longest
from typing import NamedTuple
from uuid import UUID

from vault.db.scope import scope
from vault.log.models import Event
from vault.log.writer import TEXT_ERASED
from vault.parts import parts
from vault.tenancy.models import Vault

CHUNK = 500


@dataclass(frozen=True)
class Verdict:
    head: str
    revision: int
    problem: str | None

    @property
    def ok(self) -> bool:
        return self.problem is None


def verify(vault_id: int, earlier_head: str | None = None) -> Verdict:
    """Find the first break. The vault may be written to meanwhile."""
    with scope(vault_id, snapshot=True):
        vault = Vault.objects.get(pk=vault_id)
        breaks = chain(_chain_breaks(vault, earlier_head), *(part.verify(vault) for part in parts))
        return Verdict(vault.head, vault.revision, next(breaks, None))


def _chain_breaks(vault: Vault, earlier_head: str | None) -> Iterator[str]:
    seq, head = 0, ""
    for seq, event in enumerate(Event.objects.select_related("actor").order_by("seq").iterator(CHUNK), start=1):
        if event.seq != seq:
            yield f"Event {seq} is missing."
        if event.hash != event.hash_after(head):
            yield f"Event {seq} does not match its hash."
        head = event.hash
    if (seq, head) != (vault.revision, vault.head):
        yield f"The log ends at event {seq}, but the vault's head is event {vault.revision}, {vault.head}."
    if earlier_head and not Event.objects.filter(hash=earlier_head.lower()).exists():
        yield f"The log does not extend the head {earlier_head}."


class Entry(NamedTuple):
    """What a row says that its event holds."""

    seq: int
    at: datetime
    actor_id: int
    object: UUID
    digest: str


def mismatches(what: str, actions: Collection[str], entries: Iterable[Entry]) -> Iterator[str]:
    """Pair rows, given in log order, with the events of these actions."""
    for entry, event in zip_longest(entries, _expected(actions)):
        if entry is None or (event is not None and event.seq < entry.seq):
            yield f"The {what} of event {event.seq} is missing."
        elif entry != event:
            yield f"The {what} {entry.object} does not match event {entry.seq}."


def _expected(actions: Collection[str]) -> Iterator[Entry]:
    """What these events vouch for, less what later events have erased."""
    erasures = Event.objects.filter(action=TEXT_ERASED).order_by("seq").values_list("digest", flat=True)
    remains = dict(each.partition(":")[::2] for each in erasures.iterator(CHUNK))
    for row in Event.objects.filter(action__in=actions).order_by("seq").values_list(*Entry._fields).iterator(CHUNK):
        event = Entry(*row)
        if digest := remains.get(str(event.seq), event.digest):
            yield event._replace(digest=digest)
