from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault import limits
from vault.connections import actions
from vault.connections.models import Basis
from vault.memories.models import Type
from vault.memories.queries import list_memories
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView


class ConnectionInput(Input):
    source = fields.Id()  # type: ignore[assignment]
    target = fields.Id()
    label = fields.Optional(limits.NAME_CHARS)  # type: ignore[assignment]


class ConnectionListInput(PageInput):
    memory = fields.Id(required=False, help_text="Only those to or from this memory.")


class ConnectionOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    source = serializers.UUIDField(source="source.uuid")  # type: ignore[assignment]
    target = serializers.UUIDField(source="target.uuid")
    label = serializers.CharField()  # type: ignore[assignment]
    basis = serializers.ChoiceField(Basis.values)


class NodeOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    title = serializers.CharField()
    type = serializers.ChoiceField(Type.values)
    pinned = serializers.BooleanField()


class GraphOutput(serializers.Serializer[Any]):
    nodes = NodeOutput(many=True)
    edges = ConnectionOutput(many=True)


class Connections(VaultView):
    @operation("list_connections", query=ConnectionListInput, page=ConnectionOutput)
    def get(self, request: Request) -> Response:
        return self.page(ConnectionOutput, ConnectionListInput, lambda **q: actions.list_connections(self.actor, **q))

    @operation("create_connection", body=ConnectionInput, reply=ConnectionOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        connection, created = actions.create_connection(self.actor, **self.body(ConnectionInput))
        return Response(show(ConnectionOutput, connection), 201 if created else 200)


class OneConnection(VaultView):
    @operation("delete_connection", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        actions.delete_connection(self.actor, id)
        return Response(status=204)


class Graph(VaultView):
    @operation("get_graph", reply=GraphOutput)
    def get(self, request: Request) -> Response:
        """Every memory and connection, unpaged."""
        edges = actions.list_connections(self.actor).values_list(
            "uuid", "source__uuid", "target__uuid", "label", "basis"
        )
        nodes = list_memories(self.actor).order_by("id").values_list("uuid", "title", "type", "pinned")
        return Response({"nodes": _named(NodeOutput, nodes), "edges": _named(ConnectionOutput, edges.order_by("id"))})


def _named(shape: type[serializers.Serializer[Any]], rows: Any) -> list[dict[str, Any]]:
    names = list(shape().fields)
    return [dict(zip(names, row, strict=True)) for row in rows]
