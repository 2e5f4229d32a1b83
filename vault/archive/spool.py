"""Streams what one snapshot holds.

A response's chunks are pulled on any thread, so they cannot share a transaction. A thread of the export's own writes
to a temporary file, which the response follows; so a slow client holds no snapshot open either.
"""

import io
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from tempfile import TemporaryFile
from threading import Lock
from typing import IO, Any

from django.db import connection

from vault.db.scope import scope

CHUNK_BYTES = 2**18

_writers = ThreadPoolExecutor(max_workers=2, thread_name_prefix="export")


class _Pipe(io.RawIOBase):
    """Its writer never waits for its reader."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._lock, self._taken = file, Lock(), 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        with self._lock:
            self._file.seek(0, io.SEEK_END)
            return self._file.write(data)

    def take(self) -> bytes:
        with self._lock:
            self._file.seek(self._taken)
            chunk = self._file.read(CHUNK_BYTES)
        self._taken += len(chunk)
        return chunk


def spooled(vault_id: int, write: Callable[[IO[bytes]], None]) -> Generator[bytes]:
    """If the writer fails, so does the stream. If the stream is closed, the writer stops at its next write."""

    def run() -> None:
        try:
            with scope(vault_id, snapshot=True), io.BufferedWriter(pipe, CHUNK_BYTES) as out:
                write(out)
        finally:
            connection.close()

    with TemporaryFile() as file:
        pipe = _Pipe(file)
        writer = _writers.submit(run)
        try:
            while True:
                is_done, chunk = writer.done(), pipe.take()
                if is_done:
                    writer.result()
                if not chunk and is_done:
                    return
                if not chunk:
                    wait([writer], timeout=0.1)
                yield chunk  # even an empty one, which gives the request's thread back
        finally:
            writer.cancel()
