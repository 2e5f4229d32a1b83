from typing import Any

from rest_framework import serializers

from vault.rest.inputs import shared


def show(shape: type[serializers.Serializer[Any]], value: Any) -> dict[str, Any]:
    shown: dict[str, Any] = shared(shape).to_representation(value)
    return shown


def ids(meaning: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.UUIDField(), help_text=meaning)
