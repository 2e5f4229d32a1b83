"""Reads tool arguments as clients really send them."""

from typing import Any

from vault.rest.inputs import Input, decoded, shared, validated

ALIASES = {"sourceRef": "source_ref", "tag": "tags", "type": "types", "search": "query"}
LEFT_OUT = (None, "", "null", ["null"])
FREE_TEXT = ("content", "query", "statement")


def read(shape: type[Input], arguments: dict[str, Any], project: str | None) -> dict[str, Any]:
    """A client that must fill in every argument sends a null of some spelling for those that it means to leave out."""
    fields = shared(shape).fields
    given: dict[str, Any] = {}
    for name, value in arguments.items():
        if name not in fields and ALIASES.get(name) in fields:
            name = ALIASES[name]
        is_text = name in FREE_TEXT and value == "null"
        if name not in fields or value not in LEFT_OUT or is_text:
            given[name] = decoded(shape, name, value)
    if project and "project" in fields and "id" not in fields and "target" not in given:
        given.setdefault("project", project)
    return validated(shape, given)
