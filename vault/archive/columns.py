"""How each kind of field is written in an archive, and read back with nothing taken on trust."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any
from uuid import UUID

from django.contrib.postgres.fields import ArrayField, DateTimeRangeField
from django.db import models
from psycopg.types.range import Range, TimestamptzRange

from vault import limits

type Field = models.Field[Any, Any]


@dataclass(frozen=True)
class Codec:
    kind: str
    read: Callable[[Any], Any]  # raises `ValueError`
    write: Callable[[Any], Any] = lambda value: value


def exactly[T](kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise ValueError
    return value


def write_time(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").removesuffix("+00:00") + "Z"


def _time(value: Any) -> datetime:
    if not exactly(str, value).endswith("Z"):
        raise ValueError
    return datetime.fromisoformat(value)


def _span(value: Any) -> Range[datetime]:
    start, end = (None if each is None else _time(each) for each in exactly(list, value))
    if start and end and start >= end:
        raise ValueError
    return TimestamptzRange(start, end)


def _write_span(span: Range[datetime]) -> list[str | None]:
    return [write_time(end) if end else None for end in (span.lower, span.upper)]


def _integer(bits: int) -> Codec:
    def read(value: Any) -> int:
        if not -(2**bits) <= exactly(int, value) < 2**bits:
            raise ValueError
        return int(value)

    return Codec("integer", read)


def _number(value: Any) -> float:
    if type(value) not in (int, float) or not math.isfinite(value):
        raise ValueError
    return float(value)


def _json(value: Any, depth: int = limits.METADATA_DEPTH + 4) -> Any:
    if isinstance(value, dict | list):
        if not depth:
            raise ValueError
        for item in value.values() if isinstance(value, dict) else value:
            _json(item, depth - 1)
    return value


TEXT = Codec("text", lambda value: exactly(str, value))
ID = Codec("UUID", lambda value: UUID(exactly(str, value)), str)
CODECS: dict[type[Any], Codec] = {
    models.TextField: TEXT,
    models.CharField: TEXT,
    models.UUIDField: ID,
    models.BooleanField: Codec("boolean", lambda value: exactly(bool, value)),
    models.BigIntegerField: _integer(63),
    models.IntegerField: _integer(30),  # with room to go on counting
    models.FloatField: Codec("number", _number),
    models.DateTimeField: Codec("time", _time, write_time),
    models.DateField: Codec("date", lambda value: date.fromisoformat(exactly(str, value)), date.isoformat),
    DateTimeRangeField: Codec("span", _span, _write_span),
    models.JSONField: Codec("JSON", _json),
    models.BinaryField: Codec("file", TEXT.read),
}


def codec_of(field: Field) -> Codec:
    if isinstance(field, ArrayField):
        item = codec_of(field.base_field)
        return Codec(
            f"list of {item.kind}",
            lambda value: [item.read(each) for each in exactly(list, value)],
            lambda value: [item.write(each) for each in value],
        )
    codec = next(CODECS[kind] for kind in type(field).__mro__ if kind in CODECS)
    if field.choices:
        choices = [choice for choice, _ in field.flatchoices] + [field.default] * field.has_default()
        return Codec(codec.kind, lambda value: choices[choices.index(codec.read(value))])
    if isinstance(field, models.JSONField) and field.default in (dict, list):
        return Codec(codec.kind, lambda value: _json(exactly(field.default, value)))
    return codec
