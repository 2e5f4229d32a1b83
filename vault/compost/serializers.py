from typing import Any

from rest_framework import serializers

from vault import limits
from vault.compost.models import LessonType
from vault.personal.serializers import PersonalOutput
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.paging import PageInput
from vault.tenancy.serializers import ActorOutput


class LessonInput(Input):
    lesson = fields.Optional(limits.LESSON_CHARS, help_text="One sentence, naming no person or event.")
    type = fields.Choice(LessonType.values, required=False, help_text="Default: soil.")


class DistilInput(Input):
    memory = fields.Id()


class PruneInput(DistilInput, LessonInput):
    revision = serializers.IntegerField(required=False, help_text="The revision you read; refused if there is a newer.")


class LessonListInput(PageInput):
    types = fields.Words(child=fields.Choice(LessonType.values), required=False)
    project = fields.Label(required=False, allow_null=True, help_text="This project, and what has no project.")


class DraftLessonOutput(serializers.Serializer[Any]):
    type = serializers.ChoiceField(LessonType.values)
    lesson = serializers.CharField()
    revision = serializers.IntegerField(help_text="Of the memory that the model read.")


class LessonOutput(PersonalOutput):
    type = serializers.ChoiceField(LessonType.values)
    lesson = serializers.CharField(source="text")
    author = ActorOutput(source="owner")
    by_model = serializers.BooleanField(help_text="The language model wrote it, and no person saw it first.")
    project = serializers.CharField(allow_null=True)
    memory = serializers.UUIDField(source="trashed", allow_null=True, help_text="While that is in the trash.")
    private = serializers.BooleanField(help_text="An imported lesson is for its importer and their agents.")
