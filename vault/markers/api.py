from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault.markers.kinds import Kind
from vault.markers.queries import list_markers
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class MarkerListInput(Input):
    IGNORED = ("limit",)

    holder = fields.Id(required=False, help_text="A member's or an agent's id. Default: you.")


class MarkerLookOutput(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(Kind.values)
    value = serializers.CharField(allow_blank=True, help_text="An aura's colour, a crystal's stone or a signal's key.")
    name = serializers.CharField()
    colour = serializers.CharField(allow_null=True)
    glyph = serializers.CharField(allow_null=True)
    matched = serializers.BooleanField(help_text="A mapping gave it, not chance or a count.")


class MarkerOutput(MarkerLookOutput):
    id = serializers.UUIDField(source="uuid")
    holder = serializers.UUIDField(source="holder.uuid", allow_null=True, help_text="Null if it is the vault's.")
    earned_at = fields.TimeOutput()


class MilestoneOutput(serializers.Serializer[Any]):
    have = serializers.IntegerField(help_text="Of those that you can read.")
    need = serializers.IntegerField()
    of = serializers.CharField(help_text="`memories` or `connections`.")


class MarkerSlotOutput(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(Kind.values)
    title = serializers.CharField()
    how = serializers.CharField()
    marker = MarkerOutput(allow_null=True, help_text="Null until it is earned.")
    progress = MilestoneOutput(allow_null=True)


class Markers(VaultView):
    @operation("list_markers", query=MarkerListInput, page=MarkerSlotOutput)
    def get(self, request: Request) -> Response:
        """The six kinds. Each has the holder's own marker, or else one of its agents', or else the vault's."""
        slots = list_markers(self.actor, **self.query(MarkerListInput))
        return Response({"results": [show(MarkerSlotOutput, slot) for slot in slots], "next": None})
