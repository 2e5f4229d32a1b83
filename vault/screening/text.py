"""A memory as one text, so that a title or a metadata key can give a number its context."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from vault.memories.models import Written, derived_title

MASK = "[redacted]"
# `thread` and `external_id` are left out: programs make them up, and some would look like card numbers.
FIELDS = ("title", "content", "tags", "metadata", "source_ref", "speaker", "project")


def _lines(value: Any, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name in sorted(value):
            yield from _lines(value[name], f"{key}{name}: ")
    elif isinstance(value, list):
        for item in value:
            yield from _lines(item, key)
    if not value or not isinstance(value, dict | list):
        yield f"{key}{value or ''}"


@dataclass(frozen=True)
class Screened:
    """Holds store offsets into `text`, so its form must not change."""

    fields: dict[str, str]

    @classmethod
    def of(cls, written: Written) -> "Screened":
        values = {name: getattr(written, name) for name in FIELDS}
        if written.title == derived_title(written.content):
            del values["title"]  # it may end in the middle of a value
        return cls({name: "\n".join(_lines(value)) for name, value in values.items() if value})

    @cached_property
    def text(self) -> str:
        return "\n".join(self.fields.values())

    def field_at(self, offset: int) -> str:
        for name, text in self.fields.items():
            if (offset := offset - len(text) - 1) < 0:
                return name
        raise IndexError(offset)


def masked(value: Any, secrets: Iterable[str]) -> Any:
    """A text, list or JSON value with each of these replaced. One that ran over several fields goes line by line."""
    pieces = sorted({piece for secret in secrets for piece in (secret, *_long_lines(secret))}, key=len, reverse=True)

    def mask(inner: Any) -> Any:
        if isinstance(inner, dict):
            return {mask(key): mask(item) for key, item in inner.items()}
        if isinstance(inner, list):
            return [mask(item) for item in inner]
        if inner is None:
            return None
        text = str(inner)
        for piece in pieces:
            text = text.replace(piece, MASK)
        return inner if text == str(inner) else text

    return mask(value)


def _long_lines(secret: str) -> list[str]:
    return [line for line in secret.splitlines() if len(line) > len(MASK)]
