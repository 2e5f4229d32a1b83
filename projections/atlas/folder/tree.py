"""Files by their path from the root. On disk, each level is opened by itself, and no link is followed."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Protocol
from weakref import finalize

from projections.atlas.errors import Drift
from vault.errors import Refusal

READ = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
UNNOTED = getattr(os, "O_NOATIME", 0)


class Unreadable(Exception):
    """It is there, but is a link, a special file, or closed to us."""


class InvalidRoot(Refusal):
    status = 503
    code = "invalid_root"


@dataclass(frozen=True)
class Stat:
    size: int
    modified_ns: int | None = None


class Tree(Protocol):
    """What is missing is None or empty."""

    def stat(self, path: str) -> Stat | None: ...

    def entries(self, folder: str, most: int) -> list[tuple[str, str]]:
        """Each name, and `file`, `folder` or `other`."""

    def read(self, path: str, size: int) -> bytes:
        """Raises `Drift` unless it still has that size."""

    def afresh(self) -> "Tree": ...


def _open(name: str | Path, inside: int | None, flags: int = 0) -> int:
    with suppress(PermissionError):  # only its owner may leave a file's access time alone
        return os.open(name, READ | flags | UNNOTED, dir_fd=inside)
    return os.open(name, READ | flags, dir_fd=inside)


def _mark(info: os.stat_result) -> tuple[int, ...]:
    return info.st_ino, info.st_size, info.st_mtime_ns, info.st_ctime_ns


def _close(held: list[tuple[str, int]], keep: int = 0) -> None:
    while len(held) > keep:
        os.close(held.pop()[1])


@contextmanager
def _unless_missing() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        pass
    except OSError as error:
        raise Unreadable from error


class Disk:
    def __init__(self, root: Path) -> None:
        self._root = root
        try:
            if not root.is_absolute() or root.resolve() != root:
                raise InvalidRoot("The data folder must be an absolute path, and not a symbolic link.")
            self._held = [("", _open(root, None, os.O_DIRECTORY))]  # the way to the folder that was used last
        except OSError as error:
            raise InvalidRoot(f"The data folder cannot be opened: {error.strerror}.") from None
        finalize(self, _close, self._held)

    def afresh(self) -> "Disk":
        return Disk(self._root)

    def stat(self, path: str) -> Stat | None:
        folder, _, name = path.rpartition("/")
        with _unless_missing():
            info = os.stat(name, dir_fd=self._enter(folder), follow_symlinks=False)
            if not stat.S_ISREG(info.st_mode):
                raise Unreadable
            return Stat(info.st_size, info.st_mtime_ns)
        return None

    def entries(self, folder: str, most: int) -> list[tuple[str, str]]:
        with _unless_missing(), os.scandir(self._enter(folder)) as found:
            return [(entry.name, _kind(entry)) for entry in islice(found, most)]
        return []

    def read(self, path: str, size: int) -> bytes:
        folder, _, name = path.rpartition("/")
        with _unless_missing(), open(_open(name, self._enter(folder)), "rb") as file:
            before = os.fstat(file.fileno())
            if not stat.S_ISREG(before.st_mode):
                raise Unreadable
            data = file.read(size + 1)
            after = os.stat(name, dir_fd=self._enter(folder), follow_symlinks=False)
            if len(data) == size and _mark(before) == _mark(after):
                return data
        raise Drift

    def _enter(self, folder: str) -> int:
        held = self._held
        for depth, name in enumerate(folder.split("/"), 1):
            if depth == len(held) or held[depth][0] != name:
                _close(held, depth)
                held.append((name, _open(name, held[-1][1], os.O_DIRECTORY)))
        return held[depth][1]


def _kind(entry: os.DirEntry[str]) -> str:
    if entry.is_file(follow_symlinks=False):
        return "file"
    return "folder" if entry.is_dir(follow_symlinks=False) else "other"
