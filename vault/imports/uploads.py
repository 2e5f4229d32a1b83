"""Keeps the files that a format wants in the database, and gives them back."""

import io
import zlib
from collections.abc import Iterator, Sequence
from functools import partial

from vault import limits
from vault.db import bulk
from vault.errors import Invalid
from vault.imports.files import File, Unreadable
from vault.imports.formats.base import HIDDEN, Format, Given, Skipped
from vault.imports.models import Upload, UploadChunk

CHUNK_BYTES = 2**20
AT_ONCE = 500
TOO_LARGE = "A memory may have at most 1 MB, and a Markdown file of several at most 8 MB."


def sorted_out(given: Given, reader: Format) -> tuple[list[File], list[Skipped]]:
    wanted, files, skipped = set(reader.files_of(given)), [], []
    for file in given.files:
        if hidden := HIDDEN.match(file.path):
            skipped.append(Skipped(hidden[0], "Hidden."))
        elif file.open is not None and file not in wanted:
            skipped.append(Skipped(file.path, reader.why_not(file)))
        else:
            files.append(file)
    is_notes = reader.largest < limits.IMPORT_TEXT_BYTES  # one of those that is too large is only skipped
    if sum(file.size for file in files if file.size <= reader.largest or not is_notes) > limits.IMPORT_TEXT_BYTES:
        raise Invalid.field("file", "An import may have at most 2 GB of text. Import it in parts.")
    return files, list(dict.fromkeys(skipped))


def keep(upload: Upload, files: Sequence[File], largest: int) -> Iterator[Skipped]:
    """Store the files, and name those that cannot be read."""
    waiting: list[UploadChunk] = []
    number = held = 0
    for file in files:
        if file.size > largest:
            yield Skipped(file.path, f"Too large: {file.size} bytes. {TOO_LARGE}")
            continue
        chunk = partial(UploadChunk, vault_id=upload.vault_id, job_id=upload.job_id, path=file.path, size=file.size)
        first = number
        try:
            with file.reading() as stream:
                for start in range(0, file.size or 1, CHUNK_BYTES):
                    data = stream.read(min(CHUNK_BYTES, file.size - start))
                    number, held = number + 1, held + len(data)
                    waiting.append(chunk(number=number, data=zlib.compress(data, 1)))
                    if len(waiting) >= AT_ONCE or held >= 4 * CHUNK_BYTES:
                        bulk.insert(waiting)
                        waiting, held = [], 0
            upload.size += file.size
        except Unreadable as error:
            if number != first:
                raise Invalid.field("file", f"{file.path}: {error}") from None
            yield Skipped(file.path, str(error))
    bulk.insert(waiting)


def kept(upload: Upload) -> Iterator[tuple[File, int]]:
    """The files that are still to be read, each with the number of its last chunk."""
    chunks, last = UploadChunk.objects.filter(job=upload.job_id).order_by("number"), upload.position
    rows = chunks.values_list("number", "path", "size", "data")
    at_once = 1
    while some := list(rows.filter(number__gt=last)[:at_once]):
        for number, path, size, data in some:
            if number > last:
                last = number + max(0, size - 1) // CHUNK_BYTES
                opener = partial(_open, upload, number, size, data)
                yield File(path, size, opener), last
        at_once = max(1, min(50, CHUNK_BYTES // max(1, some[-1][2])))


def _open(upload: Upload, first: int, size: int, data: bytes | memoryview) -> io.BufferedIOBase:
    if size <= CHUNK_BYTES:
        return io.BytesIO(zlib.decompress(data))
    return io.BufferedReader(_Chunks(upload, first, size), CHUNK_BYTES)


class _Chunks(io.RawIOBase):
    def __init__(self, upload: Upload, first: int, size: int) -> None:
        self._chunks = UploadChunk.objects.filter(job=upload.job_id).values_list("data", flat=True)
        self._first, self._size, self._at = first, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + (self._at if whence == io.SEEK_CUR else 0)
        return self._at

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        if self._at >= self._size:
            return 0
        index, skip = divmod(self._at, CHUNK_BYTES)
        data = zlib.decompress(self._chunks.get(number=self._first + index))[skip : skip + len(buffer)]
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)
