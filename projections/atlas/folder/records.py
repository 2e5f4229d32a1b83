"""The rows of a JSON or JSON Lines store. Each that is left out is a gap."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from projections.atlas.folder.reading import NOT_UTF8, Budget, File
from projections.atlas.source import Gaps

DEPTH = 64
MALFORMED, MALFORMED_RECORD = "malformed_json", "malformed_record"
_strict = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


class Malformed(Exception):
    """Its one argument is the gap's reason."""


@dataclass(frozen=True)
class Row:
    store: str
    index: int
    values: dict[str, Any]


def parsed(data: bytes) -> Any:
    try:
        return json.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Malformed(NOT_UTF8) from None
    except RecursionError:
        raise Malformed(MALFORMED_RECORD) from None
    except ValueError:
        raise Malformed(MALFORMED) from None


def record(value: Any) -> dict[str, Any]:
    """An object with no NaN, infinity or lone surrogate, and not too deep."""
    try:
        written = _strict.encode(value).encode()
    except (ValueError, RecursionError):
        raise Malformed(MALFORMED_RECORD) from None
    if not isinstance(value, dict) or (written.count(b"[") + written.count(b"{") > DEPTH and _is_too_deep(value)):
        raise Malformed(MALFORMED_RECORD)
    return value


def _is_too_deep(value: Any, left: int = DEPTH) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return not left or any(_is_too_deep(each, left - 1) for each in inside)


def rows(path: str, file: File, budget: Budget, gaps: Gaps) -> list[Row]:
    name, found = path.rpartition("/")[2], []
    try:
        values = _values(name, file)
    except Malformed as error:
        gaps.add(name, str(error))
        return []
    for index, value in enumerate(islice(values, budget.records)):
        try:
            if isinstance(value, bytes) and len(value) > budget.line_bytes:
                raise Malformed("line_too_large")
            found.append(Row(path, index, record(parsed(value) if isinstance(value, bytes) else value)))
        except Malformed as error:
            gaps.add(name, str(error))
    gaps.add(name, "record_scan_limit", sum(1 for _ in values))
    return found


def _values(name: str, file: File) -> Iterator[Any]:
    """An array's items, or the bytes of each line."""
    if file.error:
        raise Malformed(file.error)
    if file.data is None or name.endswith(".jsonl"):
        return filter(None, map(bytes.strip, (file.data or b"").splitlines()))
    if not isinstance(items := parsed(file.data), list):
        raise Malformed("malformed_array")
    return iter(items)
