"""Memories alone, as JSON or CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

from vault.archive.container import as_json
from vault.archive.export import shown
from vault.archive.rules import Listing
from vault.archive.spool import spooled
from vault.memories.queries import list_memories
from vault.memories.serializers import MemoryOutput
from vault.rest.inputs import shared
from vault.tenancy.actor import Actor

# How a formula may start, in full-width forms too, and the quote that spreadsheets take as "this is text".
NEEDS_QUOTE = re.compile(r"[\t\r\n']|[\s\ufeff\u200b]*[=+\-@＝＋－＠]")


def export_memories(actor: Actor, format: str, **filters: Any) -> Iterator[bytes]:
    actor.require_reading_memories()
    listing = Listing(MemoryOutput, lambda actor: list_memories(actor, **filters))

    def write(out: IO[bytes]) -> None:
        out.writelines(text.encode() for text in (_csv if format == "csv" else _json)(shown(actor, listing)))

    return spooled(actor.vault.pk, write)


def _json(memories: Iterable[dict[str, Any]]) -> Iterator[str]:
    yield "["
    for place, memory in enumerate(memories):
        yield f"{',' if place else ''}\n{as_json(memory)}"
    yield "\n]\n"


def _csv(memories: Iterable[dict[str, Any]]) -> Iterator[str]:
    names = list(dict.fromkeys(["id", *shared(MemoryOutput).fields]))
    yield "\ufeff" + _line(names)  # without the mark, Excel does not read it as UTF-8
    for memory in memories:
        memory |= {"tags": ", ".join(memory["tags"]), "author": memory["author"]["name"]}
        yield _line(_cell(memory[name]) for name in names)


def _line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(cells)
    return line.getvalue()


def _cell(value: Any) -> str:
    text = "" if value is None else value if isinstance(value, str) else as_json(value)
    return f"'{text}" if NEEDS_QUOTE.match(text) else text
