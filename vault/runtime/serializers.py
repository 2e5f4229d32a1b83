import re
from typing import Any

from rest_framework import serializers

from vault import limits
from vault.memories.serializers import FindingOutput
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.paging import PageInput
from vault.tenancy.models import Progress
from vault.tenancy.serializers import ActorOutput, ProgressInput, ProgressOutput
from vault.text import fold


class BlockName(fields.Text):
    def to_internal_value(self, data: Any) -> str:
        name = fold(super().to_internal_value(data))
        if not re.fullmatch(r"\w[\w .-]{0,99}", name):
            raise serializers.ValidationError("Use up to 100 letters, digits, spaces, dots, hyphens and underscores.")
        return name


class InProjectInput(Input):
    project = fields.Label(required=False, allow_null=True)


class BlockListInput(InProjectInput, PageInput):
    name = BlockName(required=False)


class BlockChanges(InProjectInput):
    content = fields.Text(
        limits.BLOCK_CHARS, allow_blank=True, trim_whitespace=False, help_text="It is replaced whole."
    )
    description = fields.Text(limits.TITLE_CHARS, required=False, allow_blank=True, help_text="What the block is for.")
    revision = serializers.IntegerField(required=False, help_text="The revision you read; refused if there is a newer.")


class NamedBlockInput(BlockChanges):
    name = BlockName()


class BlockInput(BlockChanges):
    read_only = serializers.BooleanField(required=False, help_text="To agents. Default: true for a person's block.")  # type: ignore[assignment]


class BlockOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid", help_text="Of the memory that it is.")
    name = serializers.CharField(source="block")
    description = serializers.CharField(source="metadata.description", allow_null=True)
    content = serializers.CharField()
    read_only = serializers.BooleanField(source="is_read_only")  # type: ignore[assignment]
    project = serializers.CharField(allow_null=True)
    revision = serializers.IntegerField()
    findings = FindingOutput(many=True, help_text="If there are any, the block is in quarantine.")
    updated_at = fields.TimeOutput()


class ThreadInput(InProjectInput, ProgressInput):
    name = fields.Text(limits.KEY_CHARS, help_text="As its turns give it in `thread`.")


class ThreadListInput(PageInput):
    name = fields.Optional(limits.KEY_CHARS)
    status = fields.Choice(Progress.Status.values, required=False)


class ThreadOutput(ProgressOutput):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField()
    project = serializers.CharField(allow_null=True)
    author = ActorOutput(help_text="Who described it last.")
    updated_at = fields.TimeOutput()
