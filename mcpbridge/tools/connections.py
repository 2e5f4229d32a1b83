from typing import Any
from uuid import UUID

from rest_framework import serializers

from mcpbridge.paging import LIMIT, page, page_output
from mcpbridge.registry import ADDS_ONCE, READS, REMOVES, ById, Result, tool
from vault.connections import actions
from vault.connections.api import ConnectionInput, ConnectionListInput, ConnectionOutput
from vault.rest.outputs import show
from vault.tenancy.actor import Actor, Right


class TitledOutput(ConnectionOutput):
    source_title = serializers.CharField(source="source.title")
    target_title = serializers.CharField(source="target.title")


class RemovedOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    removed = serializers.BooleanField()


@tool(
    "create_connection",
    "Connect two memories, by their ids. `label` says how they relate, such as 'led to'.",
    takes=ConnectionInput,
    gives=TitledOutput,
    right=Right.WRITE,
    hints=ADDS_ONCE,
    aliases={"sourceId": "source", "targetId": "target", "source_id": "source", "target_id": "target"},
)
def create_connection(actor: Actor, **given: Any) -> Result:
    return show(TitledOutput, actions.create_connection(actor, **given)[0])


@tool(
    "list_connections",
    "List the connections between memories, newest first.",
    takes=ConnectionListInput,
    gives=page_output(TitledOutput),
    right=Right.READ,
    hints=READS,
    listed=("memory", "cursor"),
    aliases={"memoryId": "memory", "memory_id": "memory"},
)
def list_connections(actor: Actor, limit: int = LIMIT, cursor: int | None = None, memory: UUID | None = None) -> Result:
    return page(actions.list_connections(actor, memory), lambda row: show(TitledOutput, row), limit, cursor)


@tool(
    "delete_connection",
    "Remove a connection, by its own id. Both memories stay.",
    takes=ById,
    gives=RemovedOutput,
    right=Right.WRITE,
    hints=REMOVES,
)
def delete_connection(actor: Actor, id: UUID) -> Result:
    actions.delete_connection(actor, id)
    return {"id": str(id), "removed": True}
