"""One serializer for each input validates it for REST, MCP, pages and importers."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from typing import Any

from django.utils.datastructures import MultiValueDict
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from vault.errors import Invalid
from vault.rest.fields import Metadata


class Input(serializers.Serializer[Any]):
    """Refuses a field that it does not know: a misspelt one would otherwise be lost without a word."""

    IGNORED: tuple[str, ...] = ()

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            if unknown := [name for name in data if name not in self.fields and name not in self.IGNORED]:
                raise ValidationError({ascii(name[:80])[1:-1]: [self._hint(name[:80])] for name in unknown[:20]})
            # Null for a field that cannot be null says that it is not given.
            data = {k: v for k, v in data.items() if k in self.fields and (v is not None or self.fields[k].allow_null)}
        return super().to_internal_value(data)

    def _hint(self, name: str) -> str:
        close = get_close_matches(name, list(self.fields), n=1)
        return f"Unknown field. Did you mean {close[0]}?" if close else "Unknown field."


@cache
def shared[S: serializers.Serializer[Any]](shape: type[S]) -> S:
    """One instance for every request: a new one would copy all its fields."""
    serializer = shape()
    serializer.fields  # noqa: B018
    return serializer


def validated(shape: type[Input], data: Any) -> dict[str, Any]:
    try:
        return dict(shared(shape).run_validation(data))
    except ValidationError as error:
        errors: dict[str, list[str]] = {}
        for path, message in _messages(error.detail, ""):
            errors.setdefault(path or "body", []).append(message)
        raise Invalid(errors) from None


def _messages(detail: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            step = f"[{key}]" if isinstance(key, int) else "" if key == "non_field_errors" else f".{key}"
            yield from _messages(inner, (path + step).removeprefix("."))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _messages(inner, path)
    else:
        yield path, str(detail)


def decoded(shape: type[Input], name: str, value: Any) -> Any:
    """A list or object that arrived as JSON text. Only the declared type decides, so free text stays text."""
    is_structure = isinstance(shared(shape).fields.get(name), serializers.ListField | Metadata)
    return structure_in(value) if is_structure else value


def structure_in(value: Any) -> Any:
    """The list or object that a JSON text spells. Anything else stays as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def from_strings(shape: type[Input], given: MultiValueDict[str, Any]) -> dict[str, Any]:
    """Validate a query string or a multipart form. An empty value is one that is not given."""
    data = {
        name: decoded(shape, name, values[0]) if len(values) == 1 else values
        for name, values in given.lists()
        if values != [""]
    }
    return validated(shape, data)
