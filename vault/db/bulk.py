"""Many rows in one short statement. `bulk_create` spends longer building its SQL than PostgreSQL does running it."""

import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any
from uuid import UUID

import numpy as np
import psycopg
from django.db import models
from numpy.typing import NDArray
from psycopg.adapt import Dumper
from pydantic_core import to_json

from vault.db import direct


def as_json(value: Any) -> str:
    return to_json(value, fallback=str).decode()


@cache
def _insert_statement(model: type[models.Model]) -> tuple[str, list[str], list[str]]:
    table = model._meta.db_table
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    names = ", ".join(f'"{field.attname}"' for field in fields)
    statement = f"INSERT INTO {table} ({names}) SELECT {names} FROM json_populate_recordset(NULL::{table}, %s)"
    binary = [field.attname for field in fields if isinstance(field, models.BinaryField)]
    return statement, [field.attname for field in fields], binary


def _insert(rows: Sequence[models.Model], suffix: str) -> list[Any]:
    statement, columns, binary = _insert_statement(type(rows[0]))
    records = [{name: row.__dict__[name] for name in columns} for row in rows]
    for name, record in product(binary, records):
        if record[name] is not None:
            record[name] = "\\x" + record[name].hex()
    return direct.rows(statement + suffix, as_json(records))


def insert(rows: Sequence[models.Model]) -> None:
    """Insert rows of one model, and give each its id."""
    if rows and rows[0]._meta.auto_field is None:
        _insert(rows, "")
    elif rows:
        for row, (pk,) in zip(rows, _insert(rows, " RETURNING id"), strict=True):
            row.pk, row._state.adding = pk, False


def insert_unless_present(rows: Sequence[Any]) -> None:
    """Insert rows that have a `uuid`. One that a unique constraint turns away is left without an id."""
    if rows:
        ids = dict(_insert(rows, " ON CONFLICT DO NOTHING RETURNING uuid, id"))
        for row in rows:
            row.pk, row._state.adding = ids.get(row.uuid), False


def as_array(items: Iterable[int | UUID]) -> str:
    """An array literal. psycopg's own adapter looks at every item in Python."""
    return "{" + ",".join(map(str, items)) + "}"


@dataclass(frozen=True)
class Numbers:
    """A long `bigint[]`, for a `%b` placeholder. Neither side then handles its items one by one as text."""

    values: NDArray[np.int64]


class _NumbersDumper(Dumper):
    format = psycopg.pq.Format.BINARY
    oid = psycopg.adapters.types["int8"].array_oid

    def dump(self, numbers: Numbers) -> bytes:
        items = np.empty(len(numbers.values), [("size", ">i4"), ("value", ">i8")])
        items["size"], items["value"] = 8, numbers.values
        # One dimension, no nulls, the items' type, their count, and the first index.
        return struct.pack(">5i", 1, 0, psycopg.adapters.types["int8"].oid, len(items), 1) + items.tobytes()


psycopg.adapters.register_dumper(Numbers, _NumbersDumper)
