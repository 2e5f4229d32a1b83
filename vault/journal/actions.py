"""What can be done to an entry. `fields` and `changes` come from `EntryInput`."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from vault import limits
from vault.errors import Forbidden, Invalid
from vault.journal.models import EntryType, FormerEntry, JournalEntry
from vault.journal.queries import get_entry
from vault.log.writer import Log, writing
from vault.memories.models import Memory
from vault.personal import sealing
from vault.personal.models import is_own, is_ward
from vault.tenancy.actor import Actor, Right

KEPT_FOR = timedelta(days=limits.TRASH_DAYS)


def write_entry(actor: Actor, fields: dict[str, Any]) -> JournalEntry:
    actor.require(Right.JOURNAL)
    with writing(actor) as log:
        entry = JournalEntry(owner=actor.identity, updated_at=log.now, **fields)
        _check(actor, entry, set(entry.memories))
        sealing.add(log, entry)
        return get_entry(actor, entry.uuid)


def edit_entry(actor: Actor, entry_id: UUID, changes: dict[str, Any]) -> JournalEntry:
    """Only its author changes its words. A sponsor may share an agent's, and a curator may take any out of view."""
    with writing(actor) as log:
        entry = get_entry(actor, entry_id)
        if not changes:
            raise Invalid.field("summary", "Give at least one field to change.")
        is_hiding = changes == {"shared": False}
        if not (
            is_own(actor, entry)
            or (changes.keys() == {"shared"} and is_ward(actor, entry))
            or (is_hiding and actor.can(Right.CURATE))
        ):
            raise Forbidden("Only its author may change a journal entry.", code="not_yours")
        if not is_hiding:
            actor.require(Right.JOURNAL)
        changes = {name: value for name, value in changes.items() if value != getattr(entry, name)}
        if not changes:
            return entry
        _keep_former(log, entry)
        new_links = set(changes.get("memories", ())) - set(entry.memories)
        vars(entry).update(changes)
        if changes.keys() != {"shared"}:
            entry.updated_at = log.now
        if changes.get("shared") is False:
            log.append("entry.unshared", entry.uuid)
        if not is_hiding:
            _check(actor, entry, new_links)
        sealing.change(log, entry)
        return entry if is_hiding else get_entry(actor, entry_id)


def delete_entry(actor: Actor, entry_id: UUID) -> None:
    """For its author, or that agent's sponsor."""
    with writing(actor) as log:
        entry = get_entry(actor, entry_id)
        if not is_ward(actor, entry):
            raise Forbidden("Only its author may delete a journal entry.", code="not_yours")
        _keep_former(log, entry)
        if not actor.is_agent:
            FormerEntry.objects.filter(entry=entry_id).delete()
        sealing.delete(log, JournalEntry.objects.filter(pk=entry.pk))


def _check(actor: Actor, entry: JournalEntry, new_links: set[UUID]) -> None:
    if entry.shared and entry.type == EntryType.RAW:
        raise Invalid.field("shared", "A raw entry is always private.")
    if unknown := new_links - set(
        Memory.objects.readable_by(actor).filter(uuid__in=new_links).values_list("uuid", flat=True)
    ):
        raise Invalid.field("memories", f"There is no memory {min(unknown)}.")
    sealing.screen(actor.vault, entry)


def _keep_former(log: Log, entry: JournalEntry) -> None:
    if log.actor.is_agent:
        same = {"vault_id": entry.vault_id, "owner_id": entry.owner_id, "created_at": entry.created_at}
        FormerEntry.objects.create(entry=entry.uuid, replaced_at=log.now, **same, **entry.writing())
        log.tidy_by(log.now + KEPT_FOR)
