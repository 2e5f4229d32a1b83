from typing import Any

from rest_framework import serializers

from vault.mappings.catalogue import KEYS
from vault.mappings.showing import PROSE_STATUSES
from vault.markers.api import MilestoneOutput
from vault.rest import fields
from vault.rest.inputs import Input

ANSWER_CHARS, ANSWERS = 1000, 50


def answers_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=fields.Text(ANSWER_CHARS, allow_blank=True), max_length=ANSWERS, **options)


class TakerInput(Input):
    IGNORED = ("limit",)

    taker = fields.Id(required=False, help_text="An agent that you sponsor. Default: you.")


class AnswersInput(Input):
    answers = answers_field(
        help_text="In the order of the questions: an option's id or, where there are none, your own words.",
    )
    prose = serializers.BooleanField(
        required=False, help_text="Default true: where the language model is on, it also writes about the result."
    )


class MappingAnswerOutput(serializers.Serializer[Any]):
    question = serializers.CharField()
    answer = serializers.CharField(allow_blank=True)


class MappingScoreOutput(serializers.Serializer[Any]):
    trait = serializers.CharField()
    name = serializers.CharField()
    group = serializers.IntegerField(help_text="Traits compete within a group.")
    answers = serializers.FloatField(help_text="Points from the answers.")
    memories = serializers.FloatField(help_text="Points from the memories.")
    won = serializers.BooleanField()


class MappingMemoryOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    title = serializers.CharField()
    cues = serializers.ListField(child=serializers.CharField(), help_text="The words by which it leans this way.")


class MappingResultOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="row.uuid")
    mapping = serializers.CharField(source="row.mapping")
    taker = serializers.UUIDField(source="row.taker.uuid")
    outcome = serializers.CharField(
        source="row.outcome", allow_blank=True, help_text="Blank for an imported book or colour."
    )
    name = serializers.CharField(source="outcome.name")
    byline = serializers.CharField(
        source="outcome.byline", allow_blank=True, help_text="An author, or a card's number."
    )
    colour = serializers.CharField(allow_blank=True)
    text = serializers.CharField(
        source="outcome.text", allow_blank=True, help_text="The same for all with this outcome."
    )
    imported = serializers.BooleanField(source="row.imported")
    method = serializers.CharField(help_text="How it came about.")
    answers = MappingAnswerOutput(many=True)
    scores = MappingScoreOutput(many=True, help_text="Empty if it rests on a memory that you cannot read.")
    memories = MappingMemoryOutput(many=True, help_text="Those that lean most towards the outcome.")
    prose = serializers.CharField(allow_null=True, help_text="Written by a language model.")
    prose_status = serializers.ChoiceField(PROSE_STATUSES)
    prose_by = serializers.CharField(source="row.prose_by", allow_blank=True)
    taken_at = fields.TimeOutput(source="row.taken_at")


class MappingSummaryOutput(serializers.Serializer[Any]):
    key = serializers.CharField(source="mapping.key", help_text=f"One of: {', '.join(KEYS)}.")
    title = serializers.CharField(source="mapping.title")
    asks = serializers.CharField(source="mapping.asks")
    marker = serializers.CharField(source="mapping.marker", allow_null=True, help_text="The kind that it unlocks.")
    locked = MilestoneOutput(allow_null=True, help_text="What you need before you can take it.")
    result = MappingResultOutput(allow_null=True)


class MappingOptionOutput(serializers.Serializer[Any]):
    id = serializers.CharField()
    text = serializers.CharField()


class MappingQuestionOutput(serializers.Serializer[Any]):
    text = serializers.CharField()
    options = MappingOptionOutput(source="listed", many=True, help_text="With none, words are optional.")


class MappingOutput(MappingSummaryOutput):
    questions = MappingQuestionOutput(source="mapping.questions", many=True)
