"""Which format the files are in."""

from vault.errors import Invalid
from vault.imports.files import NOT_UTF8, Unreadable
from vault.imports.formats.base import Format, Given
from vault.imports.formats.basic_memory import BasicMemory
from vault.imports.formats.chatgpt import ChatGpt
from vault.imports.formats.claude import Claude
from vault.imports.formats.claude_code import ClaudeCode
from vault.imports.formats.markdown import Markdown
from vault.imports.formats.mem0 import Mem0, Mem0Markdown
from vault.imports.formats.obsidian import Obsidian
from vault.imports.formats.openmemory import OpenMemory
from vault.imports.formats.server_memory import ServerMemory
from vault.imports.formats.strata_blocks import StrataBlocks
from vault.imports.formats.strata_export import StrataExport
from vault.imports.records import Place, records

# The most particular first: the first that recognises the files takes them. Two may share a public name.
READERS: dict[str, Format] = {
    reader.__name__: reader()
    for reader in (
        *(ChatGpt, Claude, StrataExport, OpenMemory, Mem0, ServerMemory),
        *(Mem0Markdown, StrataBlocks, ClaudeCode, BasicMemory, Obsidian, Markdown),
    )
}
NAMES = sorted({reader.name for reader in READERS.values()})


def register(reader: Format) -> None:
    """A format of a higher app. It is asked first, so that no other opens files that it leaves closed."""
    readers = {type(reader).__name__: reader} | READERS
    READERS.clear()
    READERS.update(readers)
    NAMES[:] = sorted({*NAMES, reader.name})


def choose(given: Given, name: str | None = None) -> Format:
    paths = {file.path for file in given.files}
    if not name and "manifest.json" in paths and any(p.startswith("data/") and p.endswith(".jsonl") for p in paths):
        raise Invalid.field(
            "file",
            "This is a Starkeep archive. Restore it, to get the whole vault back; "
            "or give the format obsidian, to add only its notes to this one.",
        )
    for reader in READERS.values():
        if name in (None, reader.name) and reader.files_of(given) and (name or reader.recognises(given)):
            return reader
    raise Invalid.field("file", _why_none(given, name))


def _why_none(given: Given, name: str | None) -> str:
    if any("data_files" in shape for shape in given.shapes.values()):
        return (
            "This is the list of a Claude export, and holds no data. Download the ZIPs that it names, and import each."
        )
    if any(file.path.lower().endswith(".zip") for file in given.visible):
        return "Nothing to import but ZIPs. Import each of them by itself."
    for file in given.data:
        if file.path.lower().endswith((".json", ".jsonl")):
            if "\0" in file.head():
                return f"{file.path}: {NOT_UTF8}"
            try:
                next(records(file, Place()), None)
            except Unreadable as error:
                return f"{file.path}: {error}"
    if name:
        return f"Nothing here is in the {name} format."
    return (
        "Nothing to import: give Markdown, or an export from ChatGPT, Claude, Strata, OpenMemory, "
        "mem0 (the result of get_all) or server-memory."
    )
