"""An Ouroboros data folder as an import. The Atlas's own reader reads it, so the same files stay unopened."""

import io
import json
import posixpath
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial

from projections.atlas.folder import layout
from projections.atlas.folder.folder import Folder
from projections.atlas.folder.items import Items
from projections.atlas.folder.reading import Budget
from projections.atlas.folder.tree import Stat, Unreadable
from projections.atlas.source import Gaps
from vault.errors import Invalid
from vault.imports import files
from vault.imports.files import File
from vault.imports.formats.base import Context, Edge, Entry, Format, Given, Item, Skipped
from vault.imports.records import Place

BUDGET = Budget(files=50_000, total_bytes=128 * 2**20, file_bytes=64 * 2**20, line_bytes=8 * 2**20, records=200_000)
ENTRIES: dict[str, type[Entry]] = {kind.__name__: kind for kind in (Item, Edge, Skipped)}
HOMES = ("memory/", "logs/", "projects/")
# Files that nothing else has.
SIGNS = (layout.BLOCKS, layout.DIALOGUE, layout.REFLECTIONS, "memory/identity_journal.jsonl", *layout.topic("a").stores)


def _by_path(given: Sequence[File]) -> dict[str, File]:
    """By their paths in a data folder. The `memory` folder alone, or a ZIP of it, has lost that name."""
    is_memory = not any(file.path.startswith(HOMES) and file.open for file in given)
    return {f"memory/{file.path}" if is_memory else file.path: file for file in given}


class Uploaded:
    """What was given to import, as a `Tree`."""

    def __init__(self, given: Sequence[File]) -> None:
        self.files = {path: file for path, file in _by_path(given).items() if file.open and path.startswith(HOMES)}
        self._folders = defaultdict[str, dict[str, str]](dict)
        for path in self.files:
            kind = "file"
            while path:
                path, name = posixpath.split(path)
                self._folders[path][name], kind = kind, "folder"

    def afresh(self) -> "Uploaded":
        return self

    def stat(self, path: str) -> Stat | None:
        return Stat(self.files[path].size) if path in self.files else None

    def entries(self, folder: str, most: int) -> list[tuple[str, str]]:
        return list(self._folders[folder].items())[:most]

    def read(self, path: str, size: int) -> bytes:
        try:
            with self.files[path].reading() as stream:
                return stream.read(size)
        except files.Unreadable:
            raise Unreadable from None


class Ouroboros(Format):
    name = "ouroboros"

    def files_of(self, given: Given) -> list[File]:
        tree = Uploaded(given.visible)
        documents = Folder(tree, BUDGET, Gaps()).documents.values()
        wanted = {path for each in documents for path in (each.path, *each.stores)}
        return [file for path, file in tree.files.items() if path in wanted]

    def recognises(self, given: Given) -> bool:
        has_pages = {"memory/identity.md", "memory/scratchpad.md"} <= {file.path for file in given.visible}
        return not _by_path(given.visible).keys().isdisjoint(SIGNS) or (has_pages and not given.is_obsidian)

    def why_not(self, file: File) -> str:
        return "Not opened: it is not one of Ouroboros's memory files, or it is named like a secret."

    def prepared(self, wanted: list[File]) -> list[File]:
        """A document's history is in other files, so they are all read together, into one file of entries."""
        folder = Folder(Uploaded(wanted), BUDGET, Gaps())
        left = folder.take(path for each in folder.documents.values() for path in (each.path, *each.stores))
        if left or len(wanted) >= BUDGET.files:
            most = f"{BUDGET.files:,} memory files, of {BUDGET.total_bytes // 2**20} MB in all"
            raise Invalid.field("file", f"An Ouroboros folder may have fewer than {most}.")
        data = io.BytesIO()
        for entry in Items(folder):
            data.write(json.dumps([type(entry).__name__, asdict(entry)], ensure_ascii=False).encode() + b"\n")
        unfollowed = [file for file in wanted if not file.open]  # for the report
        return [*unfollowed, File(self.name, data.tell(), partial(io.BytesIO, data.getvalue()))]

    def read(self, file: File, place: Place, context: Context) -> Iterator[list[Entry]]:
        with file.reading() as stream:
            stream.seek(place.offset)
            for line in stream:
                place.offset += len(line)
                kind, values = json.loads(line)
                yield [ENTRIES[kind](**values)]
