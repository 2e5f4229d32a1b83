"""What the archive cannot tell of a table from its model. Most need only their name in `Part.archived`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Model, Q, QuerySet

from vault.db import bulk
from vault.rest.schema import Shape
from vault.tenancy.actor import Actor


@dataclass(frozen=True)
class Listing:
    """Rows as the API shows them. A partial export holds these, and a restore proves that they can be shown."""

    shape: Shape
    rows: Callable[[Actor], QuerySet[Any]]
    plain: bool = False  # any row whose columns have the right types can be shown, so a restore need not try


@dataclass(frozen=True)
class Rules:
    listing: Listing | None = None
    # For a table with rows that are private to one member: those that this exporter may take. `verify` has to do
    # without the others, and no exported row may need them.
    taken_by: Callable[[Actor], Q] | None = None
    omitted: tuple[str, ...] = ()  # fields that mean nothing in another vault; they come back as their defaults
    prepare: Callable[[Any], object] | None = None  # sees each row before it is stored; it may change it, or raise
    insert: Callable[[Sequence[Any]], None] = bulk.insert
    never: Mapping[str, Q] = field(default_factory=dict)  # rows that no action writes, by what is wrong with them


# Each app adds its own in `AppConfig.ready()`.
rules: dict[type[Model], Rules] = {}


def one_without_the_other(first: Q, second: Q) -> Q:
    return first & ~second | ~first & second
