"""The vault that row-level security lets a transaction see."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection, transaction

from vault.db import direct

# Every private table has an index that leads with the vault. A plan to scan a whole table, made while it was small and
# then kept (as those of foreign keys are), would make a bulk write quadratic.
SET_VAULT = "SELECT set_config('app.vault', %s, true), set_config('enable_seqscan', 'off', true)"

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
                direct.rows("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            direct.rows(SET_VAULT, str(vault_id))
            yield
            # The setting would outlive a savepoint.
            if nested and not connection.needs_rollback:
                direct.rows(SET_VAULT, "")
    finally:
        _current.reset(token)
