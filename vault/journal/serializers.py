from typing import Any

from rest_framework import serializers

from vault import limits
from vault.journal.models import EntryType
from vault.personal.serializers import PersonalOutput
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.paging import PageInput
from vault.tenancy.serializers import ActorOutput


class EntryChanges(Input):
    summary = fields.Text(limits.ENTRY_SUMMARY_CHARS, required=False)
    type = fields.Choice(EntryType.values, required=False, help_text="Default: reflection.")
    happened = fields.Optional(limits.ENTRY_SECTION_CHARS)
    felt = fields.Optional(limits.ENTRY_SECTION_CHARS)
    learned = fields.Optional(limits.ENTRY_SECTION_CHARS)
    decided = fields.Optional(limits.ENTRY_SECTION_CHARS)
    mood = fields.Optional(limits.NAME_CHARS, help_text="A word or two.")
    avatar_prompt = fields.Optional(limits.ENTRY_SUMMARY_CHARS, help_text="How you picture yourself.")
    tags = fields.Tags(required=False)
    memories = fields.Words(
        child=fields.Id(), required=False, max_length=limits.ENTRY_MEMORIES, help_text="Ids of linked memories."
    )
    shared = serializers.BooleanField(required=False, help_text="With the whole vault. Never a raw entry.")


class EntryInput(EntryChanges):
    summary = fields.Text(limits.ENTRY_SUMMARY_CHARS)


class EntryFilters(Input):
    author = fields.Id(required=False)
    types = fields.Words(child=fields.Choice(EntryType.values), required=False)
    tags = fields.Tags(required=False)
    mood = fields.Optional(limits.NAME_CHARS)
    memory = fields.Id(required=False, help_text="Entries that link to it.")
    shared = serializers.BooleanField(required=False)
    query = fields.Optional(limits.QUERY_CHARS, help_text="Text that the entry contains.")


class EntryListInput(EntryFilters, PageInput):
    pass


class MoodListInput(PageInput):
    author = fields.Id(required=False, help_text="Default: you.")


class LinkedMemoryOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    title = serializers.CharField()


class MoodOutput(PersonalOutput):
    mood = serializers.CharField()


class EntryOutput(PersonalOutput):
    author = ActorOutput(source="owner")
    type = serializers.ChoiceField(EntryType.values)
    summary = serializers.CharField()
    happened = serializers.CharField(allow_null=True)
    felt = serializers.CharField(allow_null=True)
    learned = serializers.CharField(allow_null=True)
    decided = serializers.CharField(allow_null=True)
    mood = serializers.CharField(allow_null=True)
    avatar_prompt = serializers.CharField(allow_null=True)
    tags = serializers.ListField(child=serializers.CharField())
    memories = LinkedMemoryOutput(many=True, source="linked", help_text="Those that you may read, and are not trashed.")
    shared = serializers.BooleanField()
    updated_at = fields.TimeOutput()
