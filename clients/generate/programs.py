"""Runs other people's generators. A failure of theirs ends this program."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path


def run(*command: object, text: str = "") -> str:
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings", "SECRET_KEY": "unused"}
    done = subprocess.run(
        list(map(str, command)), input=text, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    )
    if done.returncode:
        sys.exit(f"{done.stdout}\nThis failed: {' '.join(map(str, command))}")
    return done.stdout


def python(module: str, *arguments: object, text: str = "") -> str:
    return run(sys.executable, "-m", module, *arguments, text=text)


def require_no_warning(schema: str) -> None:
    """From the generator that most people would point at the schema."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "schema.json").write_text(schema, "utf-8")
        (folder / "config.yaml").write_text("post_hooks: []")
        options = [
            "--path",
            folder / "schema.json",
            "--config",
            folder / "config.yaml",
            "--output-path",
            folder / "out",
        ]
        python("openapi_python_client", "generate", "--fail-on-warning", *options)
