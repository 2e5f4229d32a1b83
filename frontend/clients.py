"""Ready-to-paste MCP configuration for each client."""

import json
import shlex
from typing import NamedTuple


class Snippet(NamedTuple):
    client: str
    where: str
    text: str


def snippets(url: str, token: str) -> list[Snippet]:
    bearer = f"Bearer {token}"
    server = {"url": url, "headers": {"Authorization": bearer}}
    claude = ["claude", "mcp", "add", "--transport", "http", "starkeep", url, "--header", f"Authorization: {bearer}"]
    codex = (
        f"[mcp_servers.starkeep]\nurl = {json.dumps(url)}\nhttp_headers = {{ Authorization = {json.dumps(bearer)} }}"
    )
    return [
        Snippet("Claude Code", "Run this in a terminal.", shlex.join(claude)),
        Snippet("Codex", "Add this to ~/.codex/config.toml.", codex),
        Snippet(
            "Cursor", "Add this to ~/.cursor/mcp.json.", json.dumps({"mcpServers": {"starkeep": server}}, indent=2)
        ),
        Snippet(
            "VS Code",
            "Run “MCP: Open User Configuration”, and add this.",
            json.dumps({"servers": {"starkeep": {"type": "http"} | server}}, indent=2),
        ),
    ]
