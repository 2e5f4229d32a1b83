from rest_framework.request import Request
from rest_framework.response import Response

from vault.mappings import actions, showing
from vault.mappings import serializers as shapes
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Mappings(VaultView):
    @operation("list_mappings", query=shapes.TakerInput, page=shapes.MappingSummaryOutput)
    def get(self, request: Request) -> Response:
        entries = showing.list_mappings(self.actor, **self.query(shapes.TakerInput))
        return Response({"results": [show(shapes.MappingSummaryOutput, entry) for entry in entries], "next": None})


class OneMapping(VaultView):
    @operation("get_mapping", query=shapes.TakerInput, reply=shapes.MappingOutput)
    def get(self, request: Request, name: str) -> Response:
        entry = showing.get_entry(self.actor, name, **self.query(shapes.TakerInput))
        return Response(show(shapes.MappingOutput, entry))


class Result(VaultView):
    @operation("take_mapping", body=shapes.AnswersInput, reply=shapes.MappingResultOutput, status=201)
    def post(self, request: Request, name: str) -> Response:
        """It replaces your earlier result. Prose comes later, from a worker."""
        result = actions.take_mapping(self.actor, name, **self.body(shapes.AnswersInput))
        return Response(show(shapes.MappingResultOutput, showing.shown(self.actor, [result])[0]), 201)

    @operation("reset_mapping", query=shapes.TakerInput, status=204)
    def delete(self, request: Request, name: str) -> Response:
        """Its marker stays."""
        actions.reset_mapping(self.actor, name, **self.query(shapes.TakerInput))
        return Response(status=204)
