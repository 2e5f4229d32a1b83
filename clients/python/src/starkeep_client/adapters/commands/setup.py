import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from getpass import getpass
from typing import Any

from starkeep_client.adapters.coding import setup as coding
from starkeep_client.adapters.commands.sync import WORKSPACES, once, show
from starkeep_client.adapters.configuring.changes import Changes
from starkeep_client.adapters.connection import SAVED, TOKEN, Connection, Vault
from starkeep_client.adapters.files import Unusable
from starkeep_client.adapters.hermes import setup as hermes
from starkeep_client.adapters.openclaw import setup as openclaw
from starkeep_client.adapters.syncing.workspace import Workspace

AGENTS = "ska_"
# By runtime: its target, and what it needs written.
RUNTIMES: dict[str, tuple[str, Callable[[Any, Connection, Changes], None]]] = {
    "hermes": ("hermes", hermes.configure),
    "openclaw": ("openclaw", openclaw.configure),
    "claude-code": ("context", coding.claude_code),
    "codex": ("agents-md", coding.codex),
    "cursor": ("agents-md", coding.cursor),
}


def run(options: Namespace) -> int:
    target, configure = RUNTIMES[options.runtime]
    workspace, changes = WORKSPACES[target](options), Changes()
    connection = _connection(workspace, options)
    with closing(Vault(connection)) as vault:
        print(f"Connected to the vault {vault.get('')['name']!r} at {connection.url}.\n")
        configure(workspace, connection, changes)
        changes.keep_token(workspace.token_file, connection.token)
        changes.put(workspace.private / SAVED, replace(connection, vault=vault.id).saved())
        print(changes.shown() or "The configuration is already in place.", *changes.remarks, sep="\n\n")
        if options.dry_run:
            return 0
        if changes.texts and not (options.yes or _agreed()):
            raise Unusable("Nothing was written. To write without being asked, give --yes.")
        changes.write()
        print()
        if options.runtime != "claude-code":  # its hook asks at each start
            show(once(workspace, vault))
    print(*changes.advice, sep="\n")
    return 0


def _connection(workspace: Workspace, options: Namespace) -> Connection:
    """Here the environment outranks what was saved, so that setup can change a token or an address."""
    url, token = options.url or os.environ.get("STARKEEP_URL") or None, os.environ.get(TOKEN) or None
    connection = workspace.connection(url=url, token=token, project=options.project)
    token = (connection.token or (getpass("An agent's token: ") if sys.stdin.isatty() else "")).strip()
    if not (token.startswith(AGENTS) and token.isidentifier()):
        # The agent can read what setup saves, and a person's token could ratify.
        raise Unusable(f"Set {TOKEN} to an agent's token, which starts with {AGENTS}. The Agents page makes one.")
    return replace(connection, token=token, vault=options.vault)


def _agreed() -> bool:
    try:
        return input("\nWrite this? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
