from typing import Any

from rest_framework import serializers

from mcpbridge.registry import Hints, Result, tool
from vault.errors import Invalid
from vault.mappings import actions, showing
from vault.mappings.catalogue import KEYS
from vault.mappings.serializers import (
    AnswersInput,
    MappingQuestionOutput,
    MappingResultOutput,
    MappingSummaryOutput,
    answers_field,
)
from vault.markers.api import MarkerLookOutput, MilestoneOutput
from vault.markers.queries import sky_markers
from vault.rest import fields
from vault.rest.outputs import show
from vault.tenancy.actor import Actor, Right


class TakeInput(AnswersInput):
    mapping = fields.Choice(KEYS, required=False)
    answers = answers_field(required=False, help_text="An option id for each question; free text where it has none.")
    reset = serializers.BooleanField(required=False, help_text="Delete your result.")


class Listed(MappingSummaryOutput):
    result = serializers.CharField(source="result.outcome.name", allow_null=True)  # type: ignore[assignment]


class Taken(serializers.Serializer[Any]):
    mappings = Listed(many=True, required=False)
    markers = MarkerLookOutput(many=True, required=False)
    questions = MappingQuestionOutput(many=True, required=False)
    locked = MilestoneOutput(required=False)
    result = MappingResultOutput(required=False)


@tool(
    "take_mapping",
    "Playful quizzes about you. No arguments: list them, and your markers. With mapping: its questions and your "
    "result. Add answers to take it.",
    takes=TakeInput,
    gives=Taken,
    right=Right.WRITE,
    hints=Hints(destructive=True, idempotent=False),
    listed=("mapping", "answers", "reset"),
)
def take_mapping(actor: Actor, mapping: str | None = None, reset: bool = False, **given: Any) -> Result:
    answers = given.pop("answers", None)
    if mapping is None:
        if answers or reset:
            raise Invalid.field("mapping", "Name the mapping.")
        return show(Taken, {"mappings": showing.list_mappings(actor), "markers": list(sky_markers(actor).values())})
    if answers:
        result = actions.take_mapping(actor, mapping, answers, **given)
        return show(Taken, {"result": showing.shown(actor, [result])[0]})
    if reset:
        actions.reset_mapping(actor, mapping)
    entry = showing.get_entry(actor, mapping)
    parts = {"questions": entry.mapping.questions, "locked": entry.locked, "result": entry.result}
    return show(Taken, {name: part for name, part in parts.items() if part})
