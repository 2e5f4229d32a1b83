"""No process goes on across a restore, because what it has cached or is working on would belong to other data.

Every command holds a shared lock in the database, and `restore` needs it alone. `serve` and `worker` see it waiting
and start afresh, which blocks until it is done. The lock is a transaction's, so that it works through PgBouncer.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection

LOCK = 7828
PATIENCE = "20s"
# A restore makes the tables anew, so the second tells of one that came while this process had lost its connection.
LOOK = f"""
    SELECT EXISTS (
        SELECT FROM pg_locks JOIN pg_database ON oid = database AND datname = current_database()
        WHERE locktype = 'advisory' AND (classid, objid) = (0, {LOCK}) AND mode = 'ExclusiveLock'
    ), to_regclass('django_migrations')::oid
"""


class Restart(Exception):
    """Run the command again in this process, with these variables added to the environment that it was given."""

    def __init__(self, **environment: str) -> None:
        self.environment = environment


class Presence:
    _holder: psycopg.Connection[Any] | None = None
    _tables: int | None = None

    def announce(self) -> None:
        """Waits for a restore to end."""
        self._holder = _locked("pg_advisory_xact_lock_shared", "0")

    def must_restart(self) -> bool:
        if self._holder is None:
            return False
        try:
            if self._holder.closed:
                self.announce()
            [(is_wanted, tables)] = self._holder.execute(LOOK)
        except (psycopg.Error, OperationalError):
            self._holder.close()
            return False
        self._tables = self._tables or tables
        return bool(is_wanted or tables != self._tables)


presence = Presence()


@contextmanager
def alone() -> Iterator[None]:
    with _locked("pg_advisory_xact_lock", PATIENCE):
        yield


def _locked(function: str, patience: str) -> psycopg.Connection[Any]:
    with connection.wrap_database_errors:
        holder = psycopg.connect(**connection.get_connection_params())
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0")
        holder.execute("SELECT set_config('lock_timeout', %s, true)", [patience])
        try:
            holder.execute(f"SELECT {function}({LOCK})")
        except psycopg.errors.LockNotAvailable:
            holder.close()
            raise ImproperlyConfigured("another command is using the database. Try again when it has ended.") from None
    return holder
