"""Pruning keeps one lesson of a memory, and lets the memory go."""

from uuid import UUID

from django.db.models import OuterRef, Subquery

from vault.compost.models import Lesson, LessonQuerySet, LessonType
from vault.db.scope import scope
from vault.errors import Conflict, Forbidden, NotFound, Refusal, StaleRevision
from vault.log.writer import writing
from vault.memories import store
from vault.memories.actions import require_changeable, restore_memory
from vault.memories.models import Memory, Status
from vault.memories.queries import get_memory
from vault.personal import sealing
from vault.personal.models import is_ward
from vault.screening.screen import require_clean
from vault.tenancy.actor import Actor, Right
from vault.text import fold


class LessonNeeded(Refusal):
    code = "lesson_needed"

    def __init__(self, why: str) -> None:
        super().__init__(f"Nothing was pruned. {why} Give a lesson: one sentence of what to keep from the memory.")


def list_lessons(actor: Actor, types: list[str] | None = None, project: str | None = None) -> LessonQuerySet:
    actor.require_reading_memories()
    its_memory = Memory.objects.readable_by(actor).filter(pk=OuterRef("memory"), status=Status.TRASHED)
    found = (
        Lesson.objects.readable_by(actor).select_related("owner").annotate(trashed=Subquery(its_memory.values("uuid")))
    )
    found = found.filter(type__in=types) if types else found
    return found.filter(project_key__in=["", fold(project)]) if project else found


def get_lesson(actor: Actor, lesson_id: UUID) -> Lesson:
    lesson = list_lessons(actor).filter(uuid=lesson_id).first()
    if lesson is None:
        raise NotFound("lesson")
    return lesson


def prunable(actor: Actor, memory_id: UUID) -> Memory:
    memory = get_memory(actor, memory_id)
    require_changeable(actor, memory, Right.DELETE)
    if memory.present_status == Status.TRASHED:
        raise Conflict("The memory is in the trash already.", code="in_trash")
    if memory.present_status == Status.QUARANTINED:
        raise Conflict("It is in quarantine until a curator has seen it.", code="quarantined")
    return memory


def earlier_prune(actor: Actor, memory_id: UUID, lesson: str | None = None) -> Lesson | None:
    """What makes a retry harmless."""
    actor.require(Right.DELETE)
    memory = get_memory(actor, memory_id)
    if memory.trashed_at is None:
        return None
    found = list_lessons(actor).filter(memory=memory, created_at=memory.trashed_at, owner=actor.identity)
    return (found.filter(text=lesson) if lesson else found).first()


def prune(
    actor: Actor,
    memory: UUID,
    lesson: str | None = None,
    type: str = LessonType.SOIL,
    revision: int | None = None,
    by_model: bool = False,
) -> tuple[Lesson, bool]:
    """The lesson, and whether it is new."""
    with writing(actor) as log:
        if earlier := earlier_prune(actor, memory, None if by_model else lesson):
            return earlier, False
        pruned = prunable(actor, memory)
        if revision not in (None, pruned.revision):
            raise StaleRevision(pruned.revision)
        if not lesson:
            raise LessonNeeded("No language model is on." if actor.is_agent else "A person approves each lesson.")
        require_clean(actor.vault, lesson=lesson)
        place = {"memory": pruned, "project": pruned.project, "project_key": pruned.project_key}
        kept = Lesson(owner=actor.identity, type=type, text=lesson, by_model=by_model, **place)
        sealing.add(log, kept)
        store.trash(log, pruned)
        return get_lesson(actor, kept.uuid), True


def release(actor: Actor, lesson_id: UUID) -> Lesson:
    """It is for good, so the rule is that of erasing."""
    with writing(actor) as log:
        lesson = get_lesson(actor, lesson_id)
        if actor.is_agent:
            raise Forbidden("Only a person may release a lesson.")
        actor.require(Right.DELETE)
        if not (actor.can(Right.CURATE) or is_ward(actor, lesson)):
            raise Forbidden("Only a curator may release the lessons of other people or their agents.", code="not_yours")
        sealing.delete(log, Lesson.objects.filter(pk=lesson.pk))
        return lesson


def undo_prune(actor: Actor, lesson_id: UUID) -> Memory:
    """Release the lesson and take its memory out of the trash, in one transaction."""
    with scope(actor.vault.pk):
        if memory := vars(release(actor, lesson_id))["trashed"]:
            return restore_memory(actor, memory)
        raise Conflict("Its memory is no longer in the trash.", code="not_in_trash")
