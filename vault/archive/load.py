"""Stores an archive's rows in the vault in scope, under new internal ids."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError

from vault import limits
from vault.archive.container import BadArchive, Reader, TooLarge
from vault.archive.tables import Column, Table, table_of, tables
from vault.errors import Invalid
from vault.text import fold

BATCH_ROWS, BATCH_BYTES = 1000, 2 * 2**20
# What code raises on meeting a row that it could not have written.
FAULTS = (ObjectDoesNotExist, LookupError, TypeError, ValueError, AttributeError, ArithmeticError, StopIteration)
# PostgreSQL's classes for bad data, a broken constraint and a value too large to index.
REFUSED_STATES = ("22", "23", "54")

logger = logging.getLogger(__name__)


@contextmanager
def refusing(where: str) -> Iterator[None]:
    """Blames the archive for what goes wrong with its rows, though not for a database that is down."""
    try:
        yield
    except Invalid as error:
        raise BadArchive(f"{where}: {error.detail}") from None
    except FAULTS as error:
        logger.info("A restore was refused.", exc_info=True)
        raise BadArchive(f"{where}: A row is not one that Starkeep writes ({type(error).__name__}).") from error
    except DatabaseError as error:
        cause: Any = error.__cause__
        if not (getattr(cause, "sqlstate", None) or "").startswith(REFUSED_STATES):
            raise
        raise BadArchive(f"{where}: The database refuses a row: {cause.diag.message_primary[:200]}.") from None


class Loader:
    def __init__(self, reader: Reader, vault_id: int) -> None:
        self._reader, self._vault_id = reader, vault_id
        # A reference can lead only to a row that this restore has stored.
        self._keys: dict[Table, dict[Any, int]] = {table: {} for table in tables()}

    def load(self, counts: dict[str, int]) -> None:
        if strangers := counts.keys() ^ {table.name for table in tables()}:
            raise BadArchive(f"The archive and this server differ on whether there is a table {min(strangers)[:80]!r}.")
        if sum(counts.values()) > limits.ARCHIVE_ROWS:
            raise TooLarge(f"An archive may have at most {limits.ARCHIVE_ROWS} rows.")
        for table in tables():
            with refusing(table.path):
                self._load(table, counts[table.name])
        for table in tables():
            for fault, condition in table.rules.never.items():
                if table.model._base_manager.filter(condition).exists():
                    raise BadArchive(f"{table.path}: {fault}")

    def _load(self, table: Table, count: int) -> None:
        names = {column.name for column in table.columns} | ({"id"} if table.is_numbered else set())
        batch: list[tuple[Any, Any]] = []
        ahead: list[tuple[Any, Column, Any, int]] = []
        number = size = 0
        for number, (line, length) in enumerate(self._reader.rows(table.path), start=1):
            if number > count:
                break
            if not isinstance(line, dict) or line.keys() != names or (table.is_numbered and line["id"] != number):
                raise BadArchive(f"{table.path}, line {number}, does not have the table's columns, or is out of place.")
            row = table.model(vault_id=self._vault_id)
            for column in table.columns:
                value = line[column.name]
                if column.target is table.model and value is not None:
                    ahead.append((row, column, value, number))  # it may name a later row
                    continue
                row.__dict__[column.field.attname] = value = self._value(table, number, column, value)
                size += len(value) if column.is_file and value else 0
            if table.folds_project:
                row.project_key = fold(row.project or "")
            if table.rules.prepare:
                table.rules.prepare(row)
            batch.append((line.get("id"), row))
            size += length
            if len(batch) >= BATCH_ROWS or size >= BATCH_BYTES:
                self._store(table, batch)
                batch, size = [], 0
        if number != count:
            raise BadArchive(f"{table.path} does not have the {count} rows that the manifest states.")
        self._store(table, batch)
        for row, column, value, number in ahead:
            key = self._value(table, number, column, value)
            table.model._base_manager.filter(pk=row.pk).update(**{column.field.attname: key})

    def _value(self, table: Table, number: int, column: Column, value: Any) -> Any:
        if value is None and column.field.null:
            return None
        try:
            if column.target:
                return self._keys[table_of(column.target)][value]
            value = column.codec.read(value)
        except FAULTS:
            fault = "names no row of the archive" if column.target else f"is not a valid {column.codec.kind} for it"
            raise BadArchive(f"{table.path}, line {number}: The value of {column.name} {fault}.") from None
        return self._reader.file(value) if column.is_file else value

    def _store(self, table: Table, batch: list[tuple[Any, Any]]) -> None:
        table.rules.insert([row for _, row in batch])
        if table.is_referenced:
            self._keys[table].update((public, row.pk) for public, row in batch)
