"""Reads tool arguments as clients really send them."""

from typing import Any

from mcpbridge.registry import Tool
from vault.rest.inputs import decoded, shared, validated

LEFT_OUT = (None, "", "null", ["null"])
FREE_TEXT = ("content", "query", "statement")


def read(tool: Tool, arguments: dict[str, Any], project: str | None) -> dict[str, Any]:
    """A client that must fill in every argument sends a null of some spelling for those that it means to leave out."""
    shape = tool.takes
    fields = shared(shape).fields
    given: dict[str, Any] = {}
    for name, value in arguments.items():
        name = tool.aliases.get(name, name)
        is_text = name in FREE_TEXT and value == "null"
        if name not in fields or value not in LEFT_OUT or is_text:
            given[name] = decoded(shape, name, value)
    if project and "project" in fields and "id" not in fields and "target" not in given:
        given.setdefault("project", project)
    return validated(shape, given)
