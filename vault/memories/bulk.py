"""Changes to many memories at once. Every one of them is made, or none."""

from collections.abc import Callable, Sequence
from itertools import batched
from typing import Any
from uuid import UUID

from vault import limits
from vault.db.scope import scope
from vault.errors import Invalid, NotFound
from vault.log.writer import Log, writing
from vault.memories import actions, store
from vault.memories.models import Memory
from vault.tenancy.actor import Actor, Right

HELD_AT_ONCE = 100  # a memory can be a megabyte


def change_memories(
    actor: Actor, ids: Sequence[UUID], add_tags: Sequence[str] = (), remove_tags: Sequence[str] = (), **moved: Any
) -> int:
    """How many changed. `moved` may hold a `project`, which is None for no project."""
    actor.require(Right.WRITE)
    if not (add_tags or remove_tags or moved):
        raise Invalid.field("add_tags", "Give a tag to add or remove, or a project.")

    def changes(memory: Memory) -> dict[str, Any]:
        tags = [tag for tag in dict.fromkeys([*memory.tags, *add_tags]) if tag not in remove_tags]
        if len(tags) > limits.TAGS:
            raise Invalid.field("add_tags", f"“{memory.title}” would have more than {limits.TAGS} tags.")
        return {"tags": tags} | moved

    with writing(actor) as log:
        return revise_each(log, ids, changes)


def revise_each(log: Log, ids: Sequence[UUID], changes: Callable[[Memory], dict[str, Any]]) -> int:
    revised = 0
    for some in batched(dict.fromkeys(ids), HELD_AT_ONCE, strict=False):
        found = Memory.objects.readable_by(log.actor).filter(uuid__in=some).order_by("pk")
        edits = [(memory, changes(memory)) for memory in found]
        if len(edits) < len(some):
            raise NotFound("memory")
        for memory, fields in edits:
            actions.require_changeable(log.actor, memory)
            actions.require_revisable(log.actor, memory, fields)
        revised += len(store.revise(log, edits))
    return revised


def trash_memories(actor: Actor, ids: Sequence[UUID]) -> int:
    return _each(actor, ids, actions.trash_memory)


def restore_memories(actor: Actor, ids: Sequence[UUID]) -> int:
    return _each(actor, ids, actions.restore_memory)


def _each(actor: Actor, ids: Sequence[UUID], action: Callable[[Actor, UUID], object]) -> int:
    with scope(actor.vault.pk):
        return len([action(actor, memory_id) for memory_id in dict.fromkeys(ids)])
