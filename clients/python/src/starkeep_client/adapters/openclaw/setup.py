import shlex
from typing import Any

from starkeep_client.adapters.configuring.changes import Changes
from starkeep_client.adapters.configuring.documents import with_json
from starkeep_client.adapters.connection import TOKEN, Connection
from starkeep_client.adapters.openclaw.workspace import OpenClaw

TOOLS = "starkeep__*"


def configure(openclaw: OpenClaw, connection: Connection, changes: Changes) -> None:
    server = {
        "url": connection.mcp_url,
        "transport": "streamable-http",  # its default is SSE
        "headers": {"Authorization": f"Bearer ${{{TOKEN}}}"},
    }

    def configured(text: str) -> str:
        for path, denied in _denials(openclaw.config()):
            text = with_json(text, path, denied)
        return with_json(text, ["mcp", "servers", "starkeep"], server)

    changes.edit(openclaw.config_file, configured)
    if not (openclaw.root / "AGENTS.md").exists():
        changes.remarks.append(
            "This workspace is new. Once it has a MEMORY.md, OpenClaw skips its first-run interview."
        )
    changes.remarks.append("Chat channels do not get the vault's tools. Your sessions in OpenClaw's web chat do.")
    command = f"starkeep-client sync openclaw {shlex.quote(str(openclaw.root))} --watch"
    changes.advice.append(f"To keep MEMORY.md current, leave this running: {command}")


def _denials(config: Any) -> list[tuple[list[str], list[str]]]:
    """The deny lists that keep our tools from chats, and where each goes.

    Only the policy by sender covers every channel, those added later too. A sender's or an agent's own entry replaces
    the one for `*`, so each needs the denial. Once `*` has it, a named sender without it is the user's choice.
    """
    try:
        everyone = config.get("tools", {}).get("toolsBySender", {})
        tables: dict[tuple[str, ...], Any] = {("tools", "toolsBySender"): {"*": {}} | everyone}
        for name, agent in config.get("agents", {}).get("entries", {}).items():
            tables["agents", "entries", name, "tools", "toolsBySender"] = agent.get("tools", {}).get(
                "toolsBySender", {}
            )
        chosen = TOOLS in everyone.get("*", {}).get("deny", [])
        return [
            ([*path, sender, "deny"], [TOOLS, *policy.get("deny", [])])
            for path, table in tables.items()
            for sender, policy in table.items()
            if TOOLS not in policy.get("deny", []) and (sender == "*" or not chosen)
        ]
    except (AttributeError, TypeError):
        raise ValueError("Its tool policy is not valid. Run `openclaw config validate`.") from None
