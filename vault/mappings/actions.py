from collections.abc import Sequence
from itertools import zip_longest
from uuid import UUID

from vault.db import bulk
from vault.errors import Conflict, Invalid
from vault.llm import switch
from vault.log.writer import writing
from vault.mappings import store
from vault.mappings.catalogue import Mapping, get_mapping
from vault.mappings.models import MappingResult, MappingSource
from vault.mappings.queries import Gate, newest_revisions, taker_of
from vault.mappings.scoring import score
from vault.markers.actions import award
from vault.markers.kinds import Kind
from vault.screening.screen import require_clean
from vault.tenancy.actor import Actor, Right


def take_mapping(actor: Actor, key: str, answers: Sequence[str], prose: bool = True) -> MappingResult:
    """It replaces any earlier result."""
    _require_taking(actor)
    mapping = get_mapping(key)
    answers = _checked(actor, mapping, answers)
    with writing(actor) as log:
        if lack := Gate(actor).lack(mapping):
            raise Conflict(f"This mapping opens at {lack.need} {lack.noun}; you can read {lack.have}.", code="locked")
        revisions = newest_revisions(actor)
        scored = score(mapping, answers, [f"{each.title}\n{' '.join(each.tags)}\n{each.opening}" for each in revisions])
        store.remove(log, MappingResult.objects.of(actor.identity).filter(mapping=key))
        result = MappingResult(
            vault=actor.vault,
            taker=actor.identity,
            mapping=key,
            outcome=scored.outcome,
            answers=answers,
            points=scored.points,
            memories_read=len(revisions),
            prose_asked=prose and switch.is_on(actor.vault),
            taken_at=log.now,
        )
        store.save(log, result)
        bulk.insert(
            [
                MappingSource(vault=actor.vault, result=result, revision=revisions[place], cues=cues)
                for place, cues in scored.cues.items()
            ]
        )
        if kind := mapping.marker:
            values = {Kind.SHOOTING_STAR: "", Kind.AURA: mapping.outcomes[scored.outcome].colour}
            award(log, kind, values.get(kind, scored.outcome), matched=True, replace=True)
        return result


def reset_mapping(actor: Actor, key: str, taker: UUID | None = None) -> None:
    """The result goes, with its answers. Its marker stays."""
    _require_taking(actor)
    get_mapping(key)
    with writing(actor) as log:
        store.remove(log, MappingResult.objects.of(taker_of(actor, taker)).filter(mapping=key))


def _require_taking(actor: Actor) -> None:
    """A result is the taker's own affair, so a member needs no right to write. An agent needs its sponsor's leave."""
    actor.require(Right.READ)
    if actor.is_agent:
        actor.require(Right.WRITE)


def _checked(actor: Actor, mapping: Mapping, given: Sequence[str]) -> list[str]:
    if len(given) > len(mapping.questions):
        raise Invalid.field("answers", f"There are {len(mapping.questions)} questions, and this has {len(given)}.")
    answers, errors = [], {}
    for place, (question, answer) in enumerate(zip_longest(mapping.questions, given)):
        answer, name = answer or "", f"answers[{place}]"
        if not question.options:
            require_clean(actor.vault, **{name: answer})
        elif (answer := answer.lower()) not in question.options:
            errors[name] = [f"Choose from: {', '.join(question.options)}."]
        answers.append(answer)
    if errors:
        raise Invalid(errors)
    return answers
