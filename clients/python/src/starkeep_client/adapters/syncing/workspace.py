"""All that `sync` needs to know of a runtime."""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from starkeep_client.adapters.connection import Connection
from starkeep_client.adapters.syncing.document import Document, Note
from starkeep_client.adapters.syncing.markdown import Markdown
from starkeep_client.adapters.text import utf16


class Workspace:
    target: str
    document: type[Document] = Markdown
    intake_kind = "structured_preference_signal"
    is_memory = True  # its files are an agent's memory, and not a project's documents

    def __init__(self, root: Path, private: Path, token_file: Path) -> None:
        self.root, self.private, self.token_file = root, private, token_file

    def connection(self, **given: str | None) -> Connection:
        return Connection.find(self.private, self.token_file, **given)

    def limits(self) -> dict[str, int]:
        """By the path of each file of the projection, the most that the runtime takes of it. 0 keeps us out of it."""
        raise NotImplementedError

    def size(self, text: str) -> int:
        return utf16(text)

    def lock(self, path: str) -> AbstractContextManager[None]:
        return nullcontext()

    def refused(self, entries: Collection[str]) -> set[str] | None:
        """Those that the runtime would block. None if it has such a check and cannot be asked."""
        return set()

    def remarks(self) -> Iterator[str]:
        yield from ()

    def other_notes(self) -> Iterator[tuple[str, Note]]:
        """From files that hold no projection, each with its path."""
        yield from ()

    def daily_notes(self) -> list[Path]:
        return []
