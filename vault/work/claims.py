"""One worker at a time on a piece of work.

A claim is a lock in an otherwise empty transaction, on a connection of its own. So it ends the moment that its
worker does, and it works through PgBouncer.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from django.db import connection

from vault.work.queue import TIME_LIMIT

# The time-out frees the claim of a machine that has vanished.
TAKE = """
    SELECT pg_try_advisory_xact_lock(hashtextextended(%s, 0)),
        set_config('idle_in_transaction_session_timeout', %s, true)
"""

_spare: list[psycopg.Connection[Any]] = []


@contextmanager
def claim(vault_id: int, work: str) -> Iterator[bool]:
    """Yields False if another worker has it."""
    try:
        holder = _spare.pop()
    except IndexError:
        holder = psycopg.connect(**connection.get_connection_params())
    try:
        [(is_ours, _)] = holder.execute(TAKE, [f"{vault_id} {work}", f"{TIME_LIMIT + 60}s"])
        yield is_ours
    finally:
        try:
            holder.rollback()
            _spare.append(holder)
        except psycopg.Error:
            holder.close()
