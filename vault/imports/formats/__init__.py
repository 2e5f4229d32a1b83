from collections.abc import Sequence

from vault.errors import Invalid
from vault.imports.files import File
from vault.imports.formats.base import Format
from vault.imports.formats.obsidian import Obsidian

# The most particular first: the first that recognises the files takes them.
FORMATS: dict[str, Format] = {format.name: format for format in [Obsidian()]}


def choose(files: Sequence[File], name: str | None = None) -> Format:
    for format in [FORMATS[name]] if name else FORMATS.values():
        if format.recognises(files):
            return format
    raise Invalid.field("file", "Nothing to import: give a Markdown file (.md), or a folder or ZIP that has some.")
