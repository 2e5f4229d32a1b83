"""Merging one memory into another. Restoring it from the trash undoes that."""

from uuid import UUID

from django.db.models import QuerySet

from vault import limits
from vault.connections import merges
from vault.connections.lineage import absorbed
from vault.connections.linker import relink
from vault.connections.models import Merge, between
from vault.errors import Conflict, Forbidden, Invalid
from vault.log.writer import Log, writing
from vault.memories import store
from vault.memories.models import Memory, Status
from vault.memories.queries import get_memory
from vault.suggestions.models import Dismissal, Suggestion
from vault.tenancy.actor import Actor, Right


def require_person(actor: Actor, right: Right) -> None:
    if actor.is_agent:
        raise Forbidden("Only a person may review suggestions or merge memories.", code="people_only")
    actor.require(right)


def merges_into(actor: Actor, memory: Memory) -> QuerySet[Merge]:
    """The memories that are part of this one's history. Each keeps its own revisions and attachments."""
    readable = Memory.objects.readable_by(actor).filter(pk__in=absorbed([memory.pk]))
    return Merge.objects.filter(gone__in=readable).select_related("gone__author", "author")


def keeper_of(actor: Actor, memory: Memory) -> Memory | None:
    return Memory.objects.readable_by(actor).filter(pk__in=Merge.objects.filter(gone=memory).values("kept")).first()


def merge_memories(actor: Actor, keep: UUID, memory: UUID) -> Memory:
    require_person(actor, Right.DELETE)
    if keep == memory:
        raise Invalid.field("memory", "A merge needs two different memories.")
    with writing(actor) as log:
        kept = get_memory(actor, keep)
        merge(log, kept, get_memory(actor, memory))
        return kept


def merge(log: Log, kept: Memory, gone: Memory) -> None:
    log.actor.require(Right.DELETE)
    if any(each.present_status != Status.ACTIVE or each.block for each in (kept, gone)):
        raise Conflict("Only active memories can be merged, and no working block.", code="not_mergeable")
    if kept.project_key != gone.project_key:
        raise Conflict("They are in different projects. Move one of them first.", code="different_projects")
    tags = list(dict.fromkeys(kept.tags + gone.tags))
    if len(tags) > limits.TAGS:
        raise Conflict(f"Together they have more than {limits.TAGS} tags. Remove some first.", code="too_many_tags")
    expires_at = kept.expires_at and gone.expires_at and max(kept.expires_at, gone.expires_at)
    revised = store.revise(
        log, [(kept, {"tags": tags, "pinned": kept.pinned or gone.pinned, "expires_at": expires_at})]
    )
    record = Merge.objects.create(
        vault=log.actor.vault,
        kept=kept,
        gone=gone,
        revision=kept.revision if revised else None,
        author=log.actor.identity,
        at=log.now,
    )
    log.append(merges.MERGED, kept.uuid)
    merges.copy_connections(log, record)
    store.trash(log, gone)
    relink([kept])
    never_again(kept, gone)  # whoever undoes the merge does not want it offered again


def never_again(one: Memory, other: Memory) -> None:
    Suggestion.objects.filter(between(one, other)).delete()
    older, newer = sorted((one.pk, other.pk))
    Dismissal.objects.get_or_create(vault_id=one.vault_id, source_id=newer, target_id=older)
