"""A file that a projection shares with what the user and the agent write."""

from collections.abc import Collection, Container
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Note:
    """One thing that the user or the agent wrote: an entry, a list item or a paragraph."""

    text: str
    heading: str | None = None


class Document(Protocol):
    strays: list[str]  # labelled lines of which nothing says whether they were projected or edited

    def __init__(self, text: str, projected: Container[str], *, familiar: bool) -> None:
        """`projected` has the keys of projected lines. `familiar` says that it has those last written to this file."""

    def notes(self) -> list[Note]: ...

    def remove(self, notes: Collection[Note]) -> None: ...

    def around(self, content: str) -> str:
        """The file's text, with this content as its projection."""
