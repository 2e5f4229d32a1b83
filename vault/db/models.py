"""Base classes of private tables. `GRANTS` is what the application role may do to one."""

from typing import Any

from django.db import models

from vault.db import lookups  # noqa: F401 (registers them)

# For a foreign key between private tables, which `SameVault` enforces instead.
SAME_VAULT: dict[str, Any] = {"on_delete": models.DO_NOTHING, "db_constraint": False, "db_index": False}


class Private(models.Model):
    GRANTS = "SELECT, INSERT, UPDATE, DELETE"

    # The policy already holds this to the vault in scope; a foreign key would only cost a look-up for each row.
    vault = models.ForeignKey("vault.Vault", related_name="+", **SAME_VAULT)

    class Meta:
        abstract = True


class Ledger(Private):
    """Never changed or deleted, so it holds only ids, codes, times and digests."""

    GRANTS = "SELECT, INSERT"

    class Meta:
        abstract = True


class TextRow(Private):
    """People's words: they can be erased, but not changed."""

    GRANTS = "SELECT, INSERT, DELETE"

    class Meta:
        abstract = True
