"""Claude Code, Codex and Cursor. Their files name the token's variable, and never hold the token."""

import os
import shlex
import sys
from dataclasses import replace
from pathlib import Path

from starkeep_client.adapters.configuring.changes import Changes
from starkeep_client.adapters.configuring.documents import parse_json, with_json, with_toml
from starkeep_client.adapters.connection import TOKEN, Connection
from starkeep_client.adapters.syncing.workspace import Workspace

# -P keeps a project's own modules from standing in for ours.
HOOK = "-P -m starkeep_client.adapters hook"
HOOK_SECONDS = 10
SERVER = ["mcpServers", "starkeep"]


def claude_code(project: Workspace, connection: Connection, changes: Changes) -> None:
    server = {"type": "http", "url": connection.mcp_url, "headers": {"Authorization": f"Bearer ${{{TOKEN}}}"}}
    changes.edit(project.root / ".mcp.json", lambda text: with_json(text, SERVER, server))
    # The command names this machine's Python, so it goes in the settings that are not shared.
    changes.edit(project.root / ".claude/settings.local.json", _with_hook)
    _advise(project, changes)


def _with_hook(text: str) -> str:
    ours = {"type": "command", "command": f"{shlex.quote(sys.executable)} {HOOK}", "timeout": HOOK_SECONDS}
    try:
        groups = parse_json(text).get("hooks", {}).get("SessionStart", [])
        earlier = [
            hook for group in groups for hook in group.get("hooks", []) if hook.get("command", "").endswith(HOOK)
        ]
    except (AttributeError, TypeError):
        raise ValueError("hooks.SessionStart is not a list of hooks.") from None
    for hook in earlier:
        hook["command"] = ours["command"]
    return with_json(text, ["hooks", "SessionStart"], groups if earlier else [*groups, {"hooks": [ours]}])


def codex(project: Workspace, connection: Connection, changes: Changes) -> None:
    # This file serves every project, so its address names none.
    server = {"url": replace(connection, project=None).mcp_url, "bearer_token_env_var": TOKEN}
    home = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")
    changes.edit(home / "config.toml", lambda text: with_toml(text, "mcp_servers", "starkeep", server))
    _advise(project, changes, agents_md=True)


def cursor(project: Workspace, connection: Connection, changes: Changes) -> None:
    server = {"url": connection.mcp_url, "headers": {"Authorization": f"Bearer ${{env:{TOKEN}}}"}}
    changes.edit(project.root / ".cursor/mcp.json", lambda text: with_json(text, SERVER, server))
    _advise(project, changes, agents_md=True)


def _advise(project: Workspace, changes: Changes, *, agents_md: bool = False) -> None:
    export = f"set -a; . {shlex.quote(str(project.token_file))}; set +a"
    changes.advice.append(f"The MCP tools need {TOKEN} in the client's environment: {export}")
    if agents_md:
        changes.remarks.append("AGENTS.md will hold canon. If you commit it, all who can read the repository see that.")
        changes.advice.append("To keep AGENTS.md current, run: starkeep-client sync agents-md [--watch]")
