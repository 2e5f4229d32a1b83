from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from governance.claims.models import PERSONAL_KINDS, Kind
from governance.policy.actions import current_policy, set_policy
from governance.policy.models import Policy
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.tenancy.actor import Right
from vault.tenancy.serializers import ActorOutput

AUTOMATIC_KINDS = [kind for kind in Kind.values if kind not in PERSONAL_KINDS]


class RuleInput(Input):
    agent = fields.Id(help_text="An agent, or the `extractor` that `GET V/model` gives.")
    kinds = fields.Words(child=fields.Choice(AUTOMATIC_KINDS), help_text="Never values or identity traits.")


class PolicyInput(Input):
    auto_ratify = serializers.ListField(child=RuleInput(), required=False, max_length=1000)
    max_waiting = serializers.IntegerField(min_value=1, max_value=100_000, required=False, help_text="For each agent.")


class RuleOutput(serializers.Serializer[Any]):
    agent = serializers.UUIDField()
    kinds = serializers.ListField(child=serializers.CharField())


class PolicyOutput(serializers.Serializer[Any]):
    version = serializers.IntegerField(help_text="0 is the default, under which only people ratify.")
    auto_ratify = RuleOutput(many=True)
    max_waiting = serializers.IntegerField()
    author = ActorOutput(allow_null=True)
    created_at = fields.TimeOutput(allow_null=True)


class CurrentPolicy(VaultView):
    @operation("get_policy", reply=PolicyOutput)
    def get(self, request: Request) -> Response:
        return Response(show(PolicyOutput, current_policy(self.actor)))

    @operation("set_policy", body=PolicyInput, reply=PolicyOutput)
    def patch(self, request: Request) -> Response:
        """Makes a new version. It applies to what is proposed from now on."""
        return Response(show(PolicyOutput, set_policy(self.actor, **self.body(PolicyInput))))


class Versions(VaultView):
    @operation("list_policy_versions", query=PageInput, page=PolicyOutput)
    def get(self, request: Request) -> Response:
        self.actor.require(Right.SPONSOR)
        return self.page(PolicyOutput, PageInput, lambda: Policy.objects.select_related("author"), key="-version")
