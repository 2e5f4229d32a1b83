from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from governance.diagnostics.models import Diagnostic, DiagnosticQuerySet
from governance.proposals.gates import FAILURES
from vault.rest import fields
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.tenancy.actor import Actor
from vault.tenancy.serializers import ActorOutput

MESSAGES = FAILURES | {
    "rejected_before": "A curator has rejected this claim, on this evidence.",
    "quarantined": "The input holds a secret or a sensitive number. Send it again once a curator has released it.",
    "reported": "The sender reported this input as a fault.",
    "entity_type_not_prescribed": "The subject's type is not in the prescribed ontology.",
    "relation_type_not_prescribed": "The relation's type is not in the prescribed ontology.",
}


class DiagnosticOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    code = serializers.CharField()
    message = serializers.SerializerMethodField()
    proposal = serializers.UUIDField(allow_null=True)
    memory = serializers.UUIDField(allow_null=True)
    actor = ActorOutput()
    at = fields.TimeOutput()

    def get_message(self, diagnostic: Diagnostic) -> str:
        return MESSAGES[diagnostic.code]


def list_diagnostics(actor: Actor) -> DiagnosticQuerySet:
    return Diagnostic.objects.readable_by(actor).select_related("actor")


class Diagnostics(VaultView):
    @operation("list_diagnostics", query=PageInput, page=DiagnosticOutput)
    def get(self, request: Request) -> Response:
        """A curator sees all, and anyone else those of their own inputs."""
        return self.page(DiagnosticOutput, PageInput, lambda: list_diagnostics(self.actor))
