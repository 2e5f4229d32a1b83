"""Reading, replacing and locking files that other programs use too."""

import codecs
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from starkeep_client.errors import StarkeepError

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

FILE_BYTES = 2 * 2**20  # OpenClaw reads no more of one
BOM = "\ufeff"


class Unusable(StarkeepError):
    """A file or a setting that has to be put right by hand."""


def read(path: Path, most: int = FILE_BYTES) -> str:
    """Empty if there is no file. Line ends, a UTF-8 mark and bytes that are not UTF-8 all survive `write`."""
    if not path.exists():
        return ""
    if not path.is_file():
        raise Unusable(f"{path} is not a file.")
    if path.stat().st_size > most:
        raise Unusable(f"{path} is larger than {most // 2**20} MB.")
    data = path.read_bytes()
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # PowerShell's; no runtime reads it
        return data.decode("utf-16", "replace")
    return data.decode("utf-8", "surrogateescape")


def read_markdown(path: Path) -> str:
    """A link may lead to other Markdown, as AGENTS.md often does to CLAUDE.md, but not to a key or a script."""
    if path.is_symlink() and path.resolve().suffix.lower() != ".md":
        raise Unusable(f"{path} is a link to a file that is not Markdown.")
    return read(path)


def write(path: Path, text: str, *, secret: bool = False) -> None:
    """All or nothing. A link stays a link, a file keeps its mode, and a new one is its owner's alone."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".starkeep-", dir=path.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(0o600)
        with draft.open("wb") as file:
            file.write(text.encode("utf-8", "surrogateescape"))
            file.flush()
            os.fsync(file.fileno())
        if path.exists() and not secret:
            shutil.copymode(path, draft)
        if sys.platform != "win32" and os.geteuid() == 0:  # or root would take the file from its runtime
            owner = (path if path.exists() else path.parent).stat()
            with suppress(OSError):
                os.chown(draft, owner.st_uid, owner.st_gid)
        draft.replace(path)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The lock that Hermes takes. The file is never removed, since another program may be waiting on it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+") as file:
        if sys.platform == "win32":
            file.seek(0)
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def newline_of(text: str) -> str:
    return "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
