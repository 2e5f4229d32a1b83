"""Keeps a result within what a client will pass to its model."""

import json
from typing import Any


def size(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False))


def shortened(result: dict[str, Any], chars: int) -> dict[str, Any]:
    """Cut long texts to their start and long lists to their end, harder and harder, until it fits."""
    text_chars, items = 4000, 80
    while size(result) > chars and items > 5:
        text_chars, items = text_chars // 2, items // 2
        result = _cut(result, text_chars, items) | {"truncated": True}
    return result


def _cut(value: Any, text_chars: int, items: int) -> Any:
    if isinstance(value, dict):
        return {name: _cut(inner, text_chars, items) for name, inner in value.items()}
    if isinstance(value, list):
        return [_cut(inner, text_chars, items) for inner in value[-items:]]
    return value[:text_chars] + "…" if isinstance(value, str) and len(value) > text_chars else value
