from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault import limits
from vault.connections.api import ConnectionOutput
from vault.memories.queries import get_memory
from vault.memories.serializers import MemoryOutput
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.suggestions import actions, merging
from vault.suggestions.models import Kind
from vault.tenancy.serializers import ActorOutput


class SuggestionListInput(PageInput):
    kind = fields.Choice(Kind.values, required=False)
    memory = fields.Id(required=False, help_text="Only those for this memory.")


class AcceptInput(Input):
    label = fields.Optional(limits.NAME_CHARS, help_text="Default: the suggested one.")  # type: ignore[assignment]
    keep = fields.Id(required=False, help_text="Which duplicate stays. Default: the older, unless they differ.")


class SuggestionIdsInput(Input):
    ids = serializers.ListField(child=fields.Id(), min_length=1, max_length=limits.BATCH)


class MemoryMergeInput(Input):
    memory = fields.Id(help_text="The one that goes to the trash.")


class SuggestionOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    kind = serializers.ChoiceField(Kind.values)
    source = serializers.UUIDField(source="source.uuid", help_text="The newer memory.")  # type: ignore[assignment]
    source_title = serializers.CharField(source="source.title")
    target = serializers.UUIDField(source="target.uuid")
    target_title = serializers.CharField(source="target.title")
    score = serializers.FloatField(help_text="How close they are in meaning, up to 1.")
    reason = serializers.CharField()
    differs = serializers.BooleanField(help_text="Duplicates that are not word for word the same.")
    label = serializers.CharField(allow_null=True)  # type: ignore[assignment]
    labelled_by = serializers.CharField(allow_null=True, help_text="The language model that wrote the label.")


class AcceptedOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    connection = ConnectionOutput(allow_null=True)
    kept = serializers.UUIDField(allow_null=True, help_text="The memory that a duplicate was merged into.")


class AllAcceptedOutput(serializers.Serializer[Any]):
    results = AcceptedOutput(many=True)


class MergeOutput(serializers.Serializer[Any]):
    memory = MemoryOutput(source="gone")
    author = ActorOutput()
    at = fields.TimeOutput()


class Suggestions(VaultView):
    @operation("list_suggestions", query=SuggestionListInput, page=SuggestionOutput)
    def get(self, request: Request) -> Response:
        """Those that wait, newest first. For people only."""
        return self.page(SuggestionOutput, SuggestionListInput, lambda **q: actions.list_suggestions(self.actor, **q))


class Accept(VaultView):
    @operation("accept_suggestion", body=AcceptInput, reply=AcceptedOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """Connect the two memories or, if they are duplicates, merge them."""
        return Response(show(AcceptedOutput, actions.accept_suggestion(self.actor, id, **self.body(AcceptInput))))


class Dismiss(VaultView):
    @operation("dismiss_suggestion", status=204)
    def post(self, request: Request, id: UUID) -> Response:
        """The pair is never suggested again."""
        actions.dismiss_suggestions(self.actor, [id])
        return Response(status=204)


class AcceptMany(VaultView):
    @operation("accept_suggestions", body=SuggestionIdsInput, reply=AllAcceptedOutput)
    def post(self, request: Request) -> Response:
        """All are accepted, or none."""
        results = actions.accept_suggestions(self.actor, **self.body(SuggestionIdsInput))
        return Response(show(AllAcceptedOutput, {"results": results}))


class DismissMany(VaultView):
    @operation("dismiss_suggestions", body=SuggestionIdsInput, status=204)
    def post(self, request: Request) -> Response:
        """All are dismissed, or none."""
        actions.dismiss_suggestions(self.actor, **self.body(SuggestionIdsInput))
        return Response(status=204)


class Merges(VaultView):
    @operation("list_merges", query=PageInput, page=MergeOutput)
    def get(self, request: Request, id: UUID) -> Response:
        """The memories that were merged into this one."""
        return self.page(MergeOutput, PageInput, lambda: merging.merges_into(self.actor, get_memory(self.actor, id)))

    @operation("merge_memory", body=MemoryMergeInput, reply=MemoryOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """Merge another memory into this one. Restoring the other undoes it. For people only."""
        return Response(show(MemoryOutput, merging.merge_memories(self.actor, id, **self.body(MemoryMergeInput))))
