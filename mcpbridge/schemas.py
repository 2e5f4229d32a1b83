"""Input schemas in the subset of JSON Schema that every client takes: one type each, no references, no unions."""

from typing import Any

from rest_framework import serializers

from vault.rest.fields import Metadata

TYPES = {serializers.BooleanField: "boolean", serializers.IntegerField: "integer", Metadata: "object"}


def schema_of(field: Any) -> dict[str, Any]:
    schema: dict[str, Any]
    if isinstance(field, serializers.Serializer):
        schema = {"type": "object", "properties": {name: schema_of(inner) for name, inner in field.fields.items()}}
        if required := [name for name, inner in field.fields.items() if inner.required]:
            schema["required"] = required
    elif isinstance(field, serializers.ListField):
        schema = {"type": "array", "items": schema_of(field.child)}
    elif isinstance(field, serializers.ChoiceField):
        schema = {"type": "string", "enum": list(field.choices)}
    else:
        schema = {"type": TYPES.get(type(field), "string")}
    return schema | {"description": str(field.help_text)} if field.help_text else schema
