"""Makes what a format has read fit to be a memory, and says what that took."""

from datetime import datetime
from typing import Any

from vault import limits
from vault.connections.syntax import links_in
from vault.errors import Invalid
from vault.imports import dates
from vault.imports.files import unix_lines
from vault.imports.formats.base import NULS_DROPPED
from vault.memories.serializers import MemoryInput
from vault.rest.fields import UNSTORABLE, tag
from vault.rest.inputs import validated


def storable(text: str) -> str:
    if text.isascii() and "\0" not in text:
        return text
    return UNSTORABLE.sub("\ufffd", text.replace("\0", ""))


def checked(given: dict[str, Any], warnings: list[str]) -> dict[str, Any]:
    """The fields as `MemoryInput` validates them. Raises `Invalid` if there is no memory to be made of them."""
    fields = clean(given, warnings, limits.METADATA_DEPTH + 1)
    if isinstance(title := fields.get("title"), str) and len(title) > limits.TITLE_CHARS:
        fields["title"] = title[: limits.TITLE_CHARS]
        fields["content"] = fields.get("content") or title
        warnings.append(f"The title was cut to {limits.TITLE_CHARS} characters.")
    if "tags" in fields:
        fields["tags"] = _tags(fields["tags"], warnings)
    if "occurred_at" in fields:
        fields["occurred_at"] = _time(fields["occurred_at"], warnings)
    fields = validated(MemoryInput, fields)
    content, metadata = fields.get("content", ""), fields.get("metadata", {})
    could_have_too_many = content.count("[") + str(metadata).count("[") > limits.LINKS_PER_MEMORY
    if could_have_too_many and len(links_in(content, metadata)) > limits.LINKS_PER_MEMORY:
        raise Invalid.field("content", f"More than {limits.LINKS_PER_MEMORY} different links.")
    return fields


def tidied(given: dict[str, Any], warnings: list[str]) -> dict[str, Any]:
    """The fields of an extra, with text, tags and times as a memory's would be."""
    fields: dict[str, Any] = clean(given, warnings, 2)
    for name, value in fields.items():
        if name == "tags":
            fields[name] = _tags(value, warnings)
        elif name.endswith("_at"):
            fields[name] = _time(value, warnings)
    return fields


def clean(value: Any, warnings: list[str], depth: int) -> Any:
    if isinstance(value, str):
        if "\0" in value and NULS_DROPPED not in warnings:
            warnings.append(NULS_DROPPED)
        return unix_lines(storable(value))
    if isinstance(value, dict) and depth:
        return {storable(key): clean(item, warnings, depth - 1) for key, item in value.items()}
    if isinstance(value, list) and depth:
        return [clean(item, warnings, depth - 1) for item in value]
    return value


def _tags(given: Any, warnings: list[str]) -> list[str]:
    words = (word for item in (given if isinstance(given, list) else [given]) if item for word in str(item).split(","))
    tags = list(dict.fromkeys(filter(None, map(tag, words))))
    kept = [name for name in tags if len(name) <= limits.TAG_CHARS][: limits.TAGS]
    if kept != tags:
        warnings.append(f"Some tags were left out: at most {limits.TAGS}, of {limits.TAG_CHARS} characters each.")
    return kept


def _time(given: Any, warnings: list[str]) -> datetime | None:
    try:
        return given if isinstance(given, datetime) else dates.read(given) if given else None
    except ValueError as error:
        warnings.append(f"The time {str(given)[:40]!r} {error}.")
        return None
