"""Reads tool arguments as clients really send them. Only an argument's declared type decides, so text stays text."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from rest_framework import serializers

from mcpbridge.registry import ADDS, Tool
from mcpbridge.schemas import type_of
from vault.errors import Invalid
from vault.rest.inputs import shared, structure_in, validated

# What a client that must fill in every argument sends for one that it means to leave out.
LEFT_OUT = (None, "", "null", ["null"])
FREE_TEXT = ("content", "query", "statement")
HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def read(tool: Tool, arguments: dict[str, Any], project: str | None) -> dict[str, Any]:
    shape = shared(tool.takes)
    # From a client that fills in other arguments with "null", the word must not replace a text or narrow a list.
    fills_in = tool.hints != ADDS and sum(value in ("null", ["null"]) for value in arguments.values()) > 1
    given = _named(shape, arguments, tool.aliases, () if fills_in else FREE_TEXT)
    if project and "project" in shape.fields and "id" not in shape.fields and "target" not in given:
        given.setdefault("project", project)
    # Strata clears it so. No client fills in this spelling by itself, since no schema shows it.
    if "id" in shape.fields and "source_ref" in shape.fields and arguments.get("sourceRef", "") is None:
        given.setdefault("source_ref", None)
    return validated(tool.takes, given)


def _named(
    shape: serializers.Serializer[Any], arguments: dict[str, Any], aliases: Mapping[str, str], texts: Collection[str]
) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for spelt, value in arguments.items():
        name = spelt if spelt in shape.fields else aliases.get(spelt) or HUMP.sub("_", spelt).lower()
        if (field := shape.fields.get(name)) is None:
            given[spelt] = value  # for the serializer to name
            continue
        value = _as_declared(field, value)
        is_given = field.required or value not in LEFT_OUT or (name in texts and value == "null")
        if is_given and given.setdefault(name, value) != value:
            raise Invalid.field(name, "It is given twice, in two spellings.")
    return given


def _as_declared(field: Any, value: Any) -> Any:
    if type_of(field) in ("array", "object"):
        value = structure_in(value)
    if value in LEFT_OUT:
        return value
    if isinstance(field, serializers.Serializer) and isinstance(value, dict):
        return _named(field, value, {}, ())
    if isinstance(child := getattr(field, "child", None), serializers.Serializer) and isinstance(value, list | dict):
        return [_as_declared(child, item) for item in (value if isinstance(value, list) else [value])]
    return value
