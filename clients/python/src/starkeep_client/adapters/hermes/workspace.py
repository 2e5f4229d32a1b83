"""A Hermes home."""

import os
import sys
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import yaml

from starkeep_client.adapters import files
from starkeep_client.adapters.connection import variables_in
from starkeep_client.adapters.hermes.entries import Entries
from starkeep_client.adapters.hermes.scanner import Scanner, find_python, scanner_of
from starkeep_client.adapters.syncing.workspace import Workspace
from starkeep_client.adapters.text import storable

# By file: the setting that turns it on, the one that limits it, and that one's default.
FILES = {
    "memories/MEMORY.md": ("memory_enabled", "memory_char_limit", 2200),
    "memories/USER.md": ("user_profile_enabled", "user_char_limit", 1375),
}
GATEWAY_FILES = ("gateway.json", "gateway.pid", "gateway_state.json", "channel_directory.json")
GATEWAY_VARIABLES = ("_BOT_TOKEN", "_ALLOWED_USERS", "_HOME_CHANNEL")


def default_home() -> Path:
    if given := os.environ.get("HERMES_HOME", "").strip():
        return Path(given)
    local = os.environ.get("LOCALAPPDATA") if sys.platform == "win32" else None
    home = Path(local, "hermes") if local else Path.home() / ".hermes"
    profile = files.read(home / "active_profile").strip()
    return home if profile in ("", "default") else home / "profiles" / profile


class Hermes(Workspace):
    target = "hermes"
    document = Entries

    def __init__(self, home: Path | None = None, python: Path | None = None, scanner: Scanner | None = None) -> None:
        home = home or default_home()
        super().__init__(home, home / "starkeep", home / ".env")
        self.config_file = home / "config.yaml"
        self.python = python or find_python(home, self.private)
        self.scanner = scanner or (scanner_of(self.python) if self.python else None)

    def config(self) -> dict[str, Any]:
        try:
            config = yaml.safe_load(files.read(self.config_file)) or {}
        except yaml.YAMLError as error:
            raise files.Unusable(f"{self.config_file} is not YAML: {error}") from None
        if not (isinstance(config, dict) and isinstance(config.get("memory") or {}, dict)):
            raise files.Unusable(f"{self.config_file} and its `memory` must be mappings.")
        return config

    def has_gateway(self) -> bool:
        """Then its memory files reach whoever is chatting."""
        variables = (name for name, value in variables_in(self.token_file).items() if value)
        return (
            any((self.root / name).exists() for name in GATEWAY_FILES)
            or any(name.endswith(GATEWAY_VARIABLES) for name in variables)
            or bool(self.config().get("platforms"))
        )

    def limits(self) -> dict[str, int]:
        memory, shared = self.config().get("memory") or {}, self.has_gateway()
        limits = {}
        for path, (switch, setting, default) in FILES.items():
            if not isinstance(limit := memory.get(setting, default), int):
                raise files.Unusable(f"{self.config_file}: memory.{setting} must be a whole number.")
            limits[path] = limit if memory.get(switch, True) and not shared else 0
        return limits

    def size(self, text: str) -> int:
        return len(text)

    def lock(self, path: str) -> AbstractContextManager[None]:
        return files.locked(self.root / f"{path}.lock")

    def refused(self, entries: Collection[str]) -> set[str] | None:
        return self.scanner(entries, "strict") if self.scanner else None

    def remarks(self) -> Iterator[str]:
        for path in FILES:
            if storable(text := files.read(self.root / path)) != text:
                yield f"{path} is not UTF-8, so Hermes cannot load it. Save it as UTF-8."
        if self.has_gateway():
            yield "Hermes has a gateway, so canon stays out of its files. The provider gives it to private sessions."
