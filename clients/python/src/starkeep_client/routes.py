"""From a method's arguments to a request."""

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote
from uuid import UUID

import httpx


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    body: str | None = None  # json or form
    query: Sequence[str] = ()  # what goes in the URL although there is a body
    safe: bool | str = False  # whether a repeat does no harm, or the field that makes it so

    @contextmanager
    def request(
        self, home: str, given: Mapping[str, Any], ids: Sequence[object], timeout: httpx.Timeout
    ) -> Iterator[dict[str, Any]]:
        """The arguments for `Transport.request`. `home` is the vault's path, or empty."""
        fields, headers = dict(given), {}
        if (revision := fields.pop("if_match", None)) is not None:
            headers["If-Match"] = f'"{revision}"'
        query = {name: fields.pop(name) for name in given if name in self.query or not self.body}
        if "external_id" in query and query["external_id"] is None:  # left out, it would find every user's vault
            query["external_id"] = ""
        is_safe = bool(str(given.get(self.safe) or "").strip()) if isinstance(self.safe, str) else self.safe
        request = {
            "method": self.method,
            "path": f"{home}/{self.path.format(*map(segment, ids))}".strip("/"),
            "safe": is_safe or self.method == "GET",
            "headers": headers,
            "params": _form(query) or None,
        }
        if query.get("wait") and timeout.read:
            request["timeout"] = _reading_for(timeout, timeout.read + query["wait"])
        with ExitStack() as opened:
            if self.body == "json":
                headers["Content-Type"] = "application/json"
                request["content"] = _json(fields).encode()
            elif self.body:
                files = {name: fields.pop(name) for name in given if name == "file" or _is_file(given[name])}
                request["files"] = {
                    name: opened.enter_context(Path(file).open("rb")) if isinstance(file, Path | str) else file
                    for name, file in files.items()
                }
                request |= {"data": _form(fields), "timeout": _reading_for(timeout, None)}  # a restore takes a while
            yield request


def segment(id: object) -> str:
    if id is None or str(id) in ("", ".", ".."):  # it would lead to another route
        raise ValueError(f"{id!r} is not an id.")
    return quote(str(id), safe="")


def _reading_for(timeout: httpx.Timeout, seconds: float | None) -> httpx.Timeout:
    return httpx.Timeout(**timeout.as_dict() | {"read": seconds})


def _is_file(value: object) -> bool:
    return isinstance(value, Path) or hasattr(value, "read")


def _form(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _form_value(value) for name, value in fields.items() if value is not None}


def _form_value(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_form_value(item) for item in value]
    if isinstance(value, dict):
        return _json(value)
    return value if isinstance(value, str | int | float) else _text(value)


def _json(value: object) -> str:
    return json.dumps(value, default=_text, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def _text(value: object) -> str:
    if isinstance(value, datetime):  # to Python a time with no zone is local, but to the server it would be UTC
        return (value if value.tzinfo else value.astimezone()).isoformat()
    if isinstance(value, date | UUID):
        return str(value)
    if isinstance(value, bytes):
        return b64encode(value).decode()
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")
