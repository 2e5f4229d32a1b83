"""Each client as a user gets it: built, and installed in a folder outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install_python(folder):
    """Its interpreter, which has only the client and what that asks for."""
    uv = os.environ.get("UV") or shutil.which("uv") or ROOT / ".tools/bin/uv"
    run(uv, "venv", "--python", sys.executable, folder / "venv")
    run(uv, "pip", "install", "--python", folder / "venv", "--no-config", ROOT / "clients/python", cwd=folder)
    return folder / "venv/bin/python"


def install_typescript(folder):
    """The compiler that built it."""
    source = folder / "source"
    shutil.copytree(ROOT / "clients/typescript", source, ignore=shutil.ignore_patterns("node_modules", "dist"))
    run("npm", "ci", "--prefer-offline", cwd=source)
    package = source / run("npm", "pack", "--silent", cwd=source).strip()
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--offline", "--no-audit", "--no-update-notifier", package, cwd=folder)
    return source / "node_modules/.bin/tsc"


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE)
