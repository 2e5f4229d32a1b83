"""The vault that row-level security lets a transaction see."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection, transaction

_current: ContextVar[int | None] = ContextVar("vault", default=None)


@contextmanager
def scope(vault_id: int, *, snapshot: bool = False) -> Iterator[None]:
    """A transaction inside one vault. With `snapshot`, all its statements see the same moment."""
    current = _current.get()
    if current == vault_id:
        with transaction.atomic():
            yield
        return
    if current is not None:
        raise RuntimeError("Work across vaults enters one at a time.")
    nested = connection.in_atomic_block
    token = _current.set(vault_id)
    try:
        with transaction.atomic():
            if snapshot and not nested:
                _execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            _execute(f"SET LOCAL app.vault = {vault_id:d}")
            yield
            # The setting would outlive a savepoint.
            if nested and not connection.needs_rollback:
                _execute("SET LOCAL app.vault = ''")
    finally:
        _current.reset(token)


def _execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
