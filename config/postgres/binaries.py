"""PostgreSQL's programs, installed once from conda-forge into a cache that all data folders share."""

import fcntl
import os
import subprocess
import sys
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from config import folders

NEWEST_MAJOR = "18"


def bin_dir(major: str) -> Path:
    if chosen := os.environ.get("STARKEEP_POSTGRES_BIN"):
        if not Path(chosen, "pg_ctl").exists():
            raise ImproperlyConfigured(f"STARKEEP_POSTGRES_BIN is {chosen}, which has no pg_ctl.")
        return Path(chosen).resolve()
    prefix = folders.cache_dir() / f"postgresql-{major}"
    if not (prefix / "installed").exists():
        _install(major, prefix)
    return prefix / "bin"


def _install(major: str, prefix: Path) -> None:
    prefix.parent.mkdir(parents=True, exist_ok=True)
    prefix.parent.chmod(0o755)
    with (prefix.parent / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (prefix / "installed").exists():
            return
        print(f"Installing PostgreSQL {major} into {prefix}", file=sys.stderr)
        # A process of its own keeps the installer's memory out of the server, and can have its own umask.
        command = [
            sys.executable,
            "-P",
            str(Path(__file__).parents[1] / "conda.py"),
            str(prefix),
            f"postgresql {major}.*",
        ]
        if subprocess.run(command, umask=0o022, stdout=sys.stderr).returncode:
            raise ImproperlyConfigured(
                "could not install PostgreSQL. With no network, set STARKEEP_POSTGRES_BIN to the bin folder of an "
                "installed one, or set DATABASE_URL."
            )
        (prefix / "installed").touch()
