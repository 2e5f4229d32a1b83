"""The archive's tables, read off the models that the parts name."""

from dataclasses import dataclass
from functools import cache, cached_property
from graphlib import TopologicalSorter
from typing import Any

from django.db.models import BinaryField, Model, QuerySet
from django.utils.text import camel_case_to_spaces

from vault.archive.columns import Codec, Field, codec_of
from vault.archive.rules import Rules, rules
from vault.parts import parts
from vault.tenancy.actor import Actor


@dataclass(frozen=True)
class Column:
    field: Field

    @cached_property
    def name(self) -> str:
        return "id" if self.field.name == "uuid" else self.field.name

    @cached_property
    def target(self) -> Any:
        """The model that it refers to, if any."""
        return self.field.related_model

    @cached_property
    def is_file(self) -> bool:
        return isinstance(self.field, BinaryField)

    @cached_property
    def codec(self) -> Codec:
        return codec_of(self.field)


@dataclass(frozen=True)
class Table:
    """A row is known by its public id or, where it has none, by its line number."""

    model: Any

    @cached_property
    def name(self) -> str:
        name = camel_case_to_spaces(self.model.__name__).replace(" ", "_")
        if name == "evidence":
            return name
        return name[:-1] + "ies" if name.endswith("y") else name + ("es" if name.endswith(("s", "ch")) else "s")

    @property
    def path(self) -> str:
        return f"data/{self.name}.jsonl"

    @cached_property
    def rules(self) -> Rules:
        return rules.get(self.model, Rules())

    @cached_property
    def field_names(self) -> set[str]:
        return {field.name for field in self.model._meta.concrete_fields}

    @cached_property
    def folds_project(self) -> bool:
        """Who may read a row depends on its `project_key`, so that is derived again."""
        return {"project", "project_key"} <= self.field_names

    @cached_property
    def columns(self) -> list[Column]:
        omitted = {"id", "vault", *self.rules.omitted, *["project_key"] * self.folds_project}
        columns = [Column(field) for field in self.model._meta.concrete_fields if field.name not in omitted]
        return sorted(columns, key=lambda column: (column.name != "id", column.name))

    @cached_property
    def is_referenced(self) -> bool:
        return any(column.target is self.model for table in tables() for column in table.columns)

    @cached_property
    def is_numbered(self) -> bool:
        return self.is_referenced and "uuid" not in self.field_names

    def rows(self, actor: Actor) -> QuerySet[Any]:
        """In the order in which they were made, on which lists and ties depend."""
        rows: QuerySet[Any] = self.model._base_manager.order_by("pk")
        return rows.filter(self.rules.taken_by(actor)) if self.rules.taken_by else rows


@cache
def table_of(model: type[Model]) -> Table:
    return Table(model)


@cache
def tables() -> list[Table]:
    """Each after those that it refers to."""
    archived = [table_of(model) for part in parts for model in part.archived]
    needs = {
        table: [table_of(column.target) for column in table.columns if column.target not in (None, table.model)]
        for table in archived
    }
    return list(TopologicalSorter(needs).static_order())
