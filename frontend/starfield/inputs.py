from typing import Any
from uuid import UUID

from rest_framework import serializers

from vault import limits
from vault.memories.serializers import MemoryChanges
from vault.rest import fields
from vault.rest.inputs import Input
from vault.stars.actions import Place


class SearchInput(Input):
    query = fields.Text(limits.QUERY_CHARS)


class KinInput(Input):
    memories = serializers.ListField(child=fields.Text(36), max_length=limits.STARS_AT_ONCE)


class PlaceField(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Place:
        try:
            memory, x, y, hold = data
            return Place(UUID(str(memory)), float(x), float(y), str(hold))
        except (TypeError, ValueError, OverflowError):
            raise serializers.ValidationError("Give a memory's id, x, y and a hold.") from None


class PlacesInput(Input):
    places = serializers.ListField(child=PlaceField(), max_length=limits.STARS_AT_ONCE)


class ReleaseInput(Input):
    memory = fields.Id(required=False)


class EditInput(Input):
    revision = serializers.IntegerField()
    changes = MemoryChanges()
