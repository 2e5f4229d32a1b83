"""`/mcp`: stateless Streamable HTTP in both protocol eras, for agents' tokens only."""

from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.responses import Response

from mcpbridge import server
from vault import limits
from vault.accounts.tokens import authenticate
from vault.db.threads import in_thread
from vault.rest.problems import problem, unavailable


class McpApp:
    def __init__(self) -> None:
        hosts = [host + port for host in settings.ALLOWED_HOSTS for port in ("", ":*")]
        origins = [f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts]
        self._transport = StreamableHTTPSessionManager(
            server.build(),
            stateless=True,
            json_response=True,
            security_settings=TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=origins),
            max_request_body_size=limits.REQUEST_BYTES,
        )
        self._lifespan = Starlette(lifespan=lambda _: self._transport.run())

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(scope, receive, send)
            return
        try:
            caller = await in_thread(authenticate, Headers(scope=scope).get("authorization", ""))
        except (OperationalError, InterfaceError):
            refusal = unavailable()
        else:
            if caller and caller.agent_id:
                await self._transport.handle_request(scope | {"caller": caller}, receive, send)
                return
            refusal = problem(401, "not_authenticated", "Send an agent's token as `Authorization: Bearer TOKEN`.")
        await Response(refusal.content, refusal.status_code, dict(refusal.headers))(scope, receive, send)
