"""What an importer is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from vault.imports.files import File


@dataclass(frozen=True)
class Item:
    """One memory to be. `path` names it in the report, and is the key by which a later import knows it."""

    path: str
    fields: dict[str, Any]  # as `MemoryInput` takes them
    source: str
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Skipped:
    path: str
    reason: str


class Format(Protocol):
    name: str

    def recognises(self, files: Sequence[File]) -> bool: ...

    def count(self, files: Sequence[File]) -> int:
        """How many entries `read` will give. Raises `Invalid` if that is more than one import may hold."""

    def read(self, files: Sequence[File]) -> Iterator[Item | Skipped]: ...
