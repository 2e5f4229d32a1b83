"""An OpenClaw workspace. Only MEMORY.md is written: OpenClaw shows its other files to group chats."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from starkeep_client.adapters import files
from starkeep_client.adapters.configuring.documents import parse_json
from starkeep_client.adapters.places import private_folder
from starkeep_client.adapters.syncing.document import Note
from starkeep_client.adapters.syncing.markdown import notes_in
from starkeep_client.adapters.syncing.workspace import Workspace
from starkeep_client.adapters.text import lines_of

FILE_LIMIT, TOTAL_LIMIT, USER_LIMIT = 20_000, 60_000, 4000
EARLIER = ("AGENTS.md", "SOUL.md", "IDENTITY.md", "BOOTSTRAP.md")  # in the prompt, with USER.md
INCLUDE_DEPTH = 10
DAILY = re.compile(r"\d{4}-\d\d-\d\d(-.+)?\.md")
ACTIVE = re.compile(r"<!--\s*observed:\s*\d{4}-\d\d-\d\d\s*\|\s*status:\s*active\s*-->")


def _path(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable, "").strip() or default).expanduser()


def _merged(base: Any, over: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {name: _merged(base.get(name), value) for name, value in over.items()}


def _loaded(file: Path, depth: int = 0) -> Any:
    """With its `$include` files read in."""
    if depth > INCLUDE_DEPTH:
        raise files.Unusable(f"{file} is included more than {INCLUDE_DEPTH} deep.")

    def resolved(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        included = value.get("$include", [])
        whole: Any = {}
        for name in [included] if isinstance(included, str) else included:
            whole = _merged(whole, _loaded(file.parent / name, depth + 1))
        return _merged(whole, {name: resolved(each) for name, each in value.items() if name != "$include"})

    try:
        return resolved(parse_json(files.read(file)))
    except ValueError as error:
        raise files.Unusable(f"{file}: {error}") from None


class OpenClaw(Workspace):
    target = "openclaw"
    intake_kind = "openclaw_projection_feedback"

    def __init__(self, root: Path | None = None) -> None:
        self.home = _path("OPENCLAW_HOME", Path.home())
        profile = os.environ.get("OPENCLAW_PROFILE", "").strip()
        folder = ".openclaw" if profile.lower() in ("", "default") else f".openclaw-{profile}"
        self.state = _path("OPENCLAW_STATE_DIR", self.home / folder)
        self.config_file = _path("OPENCLAW_CONFIG_PATH", self.state / "openclaw.json")
        if root is None:
            roots = list(self._agents())
            if len(roots) > 1:
                raise files.Unusable(f"OpenClaw has several workspaces. Name one: {', '.join(map(str, roots))}.")
            root = roots[0]
        super().__init__(root, private_folder(self.target, root), self.state / ".env")

    def _agents(self) -> dict[Path, dict[str, Any]]:
        """Each workspace, and its agent's settings."""
        try:
            return self._read_agents()
        except (AttributeError, TypeError):
            raise files.Unusable(f"{self.config_file} is not valid. Run `openclaw config validate`.") from None

    def _read_agents(self) -> dict[Path, dict[str, Any]]:
        agents = _loaded(self.config_file).get("agents") or {}
        defaults, entries = agents.get("defaults") or {}, agents.get("entries") or {"main": {}}
        shared = defaults.get("workspace")
        found = {}
        for name, entry in entries.items():
            if len(entries) == 1:
                default = shared or _path("OPENCLAW_WORKSPACE_DIR", self.state / "workspace")
            else:
                default = f"{shared}/{name}" if shared else self.state / f"workspace-{name}"
            folder = os.path.expandvars(entry.get("workspace") or default)
            found[Path(re.sub(r"^~(?=[/\\]|$)", lambda _: str(self.home), folder)).resolve()] = defaults | entry
        return found

    def limits(self) -> dict[str, int]:
        """The files share a total, and MEMORY.md is served last."""
        agents = self._agents()
        settings = agents.get(self.root.resolve()) or next(iter(agents.values()))
        each, total = settings.get("bootstrapMaxChars", FILE_LIMIT), settings.get("bootstrapTotalMaxChars", TOTAL_LIMIT)
        if not (isinstance(each, int) and isinstance(total, int)):
            raise files.Unusable(f"{self.config_file}: bootstrapMaxChars and bootstrapTotalMaxChars must be numbers.")

        def taken(file: Path, most: int) -> int:
            return min(self.size(files.read(file).rstrip()), most, each)

        spent = sum(taken(self.root / name, each) for name in EARLIER) + taken(self.root / "USER.md", USER_LIMIT)
        spent += max((taken(file, USER_LIMIT) for file in self.root.glob("users/*/USER.md")), default=0)
        return {"MEMORY.md": max(min(each, total - spent), 1)}

    def other_notes(self) -> Iterator[tuple[str, Note]]:
        """The dated, active directives of USER.md. The rest of that file is OpenClaw's template."""
        lines = lines_of(files.read_markdown(self.root / "USER.md").removeprefix(files.BOM))
        end = 0
        for note, span in notes_in("".join(lines)):
            if ACTIVE.search("".join(lines[end : span.start])):
                yield "USER.md", Note(note.text)
            end = span.stop

    def daily_notes(self) -> list[Path]:
        return sorted(file for file in self.root.glob("memory/*.md") if DAILY.fullmatch(file.name) and file.is_file())
