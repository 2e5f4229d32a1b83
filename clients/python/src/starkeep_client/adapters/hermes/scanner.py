"""Asks the installed Hermes what it would block. Its threat scan stops some innocent text, and changes by release."""

import json
import shutil
import subprocess
from collections.abc import Callable, Collection
from pathlib import Path

from starkeep_client.adapters import files

Scanner = Callable[[Collection[str], str], set[str]]  # of these texts, those that this scope blocks

NOTED = "python"  # a file that names the interpreter
SCAN = """
import json, sys
from tools.threat_patterns import scan_for_threats
texts, scope = json.load(sys.stdin)
print(json.dumps([text for text in texts if scan_for_threats(text, scope=scope)]))
"""


def find_python(home: Path, private: Path) -> Path | None:
    """The one that was noted, the one beside the `hermes` command, or one that Hermes' installer made."""
    command = shutil.which("hermes")
    installs = (home / "hermes-agent", Path.home() / ".hermes/hermes-agent", Path("/usr/local/lib/hermes-agent"))
    environments = [
        *([Path(command).resolve().parent.parent] if command else []),
        *(each / "venv" for each in installs),
    ]
    pythons = [
        Path(files.read(private / NOTED).strip()),
        *(
            each / name
            for each in environments
            if (each / "pyvenv.cfg").exists()
            for name in ("bin/python", "Scripts/python.exe")
        ),
    ]
    return next((python for python in pythons if python.is_file()), None)


def scanner_of(python: Path) -> Scanner:
    def scan(texts: Collection[str], scope: str) -> set[str]:
        asked = json.dumps([list(texts), scope])
        try:
            done = subprocess.run([python, "-I", "-c", SCAN], input=asked, capture_output=True, text=True, timeout=120)
            return set(json.loads(done.stdout))
        except (OSError, ValueError, subprocess.TimeoutExpired):
            raise files.Unusable(f"{python} cannot run Hermes' threat scan. Give --hermes-python.") from None

    return scan
