"""The archive's tables as `docs/archive.md` lists them. `python -m tests.archive.layout` rewrites the list."""

import os
from importlib import import_module
from pathlib import Path

import django

PAGE = Path(__file__).parents[2] / "docs/archive.md"
HEADING = "## Tables of version "


def layout():
    container, tables = (import_module(f"vault.archive.{name}") for name in ("container", "tables"))

    def described(column):
        kind = f"→ {tables.table_of(column.target).name}" if column.target else column.codec.kind
        return f"`{column.name}`{'' if kind == 'text' else ' ' + kind}{'?' * column.field.null}"

    lines = [
        f"{HEADING}{container.VERSION}\n",
        "A column is text unless it says otherwise. `?` allows null, and `→` names the table that it refers to.\n",
        "| table | columns |\n|---|---|",
    ]
    for table in sorted(tables.tables(), key=lambda table: table.name):
        columns = ["`id` line number"] * table.is_numbered + [described(column) for column in table.columns]
        lines.append(f"| `{table.name}` | {', '.join(columns)} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    PAGE.write_text(PAGE.read_text().partition(HEADING)[0] + layout())
