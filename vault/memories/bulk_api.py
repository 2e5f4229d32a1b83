from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault import limits
from vault.memories import bulk, tags
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.schema import operation
from vault.rest.views import VaultView


class SelectionInput(Input):
    ids = fields.Words(child=fields.Id(), min_length=1, max_length=limits.BATCH)


class BulkChangeInput(SelectionInput):
    add_tags = fields.Tags(required=False)
    remove_tags = fields.Tags(required=False)
    project = fields.Label(required=False, allow_null=True, help_text="Move them to this project; null for none.")


class RenameInput(Input):
    tags = fields.Tags(min_length=1, help_text="Several are merged.")
    to = fields.Text(limits.TAG_CHARS)

    def validate_to(self, name: str) -> str:
        if "," in name or not fields.tag(name):
            raise serializers.ValidationError("Give one tag, with no comma.")
        return fields.tag(name)


class ChangedOutput(serializers.Serializer[Any]):
    count = serializers.IntegerField(help_text="Of memories.")


class TagOutput(ChangedOutput):
    name = serializers.CharField()


class Change(VaultView):
    @operation("change_memories", body=BulkChangeInput, reply=ChangedOutput)
    def post(self, request: Request) -> Response:
        """Tag, untag or move them all, or none. Counts those that changed."""
        return Response({"count": bulk.change_memories(self.actor, **self.body(BulkChangeInput))})


class Trash(VaultView):
    @operation("trash_memories", body=SelectionInput, reply=ChangedOutput)
    def post(self, request: Request) -> Response:
        """All of them, or none."""
        return Response({"count": bulk.trash_memories(self.actor, **self.body(SelectionInput))})


class Restore(VaultView):
    @operation("restore_memories", body=SelectionInput, reply=ChangedOutput)
    def post(self, request: Request) -> Response:
        """All of them, or none."""
        return Response({"count": bulk.restore_memories(self.actor, **self.body(SelectionInput))})


class Tags(VaultView):
    @operation("list_tags", page=TagOutput)
    def get(self, request: Request) -> Response:
        """Those of active memories, the most used first, on one page."""
        return Response({"results": tags.list_tags(self.actor), "next": None})


class RenameTags(VaultView):
    @operation("rename_tags", body=RenameInput, reply=ChangedOutput)
    def post(self, request: Request) -> Response:
        """On every active memory that you can read. Renaming to a tag that is in use merges them."""
        return Response({"count": tags.rename_tags(self.actor, **self.body(RenameInput))})
