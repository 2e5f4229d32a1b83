"""A vault as one ZIP."""

import zipfile
from collections.abc import Callable, Iterator
from functools import cache
from typing import IO, Any

from vault.archive.container import Writer
from vault.archive.notes import write_notes
from vault.archive.rules import Listing, rules
from vault.archive.spool import spooled
from vault.archive.tables import Column, Table, table_of, tables
from vault.rest.outputs import show
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Vault

AT_ONCE = 100  # a row can hold megabytes
PARTIAL = "This export holds only what its maker may read, as the API shows it. It cannot be restored."


def is_restorable_for(actor: Actor) -> bool:
    """Whether the actor may read everything, quarantined text included."""
    return actor.can(Right.CURATE) and actor.projects is None


def export_archive(actor: Actor) -> Iterator[bytes]:
    actor.require_reading_memories()
    return spooled(actor.vault.pk, lambda out: _write(actor, out))


def _write(actor: Actor, out: IO[bytes]) -> None:
    vault = Vault.objects.get(pk=actor.vault.pk)
    about: dict[str, Any] = {"id": str(vault.uuid), "name": vault.name, "revision": vault.revision}
    manifest: dict[str, Any] = {"restorable": is_restorable_for(actor), "exported_by": str(actor.identity.uuid)}
    with zipfile.ZipFile(out, "w") as archive:
        writer = Writer(archive, vault.head_at)
        notes = write_notes(actor, writer)
        if is_restorable_for(actor):
            about |= {"head": vault.head, "unscreened": vault.unscreened}
            counts = _write_tables(actor, writer)
        else:
            manifest["partial"] = PARTIAL
            listed = ((table_of(model), each.listing) for model, each in rules.items() if each.listing)
            counts = {table.name: writer.add_rows(table.path, shown(actor, listing)) for table, listing in listed}
        writer.finish(manifest | {"vault": about, "notes": notes, "tables": dict(sorted(counts.items()))})


def shown(actor: Actor, listing: Listing) -> Iterator[dict[str, Any]]:
    return (show(listing.shape, row) for row in listing.rows(actor).order_by("pk").iterator(AT_ONCE))


def _write_tables(actor: Actor, writer: Writer) -> dict[str, int]:
    @cache
    def ids_of(table: Table) -> dict[int, Any]:
        if table.is_numbered:
            keys = table.rows(actor).values_list("pk", flat=True)
            return {pk: number for number, pk in enumerate(keys.iterator(), start=1)}
        return {pk: str(uuid) for pk, uuid in table.rows(actor).values_list("pk", "uuid").iterator()}

    def encoder(table: Table, column: Column) -> Callable[[Any], Any]:
        if column.target:
            return ids_of(table_of(column.target)).get
        if not column.is_file:
            return column.codec.write
        # A ZIP is written one file at a time, so these go before the rows that name them.
        keys = table.rows(actor).values_list("pk", flat=True).filter(**{f"{column.name}__isnull": False})
        for number, pk in enumerate(keys.iterator(), start=1):
            if (column.field, pk) not in writer.files:
                writer.files[column.field, pk] = path = f"data/{table.name}/{column.name}-{number}"
                writer.add(path, table.rows(actor).values_list(column.name, flat=True).get(pk=pk))
        return lambda pk: writer.files.get((column.field, pk))

    def lines(table: Table, encoders: list[Callable[[Any], Any]]) -> Iterator[dict[str, Any]]:
        rows = table.rows(actor).values_list(*("pk" if each.is_file else each.field.attname for each in table.columns))
        for number, row in enumerate(rows.iterator(AT_ONCE), start=1):
            cells = zip(table.columns, encoders, row, strict=True)
            line = {column.name: None if value is None else encode(value) for column, encode, value in cells}
            yield {"id": number} | line if table.is_numbered else line

    return {
        table.name: writer.add_rows(table.path, lines(table, [encoder(table, column) for column in table.columns]))
        for table in tables()
    }
