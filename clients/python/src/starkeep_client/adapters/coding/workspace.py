"""A project's folder, for the clients that read AGENTS.md, and for the targets that no runtime limits."""

from collections.abc import Collection
from pathlib import Path

from starkeep_client.adapters.connection import Connection
from starkeep_client.adapters.files import Unusable
from starkeep_client.adapters.hermes.workspace import Hermes
from starkeep_client.adapters.places import project_connection, project_folder
from starkeep_client.adapters.syncing.workspace import Workspace
from starkeep_client.adapters.text import storable, utf16

AGENTS_CHARS = 20_000  # Hermes' limit
AGENTS_BYTES = 32 * 2**10  # Codex's


class Project(Workspace):
    is_memory = False

    def __init__(self, root: Path | None = None) -> None:
        root = root or Path.cwd()
        super().__init__(root, project_folder(root), project_folder(root) / ".env")

    def connection(self, **given: str | None) -> Connection:
        return project_connection(self.root, **given)


class AgentsMd(Project):
    target = "agents-md"

    def __init__(self, root: Path | None = None, hermes_python: Path | None = None) -> None:
        super().__init__(root)
        self.hermes = Hermes(python=hermes_python)

    def limits(self) -> dict[str, int]:
        if all((self.root / name).exists() for name in ("SOUL.md", "IDENTITY.md")):
            raise Unusable("This is an OpenClaw workspace, whose AGENTS.md is shown to group chats. Sync openclaw.")
        return {"AGENTS.md": AGENTS_CHARS}

    def size(self, text: str) -> int:
        return max(utf16(text), -(-len(storable(text).encode()) * AGENTS_CHARS // AGENTS_BYTES))

    def refused(self, entries: Collection[str]) -> set[str]:
        """Where there is a Hermes, it reads this file too, and one line that it dislikes blocks all of it."""
        return self.hermes.scanner(entries, "context") if self.hermes.scanner else set()


class Context(Project):
    target = "context"

    def limits(self) -> dict[str, int]:
        return {"CONTEXT.md": AGENTS_CHARS}


class Wiki(Project):
    target = "wiki"

    def __init__(self, root: Path | None = None) -> None:
        super().__init__(root or Path.cwd() / "starkeep-wiki")
