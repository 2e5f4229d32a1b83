from typing import Any

from config.handler import Handler
from mcpbridge.app import McpApp

django_app = Handler()
mcp_app = McpApp()


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan" or scope["path"] in ("/mcp", "/mcp/"):
        await mcp_app(scope, receive, send)
    else:
        await django_app(scope, receive, send)
