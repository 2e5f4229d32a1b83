"""How labels are compared and content is digested."""

import hashlib
import json
import secrets
import unicodedata
from datetime import UTC, datetime
from typing import Any


def fold(text: str) -> str:
    """The form in which labels match: letter case, spacing and Unicode form do not count."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def number(text: str) -> int:
    """A 64-bit stand-in for a string, for compact indexes."""
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True)


def new_salt() -> str:
    return secrets.token_hex(16)


def digest(*values: Any) -> str:
    """SHA-256 of the values as canonical JSON. Stored logs depend on this exact form."""
    return hashlib.sha256(_CANONICAL.encode(values).encode()).hexdigest()


def _plain(value: Any) -> str:
    return value.astimezone(UTC).isoformat(timespec="microseconds") if isinstance(value, datetime) else str(value)


_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False, default=_plain)
