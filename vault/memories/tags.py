"""A tag exists only on its memories, so renaming one gives each of them a revision."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Count, F, Func, TextField

from vault.errors import NotFound
from vault.log.writer import writing
from vault.memories.bulk import revise_each
from vault.memories.models import Memory, MemoryQuerySet
from vault.memories.queries import list_memories
from vault.tenancy.actor import Actor, Right


def tag_counts(memories: MemoryQuerySet) -> list[dict[str, Any]]:
    """Each tag's `name` and `count`, the most used first."""
    names = memories.annotate(name=Func(F("tags"), function="unnest", output_field=TextField())).values("name")
    return [dict(row) for row in names.annotate(count=Count("*")).order_by("-count", "name")]


def list_tags(actor: Actor) -> list[dict[str, Any]]:
    return tag_counts(list_memories(actor))


def rename_tags(actor: Actor, tags: Sequence[str], to: str) -> int:
    """How many memories changed. Several tags, or a name that is in use, make it a merge."""
    actor.require(Right.WRITE)

    def changes(memory: Memory) -> dict[str, Any]:
        return {"tags": list(dict.fromkeys(to if tag in tags else tag for tag in memory.tags))}

    with writing(actor) as log:
        ids = list(list_memories(actor).filter(tags__overlap=list(tags)).values_list("uuid", flat=True))
        if not ids:
            raise NotFound("tag")
        return revise_each(log, ids, changes)
