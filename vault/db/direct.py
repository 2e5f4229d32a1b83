"""Hand-written SQL for what every recall and write does, where building a query costs more than running it."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections, models


def rows(statement: str, *parameters: Any) -> list[Any]:
    """Run a statement in Django's transaction. Results come in binary, which Django's own cursor cannot do."""
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    with database.wrap_database_errors, psycopg.Cursor(database.connection) as cursor:
        cursor.execute(statement.encode(), parameters, binary=True)
        return cursor.fetchall() if cursor.rownumber is not None else []


class Row[M: models.Model]:
    """A model's columns in such a statement, and the instance that their values make."""

    def __init__(self, model: type[M], alias: str, **expressions: str) -> None:
        self._model = model
        self._names = [field.attname for field in model._meta.concrete_fields]
        self._columns = ", ".join(expressions.get(name, f'{alias}."{name}"') for name in self._names)

    def __str__(self) -> str:
        return self._columns

    def take(self, values: Iterator[Any]) -> M:
        return self._model.from_db(DEFAULT_DB_ALIAS, self._names, list(islice(values, len(self._names))))
