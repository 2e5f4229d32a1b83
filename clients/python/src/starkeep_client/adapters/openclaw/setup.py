import shlex

from starkeep_client.adapters.configuring.changes import Changes
from starkeep_client.adapters.configuring.documents import with_json
from starkeep_client.adapters.connection import TOKEN, Connection
from starkeep_client.adapters.openclaw.workspace import OpenClaw


def configure(openclaw: OpenClaw, connection: Connection, changes: Changes) -> None:
    server = {
        "url": connection.mcp_url,
        "transport": "streamable-http",  # its default is SSE
        "headers": {"Authorization": f"Bearer ${{{TOKEN}}}"},
    }
    changes.edit(openclaw.config_file, lambda text: with_json(text, ["mcp", "servers", "starkeep"], server))
    if not (openclaw.root / "AGENTS.md").exists():
        changes.remarks.append(
            "This workspace is new. Once it has a MEMORY.md, OpenClaw skips its first-run interview."
        )
    changes.remarks.append("OpenClaw offers MCP tools to group chats too, unless its tool policy denies them there.")
    command = f"starkeep-client sync openclaw {shlex.quote(str(openclaw.root))} --watch"
    changes.advice.append(f"To keep MEMORY.md current, leave this running: {command}")
