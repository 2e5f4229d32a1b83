"""Ready-to-paste MCP configuration for each client."""

import json
import shlex
from typing import NamedTuple


class Snippet(NamedTuple):
    client: str
    where: str
    text: str


def recipes(url: str) -> list[Snippet]:
    """With OAuth, which needs only the address."""
    hosted = "It connects from its own servers, so this must be a public https address."
    claude = shlex.join(["claude", "mcp", "add", "--transport", "http", "--scope", "user", "starkeep", url])
    cursor = json.dumps({"mcpServers": {"starkeep": {"url": url}}}, indent=2)
    code = json.dumps({"servers": {"starkeep": {"type": "http", "url": url}}}, indent=2)
    return [
        Snippet("claude.ai", f"Open Customize, Connectors, and add a custom connector. {hosted}", url),
        Snippet("ChatGPT", f"Switch developer mode on under Settings, Apps, and create an app. {hosted}", url),
        Snippet("Claude Code", "Run these in a terminal.", f"{claude}\nclaude mcp login starkeep"),
        Snippet("Codex", "Run this in a terminal.", shlex.join(["codex", "mcp", "add", "starkeep", "--url", url])),
        Snippet("Cursor", "Add this to ~/.cursor/mcp.json.", cursor),
        Snippet("VS Code", "Run “MCP: Open User Configuration”, and add this.", code),
    ]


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
