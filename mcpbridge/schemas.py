"""Schemas in the subset of JSON Schema that every client takes: a type on everything, no references, no unions."""

from collections.abc import Sequence
from typing import Any, get_type_hints

from rest_framework import serializers

from vault.rest.fields import Metadata
from vault.rest.inputs import Input, shared

type Schema = dict[str, Any]

TYPES: list[tuple[Any, str]] = [
    (serializers.BooleanField, "boolean"),
    (serializers.IntegerField, "integer"),
    (serializers.FloatField, "number"),
    (Metadata | serializers.DictField | serializers.JSONField | serializers.Serializer, "object"),
    (serializers.ListField | serializers.ListSerializer, "array"),
]
RETURNED = {bool: "boolean", int: "integer", float: "number", str: "string"}


def input_schema(shape: type[Input], listed: Sequence[str] | None = None) -> Schema:
    return _input(shared(shape), listed)


def output_schema(shape: type[serializers.Serializer[Any]]) -> Schema:
    """A serializer with `TYPED` describes only those fields, and just names the others."""
    return _output(shared(shape))


def type_of(field: Any) -> str:
    if isinstance(field, serializers.SerializerMethodField):
        return RETURNED[get_type_hints(getattr(field.parent, field.method_name))["return"]]
    return next((name for kind, name in TYPES if isinstance(field, kind)), "string")


def _input(field: Any, listed: Sequence[str] | None = None) -> Schema:
    schema: Schema = {"type": type_of(field)}
    if isinstance(field, serializers.Serializer):
        shown = field.fields if listed is None else listed
        schema["properties"] = {name: _input(field.fields[name]) for name in shown}
        if required := [name for name, inner in field.fields.items() if inner.required]:
            schema["required"] = required
    elif schema["type"] == "array":
        schema["items"] = _input(field.child)
    elif isinstance(field, serializers.ChoiceField):
        schema["enum"] = list(field.choices)
    return schema | {"description": str(field.help_text)} if field.help_text else schema


def _output(field: Any) -> Schema:
    kind = type_of(field)
    schema: Schema = {"type": [kind, "null"] if field.allow_null else kind}
    if isinstance(field, serializers.Serializer):
        typed = getattr(field, "TYPED", field.fields)
        schema["properties"] = {name: _output(field.fields[name]) for name in typed}
        schema["required"] = [name for name, inner in field.fields.items() if inner.required]
    elif kind == "array":
        schema["items"] = _output(field.child)
    return schema | {"description": str(field.help_text)} if field.help_text else schema
