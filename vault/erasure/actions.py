"""Erasing is for good, and for people only."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db.models import Q

from vault.erasure.extent import Extent
from vault.errors import Forbidden, Invalid
from vault.log.writer import Log, writing
from vault.memories.models import Memory, Revision
from vault.memories.queries import Filters, get_memory
from vault.parts import Receipt, parts
from vault.tenancy.actor import Actor, Right
from vault.text import fold


def erase_memory(actor: Actor, memory_id: UUID) -> Receipt:
    get_memory(actor, memory_id)
    return erase(actor, memories=[memory_id])


def erase(actor: Actor, subject: str | None = None, dry_run: bool = False, **filters: Any) -> Receipt:
    """A preview does the same work and takes it back, so it cannot differ from the real thing."""
    if actor.is_agent:
        raise Forbidden("Only a person may erase. An agent with the delete scope can move a memory to the trash.")
    actor.require(Right.DELETE)
    chosen = _chosen(**filters)
    if bool(subject) == bool(chosen):
        raise Invalid.field("subject", "Give either a subject, or at least one filter.")
    with writing(actor) as log, log.attempt() as attempt:
        if subject:
            actor.require(Right.CURATE)
            actor.require_reading_everything()
            extent = Extent(names={subject}.union(*(part.other_names(subject) for part in parts)))
        else:
            extent = Extent(memories=set(Memory.objects.readable_by(actor).filter(chosen).values_list("pk", flat=True)))
        _require_erasable(actor, settled(actor, extent))
        receipt = carry_out(log, extent)
        attempt.keep = not dry_run
        return receipt


def _chosen(
    memories: list[UUID] | None = None, author: UUID | None = None, project: str | None = None, **filters: Any
) -> Q:
    """Unlike a read, an erasure in a project leaves what has no project."""
    given = {"uuid__in": memories, "author__uuid": author, "project_key": project and fold(project)}
    return Filters(**filters).as_q() & Q(**{lookup: value for lookup, value in given.items() if value})


def _require_erasable(actor: Actor, extent: Extent) -> None:
    revisions = Revision.objects.filter(memory__in=extent.memories)
    if not actor.can(Right.CURATE) and revisions.exclude(actor.answers_for("author")).exists():
        raise Forbidden("Only a curator may erase what other people or their agents wrote.", code="not_yours")
    if actor.projects is not None and revisions.exclude(actor.within_projects()).exists():
        raise Forbidden("Part of this is in a project that you cannot reach.", code="project_forbidden")


def settled(actor: Actor, extent: Extent) -> Extent:
    """Let each part add to the extent, or take from it."""
    for part in parts:
        part.adjust(actor, extent)
    if extent.names:  # what a later part has found may bring more with it
        for part in parts:
            part.adjust(actor, replace(extent, names=set()))
    return extent


def carry_out(log: Log, extent: Extent) -> Receipt:
    receipt: Receipt = {}
    for part in reversed(parts):
        receipt |= part.erase(log, extent)
    return receipt
