"""A file, a folder or a ZIP, seen as one set of files. Nothing is unpacked, and no symbolic link is followed."""

import lzma
import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

from vault import limits
from vault.errors import Invalid
from vault.rest.fields import UNSTORABLE

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, RuntimeError, ValueError)


class Unreadable(Exception):
    """One file cannot be imported. The message says why."""


@dataclass(frozen=True)
class File:
    path: str
    size: int
    open: Callable[[], Any] | None  # None for what is not a regular file
    wrapper: str = ""  # the one folder around a ZIP's contents, which is not part of the path

    def text(self, limit: int) -> str:
        if self.open is None:
            raise Unreadable("A symbolic link or special file, which is not followed.")
        if self.size > limit:
            raise Unreadable(f"Too large: {self.size} bytes. A memory's content may have at most 1 MB.")
        try:
            with self.open() as stream:
                return str(stream.read(limit).decode("utf-8-sig"))
        except UnicodeDecodeError as error:
            raise Unreadable(f"Not UTF-8 text (at byte {error.start}). Save it as UTF-8.") from None
        except (OSError, *ZIP_ERRORS) as error:
            raise Unreadable(f"Cannot be read: {error}") from None


def clean_path(path: str) -> str:
    parts = UNSTORABLE.sub("\ufffd", path).replace("\\", "/").split("/")
    return unicodedata.normalize("NFC", "/".join(part for part in parts if part not in ("", ".", "..")))


def from_folder(folder: Path) -> list[File]:
    def refuse(error: OSError) -> None:
        raise Invalid.field("file", f"Cannot read {error.filename}: {error.strerror}.")

    files = []
    for parent, folders, names in folder.walk(on_error=refuse):
        folders[:] = [name for name in folders if name != ".git"]
        for name in names:
            info = (parent / name).lstat()
            opener = partial((parent / name).open, "rb") if stat.S_ISREG(info.st_mode) else None
            files.append(File(clean_path(str((parent / name).relative_to(folder))), info.st_size, opener))
        _check_count(len(files))
    return sorted(files, key=lambda file: file.path)


def from_stream(name: str, stream: IO[bytes]) -> list[File]:
    """The stream has to stay open while the files are read."""
    stream.seek(0)
    if stream.read(4) in (b"PK\x03\x04", b"PK\x05\x06") or name.lower().endswith(".zip"):
        return _from_zip(stream)

    def rewound() -> Any:
        stream.seek(0)
        return nullcontext(stream)

    return [File(clean_path(name), stream.seek(0, os.SEEK_END), rewound)]


def _from_zip(stream: IO[bytes]) -> list[File]:
    try:
        try:
            archive = zipfile.ZipFile(stream, metadata_encoding="utf-8")  # macOS writes UTF-8 without saying so
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(stream)
    except (OSError, *ZIP_ERRORS):
        raise Invalid.field("file", "The ZIP is damaged or incomplete.") from None
    _check_count(len(archive.infolist()))
    entries = {
        path: entry
        for entry in archive.infolist()
        if not entry.filename.endswith(("/", "\\")) and (path := clean_path(entry.filename))
        if not path.startswith("__MACOSX/") and path != ".DS_Store"
    }
    if any(entry.flag_bits & 1 for entry in entries.values()):
        raise Invalid.field("file", "The ZIP is encrypted. Make one with no password.")
    tops = {path.partition("/")[0] for path in entries}
    wrapper = tops.pop() if len(tops) == 1 else ""
    return [
        File(
            path.removeprefix(f"{wrapper}/"),
            entry.file_size,
            None if stat.S_ISLNK(entry.external_attr >> 16) else partial(archive.open, entry),
            wrapper,
        )
        for path, entry in sorted(entries.items())
    ]


def _check_count(count: int) -> None:
    if count > limits.IMPORT_FILES:
        raise Invalid.field("file", f"An import may have at most {limits.IMPORT_FILES} files.")
