"""Where a workspace's state and token are kept: outside it, since workspaces get committed."""

from pathlib import Path

from platformdirs import user_state_path

from starkeep_client.adapters.connection import SAVED, Connection
from starkeep_client.adapters.text import key


def private_folder(name: str, root: Path) -> Path:
    return user_state_path("starkeep-client", appauthor=False) / f"{name}-{key(str(root.resolve()))}"


def project_folder(root: Path) -> Path:
    """The coding clients of one project share a connection."""
    return private_folder("project", root)


def project_connection(start: Path, **given: str | None) -> Connection:
    """Of the nearest folder that was set up."""
    folders = [project_folder(each) for each in (start, *start.resolve().parents)]
    folder = next((each for each in folders if (each / SAVED).exists()), folders[0])
    return Connection.find(folder, folder / ".env", **given)
