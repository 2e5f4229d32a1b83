"""Programs from conda-forge, installed once into a cache that all data folders share."""

import fcntl
import subprocess
import sys
from pathlib import Path

from config import folders


def bin_dir(package: str, major: str) -> Path | None:
    """None if it cannot be installed."""
    prefix = folders.cache_dir() / f"{package}-{major}"
    return prefix / "bin" if (prefix / "installed").exists() or _install(f"{package} {major}.*", prefix) else None


def _install(spec: str, prefix: Path) -> bool:
    prefix.parent.mkdir(parents=True, exist_ok=True)
    prefix.parent.chmod(0o755)
    with (prefix.parent / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "installed").exists():
            print(f"Installing {spec} into {prefix}", file=sys.stderr)
            # A process of its own keeps the installer's memory out of the server, and can have its own umask.
            command = [sys.executable, "-P", str(Path(__file__).with_name("conda.py")), str(prefix), spec]
            if subprocess.run(command, umask=0o022, stdout=sys.stderr).returncode:
                return False
            (prefix / "installed").touch()
    return True
