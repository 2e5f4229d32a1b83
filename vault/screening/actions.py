"""What a curator does with a memory in quarantine, and which categories the owner has screened."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from vault.erasure.actions import carry_out
from vault.erasure.extent import Extent
from vault.errors import Conflict, Invalid, StaleRevision
from vault.llm import switch
from vault.log.writer import Log, writing
from vault.memories import store
from vault.memories.models import Memory, MemoryQuerySet, derived_title
from vault.memories.queries import get_memory
from vault.parts import Receipt
from vault.screening.models import Hold, Release
from vault.screening.screen import MODEL_KINDS, Suspect, hold_revisions, located, mark, value_digest
from vault.screening.text import FIELDS, Screened, masked
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Vault

QUARANTINED, RELEASED, CHECKED = "memory.quarantined", "memory.released", "memory.checked"


def holds(actor: Actor) -> QuerySet[Hold]:
    actor.require(Right.CURATE)
    return Hold.objects.filter(
        actor.within_projects("revision__project_key"), actor.within_projects("revision__memory__project_key")
    )


def list_held(actor: Actor) -> MemoryQuerySet:
    """Memories with a revision in quarantine, which need not be their newest."""
    return Memory.objects.filter(pk__in=holds(actor).values("revision__memory")).select_related("author")


def values_of(hold: Hold) -> list[str]:
    text = Screened.of(hold.revision).text
    return [text[finding.start : finding.end] for finding in hold.found()]


def _held(actor: Actor, memory_id: UUID, revision: int | None) -> tuple[Memory, list[Hold]]:
    memory = get_memory(actor, memory_id)
    found = list(holds(actor).filter(revision__memory=memory).select_related("revision"))
    if not found:
        raise Conflict("Nothing of this memory is in quarantine.", code="not_quarantined")
    if revision not in (None, memory.revision):
        raise StaleRevision(memory.revision)
    return memory, found


def release(actor: Actor, memory_id: UUID, revision: int | None = None) -> Memory:
    """`revision` is the newest that the curator has seen."""
    with writing(actor) as log:
        memory, found = _held(actor, memory_id, revision)
        for hold in found:
            digests = sorted(set(map(value_digest, values_of(hold))))
            Release.objects.create(
                vault=actor.vault, revision=hold.revision, digests=digests, author=actor.identity, at=log.now
            )
            hold.delete()
        if memory.held_for_id:
            was_moderated = any(finding["kind"] in MODEL_KINDS for finding in memory.findings)
            memory.unchecked = switch.is_on(actor.vault) and not was_moderated
            mark(memory, Screened.of(memory), [], actor.identity.pk)
            memory.save()
            store.announce(log, RELEASED, memory)
            if was_moderated:
                log.append(CHECKED, memory.uuid)
        else:
            log.append("revision.released", memory.uuid)
        return memory


def redact(
    actor: Actor, memory_id: UUID, revision: int | None = None, dry_run: bool = False, **changes: Any
) -> tuple[Memory, Receipt]:
    """Mask what was found, or use the curator's own wording, and erase every revision that held it."""
    with writing(actor) as log, log.attempt() as attempt:
        memory, found = _held(actor, memory_id, revision)
        actor.require_project(changes.get("project"))
        values = {value for hold in found for value in values_of(hold)}
        if memory.held_for_id or changes:
            fields = {name: masked(getattr(memory, name), values) for name in FIELDS}
            if memory.title == derived_title(memory.content):
                fields["title"] = ""
            store.revise(log, [(memory, fields | changes)])
        if memory.held_for_id:
            raise Invalid.field(memory.findings[0]["field"], f"{memory.findings[0]['reason']} Word it without that.")
        receipt = carry_out(log, Extent(revisions={hold.revision_id for hold in found}, redacted=values))
        attempt.keep = not dry_run
        return memory, receipt


def quarantine(log: Log, memory: Memory, suspects: Sequence[Suspect]) -> None:
    """For what is found after the write. It may be in earlier revisions only."""
    hold_revisions(memory, suspects)
    screened = Screened.of(memory)
    if findings := located(screened.text, suspects):
        mark(memory, screened, findings, memory.revisions.get(number=memory.revision).author_id)
        memory.unchecked = False
        memory.save()
        store.announce(log, QUARANTINED, memory)


def set_screening(actor: Actor, off: list[str]) -> Vault:
    """It applies to what is written from now on."""
    actor.require(Right.MANAGE)
    with writing(actor) as log:
        actor.vault.unscreened = sorted(off)
        actor.vault.save(update_fields=["unscreened"])
        log.append("screening.changed", actor.identity.uuid)
    return actor.vault
