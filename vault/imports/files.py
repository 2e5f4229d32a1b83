"""A file, a folder or a ZIP, seen as one set of files. Nothing is unpacked, and no symbolic link is followed."""

import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any, cast

from vault import limits
from vault.errors import Invalid
from vault.rest.fields import UNSTORABLE

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)
# `zipfile` unpacks the others with no bound on memory.
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ZIP_DIRECTORY_BYTES = 500 * limits.IMPORT_FILES
SMALL_ZIP_BYTES = 100 * 2**20  # unpacked: up to this, any ratio is harmless
NOT_UTF8 = "Not UTF-8 text. Save it as UTF-8."


class Unreadable(Exception):
    """One file cannot be imported. The message says why."""


@dataclass(frozen=True)
class File:
    path: str
    size: int
    open: Callable[[], Any] | None  # None for what is not a regular file
    wrapper: str = ""  # the one folder around a ZIP's contents, which is not part of the path

    @contextmanager
    def reading(self) -> Iterator[IO[bytes]]:
        if self.open is None:
            raise Unreadable("A symbolic link or special file, which is not followed.")
        try:
            with self.open() as stream:
                yield stream
        except UnicodeDecodeError:
            raise Unreadable(NOT_UTF8) from None
        except (OSError, *ZIP_ERRORS) as error:
            raise Unreadable(f"Cannot be read: {getattr(error, 'strerror', error)}.") from None

    def text(self) -> str:
        """The caller has checked the size."""
        with self.reading() as stream:
            return stream.read(self.size).decode("utf-8-sig")

    def head(self) -> str:
        """Enough to tell what kind of text it is."""
        try:
            with self.reading() as stream:
                return unix_lines(stream.read(2**15).decode("utf-8-sig", "replace"))
        except Unreadable:
            return ""


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def clean_path(path: str) -> str:
    parts = UNSTORABLE.sub("\ufffd", path).replace("\\", "/").split("/")
    return unicodedata.normalize("NFC", "/".join(part for part in parts if part not in ("", ".", "..")))


def _unless_a_link(path: str, flags: int) -> int:
    """It may have become one since it was listed."""
    return os.open(path, flags | os.O_NOFOLLOW)


def from_folder(folder: Path) -> list[File]:
    def refuse(error: OSError) -> None:
        raise Invalid.field("file", f"Cannot read {error.filename}: {error.strerror}.")

    files = []
    for parent, folders, names in folder.walk(on_error=refuse):
        folders[:] = [name for name in folders if name != ".git"]
        inside = parent.relative_to(folder)
        for name in names:
            info = (path := parent / name).lstat()
            opener = partial(open, path, "rb", opener=_unless_a_link) if stat.S_ISREG(info.st_mode) else None
            files.append(File(clean_path(f"{inside}/{name}"), info.st_size, opener))
        _check_count(len(files))
    return sorted(files, key=lambda file: file.path)


def from_stream(name: str, stream: IO[bytes], most: int | None = None) -> list[File]:
    """The stream has to stay open while the files are read."""
    stream.seek(0)
    if stream.read(4) in (b"PK\x03\x04", b"PK\x05\x06") or name.lower().endswith(".zip"):
        return _from_zip(stream, most)

    def rewound() -> Any:
        stream.seek(0)
        return nullcontext(stream)

    return [File(clean_path(name), stream.seek(0, os.SEEK_END), rewound)]


class _Guarded:
    """Refuses too long a list of files before `zipfile` builds it. It reads that list in one piece."""

    def __init__(self, stream: IO[bytes], most: int | None) -> None:
        self._stream, self._most, self.listing = stream, most, True

    def read(self, size: int = -1) -> bytes:
        if not self.listing:
            return self._stream.read(size)
        data = self._stream.read(size if 0 <= size <= ZIP_DIRECTORY_BYTES else ZIP_DIRECTORY_BYTES)
        _check_count(data.count(b"PK\x01\x02"), self._most)
        return data

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _from_zip(stream: IO[bytes], most: int | None) -> list[File]:
    guarded = _Guarded(stream, most)
    packed, stream = stream.seek(0, os.SEEK_END), cast("IO[bytes]", guarded)
    try:
        try:
            archive = zipfile.ZipFile(stream, metadata_encoding="utf-8")  # macOS writes UTF-8 without saying so
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(stream)
    except (OSError, *ZIP_ERRORS):
        raise Invalid.field("file", "The ZIP is damaged or incomplete.") from None
    guarded.listing = False
    if sum(entry.file_size for entry in archive.infolist()) > max(SMALL_ZIP_BYTES, limits.IMPORT_RATIO * packed):
        raise Invalid.field("file", f"The ZIP unpacks to more than {limits.IMPORT_RATIO} times its size.")
    entries = {
        path: entry
        for entry in archive.infolist()
        if not entry.filename.endswith(("/", "\\")) and (path := clean_path(entry.filename))
        if not path.startswith("__MACOSX/") and path != ".DS_Store"
    }
    if any(entry.flag_bits & 1 for entry in entries.values()):
        raise Invalid.field("file", "The ZIP is encrypted. Make one with no password.")
    if any(entry.compress_type not in ZIP_METHODS for entry in entries.values()):
        raise Invalid.field("file", "The ZIP uses an unusual compression. Make one with the standard method, Deflate.")
    tops = {path.partition("/")[0] for path in entries}
    wrapper = tops.pop() if len(tops) == 1 and tops != {".claude"} else ""
    return [
        File(
            path.removeprefix(f"{wrapper}/"),
            entry.file_size,
            None if stat.S_ISLNK(entry.external_attr >> 16) else partial(archive.open, entry),
            wrapper,
        )
        for path, entry in sorted(entries.items())
    ]


def _check_count(count: int, most: int | None = None) -> None:
    if count > (most := most or limits.IMPORT_FILES):
        raise Invalid.field("file", f"It may have at most {most} files.")
