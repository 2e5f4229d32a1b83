"""Where a workspace's state and token are kept: outside it, since workspaces get committed."""

from pathlib import Path

from platformdirs import user_state_path

from starkeep_client.adapters.text import key


def private_folder(name: str, root: Path) -> Path:
    return user_state_path("starkeep-client", appauthor=False) / f"{name}-{key(str(root.resolve()))}"


def project_folder(root: Path) -> Path:
    """The coding clients of one project share a connection."""
    return private_folder("project", root)
