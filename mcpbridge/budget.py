"""Keeps a result within what a client will pass to its model."""

import json
from typing import Any

# In bytes of UTF-8, which follow tokens more closely than characters do.
RESULT = 24_000
# What a result's items may take, leaving some for what surrounds them.
ROOM = RESULT - 1000
CUT = "Long texts and lists were cut to fit. Ask for less at a time."


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def size(value: Any) -> int:
    return len(as_json(value).encode())


def start_of(text: str, room: int) -> str:
    """As much as takes about `room` bytes of JSON, and no more."""
    text = text[:room]
    while (taken := size(text) - len('""')) > room:
        text = text[: len(text) * room // taken]
    return text


def shortened(result: dict[str, Any], more: str, room: int = ROOM) -> dict[str, Any]:
    """Cut long texts to their start and long lists to their end, harder and harder, until it fits."""
    text_chars, items = 16_000, 256
    while size(result) > room and items > 1:
        text_chars, items = text_chars // 2, items // 2
        result = _cut(result, text_chars, items) | {"truncated": True, "more": more}
    return result


def _cut(value: Any, text_chars: int, items: int) -> Any:
    if isinstance(value, dict):
        return {name: _cut(inner, text_chars, items) for name, inner in value.items()}
    if isinstance(value, list):
        return [_cut(inner, text_chars, items) for inner in value[-items:]]
    return value[:text_chars] + "…" if isinstance(value, str) and len(value) > text_chars else value
