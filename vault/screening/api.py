from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault.erasure.serializers import ReceiptOutput
from vault.memories.serializers import MemoryChanges, MemoryOutput
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.screening import actions
from vault.screening.patterns import Category


class ReleaseInput(Input):
    revision = serializers.IntegerField(required=False, help_text="The revision you read; refused if there is a newer.")


class RedactionInput(ReleaseInput, MemoryChanges):
    dry_run = serializers.BooleanField(required=False, help_text="Say what would happen, and change nothing.")


class RedactedOutput(MemoryOutput):
    erased = ReceiptOutput(help_text="Claims that quoted or repeated what was masked.")


class ScreeningInput(Input):
    off = fields.Words(child=fields.Choice(list(Category)), help_text="Categories that are not screened for.")


class ScreeningOutput(serializers.Serializer[Any]):
    off = serializers.ListField(source="unscreened", child=serializers.CharField())


class Quarantine(VaultView):
    @operation("list_quarantine", query=PageInput, page=MemoryOutput)
    def get(self, request: Request) -> Response:
        """For curators: memories with a revision in quarantine, which need not be their newest."""
        return self.page(MemoryOutput, PageInput, lambda: actions.list_held(self.actor), key="id")


class Release(VaultView):
    @operation("release_memory", body=ReleaseInput, reply=MemoryOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """The values that it was held for pass from now on."""
        return Response(show(MemoryOutput, actions.release(self.actor, id, **self.body(ReleaseInput))))


class Redact(VaultView):
    @operation("redact_memory", body=RedactionInput, reply=RedactedOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """Mask what was found, in the fields that you do not give, and erase the revisions that held it."""
        memory, receipt = actions.redact(self.actor, id, **self.body(RedactionInput))
        return Response(show(MemoryOutput, memory) | {"erased": show(ReceiptOutput, receipt)})


class Screening(VaultView):
    @operation("get_screening", reply=ScreeningOutput)
    def get(self, request: Request) -> Response:
        return Response(show(ScreeningOutput, self.actor.vault))

    @operation("set_screening", body=ScreeningInput, reply=ScreeningOutput)
    def patch(self, request: Request) -> Response:
        return Response(show(ScreeningOutput, actions.set_screening(self.actor, **self.body(ScreeningInput))))
