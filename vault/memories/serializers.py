from typing import Any

from rest_framework import serializers

from vault import limits
from vault.memories.models import Status, Type
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.paging import PageInput
from vault.screening.patterns import Category
from vault.tenancy.serializers import ActorOutput


class MemoryChanges(Input):
    # So that a client can send back a memory as it received it.
    IGNORED = ("id", "revision", "status", "author", "created_at", "updated_at", "findings", "unchecked")

    content = fields.Content(required=False, help_text="The text, in Markdown. [[Title]] links to another memory.")
    title = fields.Text(limits.TITLE_CHARS, required=False, allow_blank=True, help_text="Default: the first line.")
    type = fields.Choice(Type.values, required=False, help_text="Default: episode.")
    tags = fields.Tags(required=False)
    pinned = serializers.BooleanField(required=False)
    source_ref = fields.Optional(limits.SOURCE_REF_CHARS, help_text="Where it came from: a URL or a path.")
    occurred_at = fields.Time(help_text="When it happened.")
    speaker = fields.Optional(limits.NAME_CHARS, help_text="Who said it.")
    thread = fields.Optional(limits.KEY_CHARS, help_text="The conversation that it is a turn of.")
    project = fields.Label(required=False, allow_null=True)
    expires_at = fields.Time(help_text="When it goes to the trash.")
    external_id = fields.Optional(limits.KEY_CHARS, help_text="Your own unique id; it makes a retry safe.")
    metadata = fields.Metadata(required=False)


class MemoryInput(MemoryChanges):
    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs.get("title") and not attrs.get("content", "").strip():
            raise serializers.ValidationError({"content": ["Give a content or a title."]})
        return attrs


class BatchInput(Input):
    memories = serializers.ListField(child=MemoryInput(), min_length=1, max_length=limits.BATCH)

    def to_internal_value(self, data: Any) -> Any:
        memories = data.get("memories") if isinstance(data, dict) else None
        if isinstance(memories, list) and len(memories) > limits.BATCH:  # before each is validated
            raise serializers.ValidationError({"memories": [f"A batch may have at most {limits.BATCH} memories."]})
        return super().to_internal_value(data)


class DeleteInput(Input):
    erase = serializers.BooleanField(required=False, help_text="For good, with all that came of it. For people only.")


class FilterInput(Input):
    types = fields.Words(child=fields.Choice(Type.values), required=False, help_text="Any of these types.")
    tags = fields.Tags(required=False, help_text="All of these tags.")
    project = fields.Label(required=False, allow_null=True, help_text="This project, and what has no project.")
    thread = fields.Optional(limits.KEY_CHARS)
    speaker = fields.Optional(limits.NAME_CHARS)
    since = fields.Time()
    until = fields.Time(end_of_day=True)
    metadata = fields.Metadata(required=False, help_text="Metadata that contains this object.")


class MemoryListInput(FilterInput, PageInput):
    query = fields.Optional(limits.QUERY_CHARS, help_text="Text that the title or content contains.")
    status = fields.Choice(Status.values, required=False, help_text="Default: active.")


class WrittenOutput(serializers.Serializer[Any]):
    title = serializers.CharField()
    content = serializers.CharField()
    type = serializers.ChoiceField(Type.values)
    tags = serializers.ListField(child=serializers.CharField())
    pinned = serializers.BooleanField()
    source_ref = serializers.CharField(allow_null=True)
    occurred_at = fields.TimeOutput(allow_null=True)
    speaker = serializers.CharField(allow_null=True)
    thread = serializers.CharField(allow_null=True)
    project = serializers.CharField(allow_null=True)
    expires_at = fields.TimeOutput(allow_null=True)
    external_id = serializers.CharField(allow_null=True)
    metadata = fields.Metadata()
    author = ActorOutput()
    created_at = fields.TimeOutput()


class FindingOutput(serializers.Serializer[Any]):
    category = serializers.ChoiceField([category.value for category in Category])
    kind = serializers.CharField()
    field = serializers.CharField()
    reason = serializers.CharField()


class MemoryOutput(WrittenOutput):
    id = serializers.UUIDField(source="uuid")
    revision = serializers.IntegerField()
    status = serializers.ChoiceField(Status.values, source="present_status")
    findings = FindingOutput(many=True, help_text="Why it is quarantined. Edit these out, or wait for a curator.")
    unchecked = serializers.BooleanField(help_text="The vault's language model has yet to screen it.")
    updated_at = fields.TimeOutput()


class RevisionOutput(WrittenOutput):
    revision = serializers.IntegerField(source="number")


class BatchOutput(serializers.Serializer[Any]):
    results = MemoryOutput(many=True)
