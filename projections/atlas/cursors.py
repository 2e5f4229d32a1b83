"""A cursor binds a route, its inputs, a position and a revision. It is not signed, so nothing in it is trusted."""

import json
from typing import Any

from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from projections.atlas.errors import bad_cursor
from projections.atlas.source import Position
from vault.text import digest


def make(asked: tuple[Any, ...], position: Position | None, revision: str) -> str | None:
    if position is None:
        return None
    return urlsafe_base64_encode(json.dumps([digest(asked)[:16], revision, *position], separators=(",", ":")).encode())


def read(asked: tuple[Any, ...], cursor: str | None) -> tuple[Position, str | None]:
    if cursor is None:
        return Position(), None
    try:
        held = json.loads(urlsafe_base64_decode(cursor))
    except (ValueError, RecursionError):
        held = None
    match held:
        case [bound, str(revision), int(shelf), int(key), int(offset)] if 0 <= min(held[2:]) <= max(held[2:]) < 2**62:
            if bound != digest(asked)[:16]:
                raise bad_cursor("It belongs to another request.")
            return Position(int(shelf), int(key), int(offset)), revision
    raise bad_cursor("Give the `next_cursor` of an earlier reply.")
