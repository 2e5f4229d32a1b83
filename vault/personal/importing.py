"""Stores what another service's export holds, as the importer's own."""

from collections.abc import Callable, Mapping
from typing import Any
from uuid import UUID

from vault.errors import Conflict, Refusal
from vault.imports import deleted
from vault.log.writer import Log
from vault.personal import sealing
from vault.personal.models import Personal
from vault.tenancy.actor import Right
from vault.text import digest

type Records = Mapping[str, Mapping[str, Any]]  # by a key that is the same in every export
type Outcomes = dict[str, bool | Refusal]  # whether each is new, or why it was left out


def store[Row: Personal](
    log: Log,
    job: UUID,
    records: Records,
    dry_run: bool,
    model: Any,
    right: Right,
    build: Callable[[Mapping[str, Any]], Row],
) -> Outcomes:
    """A record that is there already stays as it is, and one that was deleted stays away."""
    actor = log.actor
    keys = {key: digest(actor.identity.lineage, key)[:32] for key in records}
    present = set(model.objects.filter(import_key__in=list(keys.values())).values_list("import_key", flat=True))
    gone = deleted.among(log, job, set(keys.values()) - present, f"{model.NOUN}.deleted")
    outcomes: Outcomes = {}
    rows = []
    for key, record in records.items():
        outcomes[key] = keys[key] not in present
        if not outcomes[key]:
            continue
        try:
            actor.require(right)
            if keys[key] in gone:
                raise Conflict(deleted.REASON)
            row = build(record)
            sealing.screen(actor.vault, row)
        except Refusal as refusal:
            outcomes[key] = refusal
            continue
        row.owner, row.import_key, row.import_job = actor.identity, keys[key], job
        row.uuid = deleted.row_id(job, keys[key])
        row.created_at = min(row.created_at or log.now, log.now)
        rows.append(row)
    if not dry_run:
        sealing.add(log, *sorted(rows, key=lambda row: row.created_at))
    return outcomes


def take_back(log: Log, job: UUID, model: Any, at_most: int) -> int:
    """Delete some of what an import stored, nobody has edited and the actor may read. Says how many."""
    some = model.objects.readable_by(log.actor).filter(import_job=job).values("pk")[:at_most]
    return len(sealing.delete(log, model.objects.filter(pk__in=some)))
