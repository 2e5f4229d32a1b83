from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault.llm import actions
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class ModelInput(Input):
    on = serializers.BooleanField(required=False, help_text="Send what is written from now on to the model.")
    budget = serializers.IntegerField(required=False, min_value=20_000, max_value=10**9, help_text="Tokens a day.")


class UsageOutput(serializers.Serializer[Any]):
    day = serializers.DateField()
    purpose = serializers.CharField()
    calls = serializers.IntegerField()
    tokens = serializers.IntegerField()
    problem = serializers.CharField(allow_null=True, help_text="What went wrong with its latest call.")


class ModelOutput(serializers.Serializer[Any]):
    available = serializers.BooleanField(help_text="The operator has set a key.")
    on = serializers.BooleanField()
    name = serializers.CharField()
    budget = serializers.IntegerField()
    spent_today = serializers.IntegerField(help_text="For owners.")
    unchecked = serializers.IntegerField(help_text="Memories that it has yet to screen.")
    usage = UsageOutput(many=True, help_text="The last 30 days, for owners.")
    extractor = serializers.UUIDField(source="extractor.uuid", allow_null=True, help_text="The author of its claims.")


class Model(VaultView):
    @operation("get_model", reply=ModelOutput)
    def get(self, request: Request) -> Response:
        return Response(show(ModelOutput, actions.model_state(self.actor)))

    @operation("set_model", body=ModelInput, reply=ModelOutput)
    def patch(self, request: Request) -> Response:
        return Response(show(ModelOutput, actions.set_model(self.actor, **self.body(ModelInput))))
