"""Markdown files that nothing else claims. Each is one note, unless it is plainly a list of several."""

from collections.abc import Iterator

from vault.imports.formats import instructions, strata_blocks
from vault.imports.formats.base import Context, Entry, Given
from vault.imports.formats.note import note
from vault.imports.formats.obsidian import Obsidian


class Markdown(Obsidian):
    name = "markdown"

    def recognises(self, given: Given) -> bool:
        return True

    def entries(self, path: str, text: str, context: Context) -> Iterator[Entry]:
        if instructions.NAME.search(path):
            yield from instructions.entries(path, text, context)
        elif strata_blocks.has_blocks(text):
            yield from strata_blocks.entries(path, text)
        else:
            yield from self.notes(path, text, context)

    def notes(self, path: str, text: str, context: Context) -> Iterator[Entry]:
        yield note(path, text)
