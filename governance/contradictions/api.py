from functools import partial
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from governance.contradictions import actions
from governance.contradictions.models import Contradiction
from governance.proposals.models import Resolution
from governance.proposals.serializers import DecisionInput, ProposalOutput
from vault.rest import fields
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView


class ContradictionListInput(PageInput):
    status = fields.Words(child=fields.Choice(Contradiction.Status.values), required=False)


class ResolutionInput(DecisionInput):
    resolution = fields.Choice(Resolution.values)


class ContradictionOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    status = serializers.ChoiceField(Contradiction.Status.values)
    resolution = serializers.ChoiceField(Resolution.values, help_text="manual_review until another is chosen.")
    reason = serializers.CharField(allow_null=True, help_text="Of a dismissal.")
    suggested = serializers.ChoiceField(Resolution.values)
    existing = ProposalOutput(help_text="Canon, if it has a `record`; otherwise the claim that has waited longer.")
    candidate = ProposalOutput()
    opened_at = fields.TimeOutput()
    closed_at = fields.TimeOutput(allow_null=True)


class Contradictions(VaultView):
    @operation("list_contradictions", query=ContradictionListInput, page=ContradictionOutput)
    def get(self, request: Request) -> Response:
        return self.page(ContradictionOutput, ContradictionListInput, partial(actions.list_contradictions, self.actor))


class OneContradiction(VaultView):
    @operation("get_contradiction", reply=ContradictionOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(ContradictionOutput, actions.get_contradiction(self.actor, id)))


class Resolve(VaultView):
    @operation("resolve_contradiction", body=ResolutionInput, reply=ContradictionOutput)
    def post(self, request: Request, id: UUID) -> Response:
        return Response(show(ContradictionOutput, actions.resolve(self.actor, id, **self.body(ResolutionInput))))
