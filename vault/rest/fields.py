"""Input fields that read the same on every interface."""

import json
import math
import re
import unicodedata
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.utils import timezone
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from vault import limits
from vault.text import fold

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    if match := UNSTORABLE.search(text):
        raise ValidationError(f"The character U+{ord(match[0]):04X} is not allowed.")
    return text


class Text(serializers.CharField):
    def __init__(self, max_length: int | None = None, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)
        self.validators = []  # the stock ones walk the text in Python

    def to_internal_value(self, data: Any) -> str:
        text = storable(super().to_internal_value(data))
        if self.max_length and len(text) > self.max_length:
            raise ValidationError(f"At most {self.max_length} characters; this has {len(text)}.")
        return text


class Optional(Text):
    """Absent, null and blank all mean none."""

    def __init__(self, max_length: int, **kwargs: Any) -> None:
        super().__init__(max_length, **{"required": False, "allow_null": True, "allow_blank": True} | kwargs)

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return super().run_validation(data) or None


class Label(Optional):
    """A name that is matched in its folded form, such as a project or a subject."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            limits.NAME_CHARS, **{"allow_blank": kwargs.get("allow_null", False), "allow_null": False} | kwargs
        )

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        if len(fold(text).encode()) > 4 * limits.NAME_CHARS:  # one character can fold to eighteen
            raise ValidationError(f"At most {limits.NAME_CHARS} characters, with ligatures spelt out.")
        return text


class Content(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(allow_blank=True, trim_whitespace=False, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        if (size := len(text.encode())) > limits.CONTENT_BYTES:
            raise ValidationError(f"At most 1 MB ({limits.CONTENT_BYTES} bytes); this has {size}.")
        return text


class Choice(serializers.ChoiceField):
    def __init__(self, choices: Sequence[str], **kwargs: Any) -> None:
        super().__init__([str(choice) for choice in choices], **kwargs)

    def to_internal_value(self, data: Any) -> str:
        if isinstance(data, str) and (choice := data.strip().lower()) in self.choices:
            return choice
        raise ValidationError(f"Choose from: {', '.join(self.choices)}.")


class Words(serializers.ListField):
    """A list, in which any item may itself be separated by commas; or one such string."""

    def to_internal_value(self, data: Any) -> list[Any]:
        items = data if isinstance(data, list) else [data]
        if not all(isinstance(item, str | int | float) and not isinstance(item, bool) for item in items):
            raise ValidationError("Give a list of strings.")
        words = list(
            dict.fromkeys(word for item in items for part in str(item).split(",") if (word := self.clean(part)))
        )
        if self.max_length and len(words) > self.max_length:
            raise ValidationError(f"At most {self.max_length}; this has {len(words)}.")
        return [self.child.run_validation(word) for word in words]

    def clean(self, word: str) -> str:
        return word.strip()


class Tags(Words):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(child=Text(limits.TAG_CHARS), max_length=limits.TAGS, **kwargs)

    def clean(self, word: str) -> str:
        return tag(word)


def tag(word: str) -> str:
    return unicodedata.normalize("NFC", word.strip().lstrip("#").strip().lower())


class Time(serializers.DateTimeField):
    """ISO 8601. With no offset it is UTC, or on a page the reader's time. `end_of_day` makes a bare date its end."""

    def __init__(self, *, end_of_day: bool = False, **kwargs: Any) -> None:
        super().__init__(required=False, allow_null=True, **kwargs)
        self.end_of_day = end_of_day

    def to_internal_value(self, value: Any) -> datetime:
        try:
            moment = value if isinstance(value, datetime) else datetime.fromisoformat(value.strip().upper())
            if self.end_of_day and isinstance(value, str) and len(value) == len("2031-03-09"):
                moment += timedelta(days=1, microseconds=-1)
            return (moment if moment.tzinfo else timezone.make_aware(moment)).astimezone(UTC)
        except (AttributeError, ValueError, OverflowError):
            raise ValidationError("Give an ISO 8601 time, such as 2031-03-09T14:30:00Z.") from None


class TimeOutput(serializers.DateTimeField):
    def to_representation(self, value: datetime) -> str:
        return value.astimezone(UTC).isoformat().removesuffix("+00:00") + "Z"


@extend_schema_field({"type": "object", "additionalProperties": {}})
class Metadata(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, dict):
            raise ValidationError("Give a JSON object.")
        value = _as_stored(data, limits.METADATA_DEPTH)
        if (size := len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())) > limits.METADATA_BYTES:
            raise ValidationError(f"At most 64 kB ({limits.METADATA_BYTES} bytes) of JSON; this has {size}.")
        return value

    def to_representation(self, value: Any) -> Any:
        return value


def _as_stored(value: Any, depth: int) -> Any:
    """The value as PostgreSQL's jsonb will give it back, so that its digest holds."""
    if isinstance(value, dict | list) and not depth:
        raise ValidationError(f"Nested more than {limits.METADATA_DEPTH} deep.")
    if isinstance(value, dict):
        return {storable(key): _as_stored(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_stored(item, depth - 1) for item in value]
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValidationError("A number is out of range.")
        return int(Decimal(repr(value))) if abs(value) >= 1e16 else value + 0.0
    return storable(value) if isinstance(value, str) else value


class Id(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        return super().to_internal_value(data if isinstance(data, UUID) else str(data).strip())
