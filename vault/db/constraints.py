"""Isolation rules, written as constraints so that migrations carry them."""

from typing import Any

from django.db import models


class _Deferred(models.BaseConstraint):
    """Created at the end of its migration, when every table and key that it needs exists."""

    def statement(self, model: Any) -> str:
        raise NotImplementedError

    def create_sql(self, model: Any, schema_editor: Any) -> Any:
        schema_editor.deferred_sql.append(self.statement(model))

    def constraint_sql(self, model: Any, schema_editor: Any) -> Any:
        self.create_sql(model, schema_editor)

    def validate(self, *args: Any, **kwargs: Any) -> None:
        """Only the database can tell."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.deconstruct() == other.deconstruct()


class VaultPolicy(_Deferred):
    def statement(self, model: Any) -> str:
        table = model._meta.db_table
        return (
            f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY; "
            f"CREATE POLICY {self.name} ON {table} USING (vault_id = (SELECT current_vault()))"
        )

    def remove_sql(self, model: Any, schema_editor: Any) -> Any:
        table = model._meta.db_table
        return f"DROP POLICY {self.name} ON {table}; ALTER TABLE {table} DISABLE ROW LEVEL SECURITY"


class SameVault(_Deferred):
    """A foreign key that includes the vault. A plain one ignores row security and would accept another vault's row."""

    def __init__(self, *, name: str, field: str, cascade: bool = False) -> None:
        super().__init__(name=name)
        self.field = field
        self.cascade = cascade

    def statement(self, model: Any) -> str:
        field = model._meta.get_field(self.field)
        return (
            f"ALTER TABLE {model._meta.db_table} ADD CONSTRAINT {self.name} FOREIGN KEY (vault_id, {field.column}) "
            f"REFERENCES {field.related_model._meta.db_table} (vault_id, id)"
            + (" ON DELETE CASCADE" if self.cascade else "")
        )

    def remove_sql(self, model: Any, schema_editor: Any) -> Any:
        return f"ALTER TABLE {model._meta.db_table} DROP CONSTRAINT {self.name}"

    def deconstruct(self) -> Any:
        path, args, kwargs = super().deconstruct()
        return path, args, kwargs | {"field": self.field, "cascade": self.cascade}


def isolated(
    name: str, *references: str, cascade: tuple[str, ...] = (), referenced: bool = False, public: bool = False
) -> list[models.BaseConstraint]:
    """The constraints of a private table.

    `references` and `cascade` name its foreign keys, `referenced` says that other tables point to it, and `public`
    that it has a `uuid`.
    """
    keys = ["id"] * referenced + ["uuid"] * public
    return [
        VaultPolicy(name=f"{name}_policy"),
        *(models.UniqueConstraint(fields=["vault", key], name=f"{name}_vault_{key}") for key in keys),
        *(SameVault(name=f"{name}_{key}_fk", field=key, cascade=key in cascade) for key in (*references, *cascade)),
    ]
