"""Has the language model draft a lesson while the caller waits. No transaction is open meanwhile."""

from dataclasses import dataclass
from threading import BoundedSemaphore
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from vault import limits
from vault.compost import actions
from vault.compost.actions import LessonNeeded
from vault.compost.models import MEANINGS, Lesson, LessonType
from vault.db.scope import scope
from vault.errors import NotFound, StaleRevision
from vault.llm import budget, client, switch
from vault.rest.fields import UNSTORABLE
from vault.screening.screen import findings_in
from vault.tenancy.access import actor_for
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity
from vault.work.consumers import NotNow

READ_CHARS = 20_000
TYPES = "; ".join(f"{type} ({meaning})" for type, meaning in MEANINGS.items())
INSTRUCTIONS = f"""\
Someone is letting this memory go, and wants to keep what it taught them. Give exactly one lesson: a single sentence \
in the first person and in the memory's language, under 200 characters, that names no person, place or event. \
Choose its type from: {TYPES}."""

# Each holds one of the threads that serve requests.
_turns = BoundedSemaphore(4)


class Distilled(BaseModel):
    type: LessonType
    lesson: str


class Reply(BaseModel):
    lessons: list[Distilled]


@dataclass(frozen=True)
class Draft:
    type: str
    lesson: str
    revision: int


def distil(actor: Actor, memory: UUID) -> Draft:
    """Nothing is stored."""
    with scope(actor.vault.pk):
        found = actions.prunable(actor, memory)
    if not switch.is_on(actor.vault):
        raise LessonNeeded("No language model is on.")
    if not _turns.acquire(blocking=False):
        raise LessonNeeded("The language model is busy.")
    try:
        piece = {"title": found.title, "content": found.content[:READ_CHARS]}
        [reply] = client.ask(actor.vault.pk, "compost", INSTRUCTIONS, [piece], Reply)
    except (NotNow, budget.OverBudget):
        raise LessonNeeded("The language model cannot be reached, or today's budget is spent.") from None
    except client.Unusable:
        reply = Reply(lessons=[])
    finally:
        _turns.release()
    text = " ".join(UNSTORABLE.sub("", reply.lessons[0].lesson).split()) if reply.lessons else ""
    with scope(actor.vault.pk):
        if not 0 < len(text) <= limits.LESSON_CHARS or findings_in(actor.vault, text):
            raise LessonNeeded("The language model gave no usable lesson.")
    return Draft(reply.lessons[0].type.value, text, found.revision)


def prune(actor: Actor, memory: UUID, **given: Any) -> tuple[Lesson, bool]:
    """An agent that gives no lesson gets the model's. A person sees it first, by `distil`."""
    if given.get("lesson") or not actor.is_agent:
        return actions.prune(actor, memory, **given)
    with scope(actor.vault.pk):
        if earlier := actions.earlier_prune(actor, memory):
            return earlier, False
    draft = distil(actor, memory)
    with scope(actor.vault.pk):
        still = actor_for(Identity.objects.get(pk=actor.identity.pk))  # it may have been revoked during the wait
        if still is None:
            raise NotFound("vault")
        if given.get("revision", draft.revision) != draft.revision:
            raise StaleRevision(draft.revision)
        return actions.prune(still, memory, draft.lesson, given.get("type", draft.type), draft.revision, by_model=True)
