"""One request's reading of a folder: each file once, within a budget."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from projections.atlas.errors import TooLarge
from projections.atlas.folder.tree import Stat, Tree, Unreadable

UNREADABLE, TOO_LARGE, EXHAUSTED, NOT_UTF8 = "unreadable", "file_too_large", "read_budget_exhausted", "invalid_utf8"


@dataclass(frozen=True)
class Budget:
    files: int = 2000  # also of documents, and of directory entries
    total_bytes: int = 8 * 2**20
    file_bytes: int = 4 * 2**20
    line_bytes: int = 64 * 2**10
    records: int = 10_000


@dataclass(frozen=True)
class File:
    """With neither data nor an error, it is missing."""

    data: bytes | None = None
    error: str | None = None

    @property
    def digest(self) -> str:
        return self.error or "missing" if self.data is None else hashlib.sha256(self.data).hexdigest()


class Reading:
    def __init__(self, tree: Tree, budget: Budget) -> None:
        self.tree, self.budget = tree, budget
        self.files: dict[str, File] = {}
        self._stats: dict[str, Stat | File] = {}
        self._files_left, self._bytes_left = budget.files, budget.total_bytes

    def stat(self, path: str) -> Stat | File:
        """A `File` for what is missing or unreadable."""
        if path not in self._stats:
            try:
                self._stats[path] = self.tree.stat(path) or File()
            except Unreadable:
                self._stats[path] = File(error=UNREADABLE)
        return self._stats[path]

    def exists(self, path: str) -> bool:
        return self.stat(path) != File()

    def take(self, paths: Iterable[str]) -> int:
        """Read up to the first file that does not fit, and say how many are left. No smaller one slips in after it."""
        wanted = [path for path in dict.fromkeys(paths) if path not in self.files]
        for done, path in enumerate(wanted):
            found = self.stat(path)
            if isinstance(found, File):
                self.files[path] = found
            elif found.size > self.budget.file_bytes:
                self.files[path] = File(error=TOO_LARGE)
            elif not self._files_left or found.size > self._bytes_left:
                return sum(map(self.exists, wanted[done:]))
            else:
                self._files_left, self._bytes_left = self._files_left - 1, self._bytes_left - found.size
                try:
                    self.files[path] = File(self.tree.read(path, found.size))
                except Unreadable:
                    self.files[path] = File(error=UNREADABLE)
        return 0

    def require(self, *paths: str) -> None:
        if self.take(paths):
            most = f"{self.budget.files:,} files and {self.budget.total_bytes // 2**20} MiB"
            raise TooLarge(f"This needs more than one request may read: {most}.", code=EXHAUSTED)
