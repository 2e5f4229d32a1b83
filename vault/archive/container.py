"""The ZIP around an archive's files, with its manifest and checksums."""

import hashlib
import json
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import IO, Any

from vault import limits
from vault.archive.columns import Field
from vault.errors import Refusal
from vault.imports import files

FORMAT, VERSION = "starkeep-archive", 1
MANIFEST, CHECKSUMS = "manifest.json", "checksums.txt"
BLOCK = 2**20

as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=str).encode


class BadArchive(Refusal):
    code = "bad_archive"


class TooLarge(Refusal):
    status = 413
    code = "too_large"


class Writer:
    def __init__(self, archive: zipfile.ZipFile, at: datetime) -> None:
        self._archive, self._at = archive, at
        self._checksums: list[bytes] = []
        self.files: dict[tuple[Field, int], str] = {}  # where a column's bytes are, by the row's key

    def _entry(self, path: str, at: datetime | None = None) -> zipfile.ZipInfo:
        at = at or self._at
        entry = zipfile.ZipInfo(path, (min(max(at.year, 1980), 2107), *at.timetuple()[1:6]))
        entry.compress_type, entry.compress_level, entry.external_attr = zipfile.ZIP_DEFLATED, 3, 0o100644 << 16
        return entry

    def _note(self, path: str, checksum: str) -> None:
        self._checksums.append(f"{checksum}  {path}\n".encode())

    def add(self, path: str, data: bytes, at: datetime | None = None) -> None:
        self._archive.writestr(self._entry(path, at), data)
        self._note(path, hashlib.sha256(data).hexdigest())

    def add_rows(self, path: str, rows: Iterable[dict[str, Any]]) -> int:
        checksum, count = hashlib.sha256(), 0
        with self._archive.open(self._entry(path), "w", force_zip64=True) as stream:
            for row in rows:
                line = f"{as_json(row)}\n".encode()
                stream.write(line)
                checksum.update(line)
                count += 1
        self._note(path, checksum.hexdigest())
        return count

    def finish(self, manifest: dict[str, Any]) -> None:
        text = json.dumps({"format": FORMAT, "version": VERSION} | manifest, ensure_ascii=False, indent=2)
        self.add(MANIFEST, f"{text}\n".encode())
        self._archive.writestr(self._entry(CHECKSUMS), b"".join(self._checksums))


class Reader:
    """Nothing is unpacked to disk. An archive that was unpacked and zipped again reads the same."""

    def __init__(self, upload: IO[bytes]) -> None:
        self._files = {file.path: file for file in files.from_stream("archive.zip", upload, limits.ARCHIVE_FILES)}
        if sum(file.size for file in self._files.values()) > limits.ARCHIVE_BYTES:
            raise TooLarge(f"An archive may unpack to at most {limits.ARCHIVE_BYTES // 2**20} MB.")

    def manifest(self) -> dict[str, Any]:
        """Once it is known to be that of a whole archive, as it was exported."""
        found = self._parse(MANIFEST, next(self._pieces(MANIFEST), b"")) if MANIFEST in self._files else None
        if not isinstance(found, dict) or found.get("format") != FORMAT:
            raise BadArchive(f"This is not a Starkeep archive: it has no {MANIFEST} of one.", code="not_an_archive")
        if found.get("version") != VERSION:
            stated = ascii(found.get("version"))[:20]
            message = f"The archive is of version {stated}, and this server reads version {VERSION}."
            raise BadArchive(message, code="unknown_version")
        if found.get("restorable") is not True:
            message = (
                "This export is partial, and cannot be restored. Import its notes, or ask an owner for an archive."
            )
            raise BadArchive(message, code="partial_archive")
        self._check()
        return found

    def _check(self) -> None:
        unlisted = {path for path in self._files if "/." not in f"/{path}"} - {CHECKSUMS}
        for line in self._pieces(CHECKSUMS, lines=True):
            stated, _, path = line.decode(errors="replace").rstrip("\n").partition("  ")
            if path not in unlisted:
                raise BadArchive(f"{path[:300]} is missing from the archive, or is twice in {CHECKSUMS}.")
            unlisted.remove(path)
            checksum = hashlib.sha256()
            for block in self._pieces(path):
                checksum.update(block)
            if checksum.hexdigest() != stated:
                raise BadArchive(f"{path} has changed since the export: it does not match its checksum.")
        if unlisted:
            raise BadArchive(f"{min(unlisted)[:300]} was not in the export: it has no checksum.")

    def rows(self, path: str) -> Iterator[tuple[Any, int]]:
        """Each with its size."""
        for number, line in enumerate(self._pieces(path, lines=True), start=1):
            yield self._parse(f"{path}, line {number},", line), len(line)

    def file(self, path: str) -> bytes:
        """A row has its file to itself, or a small archive could fill the disk."""
        if self._find(path).size > limits.ATTACHMENT_BYTES:
            raise TooLarge(f"{path} is larger than an attachment may be.")
        data = b"".join(self._pieces(path))
        del self._files[path]
        return data

    def _find(self, path: str) -> Any:
        if path not in self._files or self._files[path].open is None:
            raise BadArchive(f"{ascii(path[:300])[1:-1]} is missing from the archive.")
        return self._files[path]

    def _pieces(self, path: str, *, lines: bool = False) -> Iterator[bytes]:
        try:
            with self._find(path).open() as stream:
                while piece := stream.readline(limits.ARCHIVE_LINE_BYTES + 1) if lines else stream.read(BLOCK):
                    if len(piece) > limits.ARCHIVE_LINE_BYTES:
                        raise TooLarge(f"A line of {path} is longer than {limits.ARCHIVE_LINE_BYTES // 2**20} MB.")
                    yield piece
        except (OSError, *files.ZIP_ERRORS) as error:
            raise BadArchive(f"{path} is damaged: {error}") from None

    def _parse(self, where: str, text: bytes) -> Any:
        # A short value takes twenty times as much memory as text.
        if len(text) > limits.ARCHIVE_LINE_VALUES < sum(map(text.count, (b",", b"[", b"{"))):
            raise TooLarge(f"{where} has more than {limits.ARCHIVE_LINE_VALUES} values.")
        try:
            return json.loads(text.decode())
        except (ValueError, RecursionError):
            raise BadArchive(f"{where} is not valid JSON.") from None
