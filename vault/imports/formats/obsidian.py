"""An Obsidian vault. Each file is one memory, whatever it holds."""

import json
from collections.abc import Iterator
from contextlib import suppress

from vault.imports.files import File, clean_path
from vault.imports.formats.base import MARKDOWN, Context, Entry, Given
from vault.imports.formats.note import TextFormat, note

DRAWING = ".excalidraw.md"


class Obsidian(TextFormat):
    name = "obsidian"

    def files_of(self, given: Given) -> list[File]:
        templates = tuple(_template_folders(given))
        return [
            file for file in given.notes if not ((path := file.path.lower()).startswith(templates) or DRAWING in path)
        ]

    def recognises(self, given: Given) -> bool:
        return given.is_obsidian

    def why_not(self, file: File) -> str:
        path = file.path.lower()
        return "A drawing." if DRAWING in path else "A template." if path.endswith(MARKDOWN) else super().why_not(file)

    def entries(self, path: str, text: str, context: Context) -> Iterator[Entry]:
        yield note(path, text)


def _template_folders(given: Given) -> Iterator[str]:
    for file in given.files:
        root, found, rest = file.path.partition(".obsidian/templates.json")
        if found and not rest:
            with suppress(ValueError, KeyError, TypeError, RecursionError):
                if folder := clean_path(json.loads(file.head())["folder"]):
                    yield f"{root}{folder}/".lower()
