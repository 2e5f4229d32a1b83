"""What can be done to a memory. `fields` and `changes` come from `MemoryInput`."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from vault.errors import Conflict, Forbidden, Invalid, NotFound, StaleRevision
from vault.log.writer import writing
from vault.memories import store
from vault.memories.models import Memory, Status
from vault.memories.queries import get_memory, revisions_of
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity


def create_memories(actor: Actor, batch: Sequence[dict[str, Any]]) -> list[tuple[Memory, bool]]:
    """Each memory, and whether it is new. All are stored, or none."""
    actor.require(Right.WRITE)
    for fields in batch:
        actor.require_project(fields.get("project"))
    with writing(actor) as log:
        return store.create(log, [store.draft(log, fields) for fields in batch])


def create_memory(actor: Actor, fields: dict[str, Any]) -> tuple[Memory, bool]:
    return create_memories(actor, [fields])[0]


def update_memory(actor: Actor, memory_id: UUID, changes: dict[str, Any], if_revision: int | None = None) -> Memory:
    with writing(actor) as log:
        memory = get_memory(actor, memory_id)
        require_changeable(actor, memory)
        if not changes:
            raise Invalid.field("content", "Give at least one field to change.")
        if if_revision is not None and if_revision != memory.revision:
            raise StaleRevision(memory.revision)
        require_revisable(actor, memory, changes)
        store.revise(log, [(memory, changes)])
        return memory


def restore_revision(actor: Actor, memory_id: UUID, number: int) -> Memory:
    """Make an earlier revision the newest again. The present expiry stays."""
    revision = revisions_of(actor, get_memory(actor, memory_id)).filter(number=number).first()
    if revision is None:
        raise NotFound("revision")
    return update_memory(actor, memory_id, {k: v for k, v in revision.written().items() if k != "expires_at"})


def trash_memory(actor: Actor, memory_id: UUID) -> None:
    with writing(actor) as log:
        memory = get_memory(actor, memory_id)
        require_changeable(actor, memory, Right.DELETE)
        if memory.status != Status.TRASHED:
            store.trash(log, memory)


def restore_memory(actor: Actor, memory_id: UUID) -> Memory:
    """Take a memory out of the trash. One that had expired no longer expires."""
    with writing(actor) as log:
        memory = get_memory(actor, memory_id)
        require_changeable(actor, memory, Right.DELETE)
        by = memory.trashed_by
        if actor.is_agent and by and by.kind != Identity.Kind.SYSTEM and by.sponsor_id != actor.identity.sponsor_id:
            raise Forbidden("An agent may restore only what its sponsor's agents trashed.", code="not_yours")
        if memory.status == Status.TRASHED:
            store.restore(log, memory)
        if memory.present_status == Status.TRASHED:
            store.revise(log, [(memory, {"expires_at": None})])
        return memory


def require_not_withheld(actor: Actor, memory: Memory) -> None:
    if memory.held_for_id and not Memory.objects.readable_by(actor).filter(pk=memory.pk).exists():
        raise Conflict("It is in quarantine until a curator has seen it.", code="quarantined")


def require_changeable(actor: Actor, memory: Memory, right: Right = Right.WRITE) -> None:
    actor.require(right)
    require_not_withheld(actor, memory)
    if actor.is_agent and memory.revisions.exclude(author__sponsor=actor.identity.sponsor).exists():
        raise Forbidden(
            "An agent may change only what its sponsor's agents wrote. Store a new memory instead.", code="not_yours"
        )


def require_revisable(actor: Actor, memory: Memory, changes: dict[str, Any]) -> None:
    if memory.present_status == Status.TRASHED:
        raise Conflict("The memory is in the trash. Restore it first.", code="in_trash")
    actor.require_project(changes.get("project"))
    if actor.is_agent and memory.block and changes.keys() & {"project", "metadata"}:
        raise Forbidden("An agent cannot move a working block, or change its metadata.", code="read_only")
    if changes.get("expires_at") not in (None, memory.expires_at):
        actor.require(Right.DELETE)
