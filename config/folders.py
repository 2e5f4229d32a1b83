"""Where an installation keeps its files."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import platformdirs
from django.core.exceptions import ImproperlyConfigured


def is_root() -> bool:
    return os.geteuid() == 0


def data_dir() -> Path:
    path = Path(os.environ.get("STARKEEP_DATA_DIR") or platformdirs.user_data_path("starkeep")).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"cannot use the data folder {path}: {error.strerror}.") from error
    return path


def key_file() -> Path:
    return data_dir() / "secret-key"


def cache_dir() -> Path:
    # Root runs PostgreSQL under another account, which cannot enter root's home.
    return Path("/var/cache/starkeep") if is_root() else platformdirs.user_cache_path("starkeep")


def secret(path: Path) -> str:
    """The random value kept in `path`, made on first use. Racing processes agree on one."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_hex(32))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A draft that only this user can read. It takes the name once it is whole and on the disk."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".starkeep-", delete_on_close=False) as draft:
        yield draft
        draft.flush()
        os.fsync(draft.fileno())
        Path(draft.name).replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)
