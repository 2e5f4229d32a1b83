"""`/mcp`: stateless Streamable HTTP in both protocol eras, for agents only, by their own tokens or by OAuth's."""

from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import InterfaceError, OperationalError
from django.http import HttpResponse, HttpResponseNotAllowed
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecurityMiddleware, TransportSecuritySettings
from starlette.applications import Starlette
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response

from mcpbridge import server
from mcpbridge.oauth import resource, stepping_up
from vault import limits
from vault.accounts.tokens import authenticate
from vault.db.threads import in_thread
from vault.rest.problems import problem, unavailable


class McpApp:
    def __init__(self) -> None:
        hosts = [host + port for host in settings.ALLOWED_HOSTS for port in ("", ":*")]
        listed = list(getattr(settings, "CORS_ALLOWED_ORIGINS", []))
        origins = [f"{scheme}://{host}" for scheme in ("http", "https") for host in hosts] + listed
        security = TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=origins)
        self._guard = TransportSecurityMiddleware(security)
        self._transport = StreamableHTTPSessionManager(
            server.build(),
            stateless=True,
            json_response=True,
            security_settings=security,
            max_request_body_size=limits.REQUEST_BYTES,
        )
        self.running = self._transport.run
        self._lifespan = Starlette(lifespan=lambda _: self.running())
        self._http = CORSMiddleware(
            self._respond, listed, allow_methods=["POST"], allow_headers=["*"], expose_headers=["WWW-Authenticate"]
        )

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        await (self._lifespan if scope["type"] == "lifespan" else self._http)(scope, receive, send)

    async def _respond(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            refusal = await self._serve(scope, receive, send)
        except DisallowedHost:
            refusal = problem(421, "unknown_host", "Starkeep does not know this address. Set STARKEEP_URL to it.")
        except (OperationalError, InterfaceError):
            refusal = unavailable()
        if refusal is not None:
            await Response(refusal.content, refusal.status_code, dict(refusal.headers))(scope, receive, send)

    async def _serve(self, scope: dict[str, Any], receive: Any, send: Any) -> HttpResponse | None:
        """Returns the refusal, if there is one to send."""
        needed = [header for header in scope["headers"] if header[0] in (b"host", b"authorization")]
        request = ASGIRequest(scope | {"headers": needed, "query_string": b""}, BytesIO())
        if refused := await self._guard.validate_request(Request(scope)):  # the transport looks only after the token
            if refused.status_code == 421:
                raise DisallowedHost
            return problem(403, "unknown_origin", "Pages at this origin may not call. See STARKEEP_CORS_ORIGINS.")
        authorization = request.META.get("HTTP_AUTHORIZATION", "")
        if token := resource.access_token(authorization):
            caller = await in_thread(resource.authenticate, token, resource.address(request))
        else:
            caller = await in_thread(authenticate, authorization)
        if not (caller and caller.agent_id):
            return resource.unauthenticated(request)
        if scope["method"] != "POST":  # there is no session to end, and nothing to stream
            return HttpResponseNotAllowed(["POST"])
        scope = scope | {"caller": caller}
        if not token:
            await self._transport.handle_request(scope, receive, send)
        elif shortfall := await stepping_up.serve(self._transport.handle_request, scope, receive, send):
            return resource.insufficient(request, *shortfall)
        return None
