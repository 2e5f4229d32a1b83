"""Answers a tool call that failed for want of a scope with 403, on which a client asks the person for it."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from mcpbridge.tools import TOOLS
from vault.db.threads import in_thread
from vault.errors import NotFound
from vault.tenancy.access import Caller, enter
from vault.tenancy.actor import ROLE_RIGHTS

type Shortfall = tuple[str, list[str]]  # the scope that is missing, and those that are held


async def serve(
    app: Callable[..., Awaitable[None]], scope: dict[str, Any], receive: Any, send: Any
) -> Shortfall | None:
    """Sends the app's reply, unless there is a shortfall. Only a call that failed is looked at."""
    asked: list[bytes] = []
    reply: list[dict[str, Any]] = []

    async def listen() -> Any:
        message = await receive()
        asked.append(message.get("body", b""))
        return message

    async def hold(message: dict[str, Any]) -> None:
        reply.append(message)

    await app(scope, listen, hold)
    body = b"".join(message.get("body", b"") for message in reply)
    has_failed = b'"isError":true' in body and json.loads(body).get("result", {}).get("isError")
    if has_failed and (shortfall := await in_thread(_shortfall, scope["caller"], b"".join(asked))):
        return shortfall
    for message in reply:
        await send(message)
    return None


def _shortfall(caller: Caller, call: bytes) -> Shortfall | None:
    """None if no approval would help, because the sponsor's role is what stands in the way."""
    tool = TOOLS[json.loads(call)["params"]["name"]]
    roles = [role for role, rights in ROLE_RIGHTS.items() if tool.right in rights]
    with suppress(NotFound), enter(caller) as actor:
        if not actor.can(tool.right) and caller.memberships().filter(role__in=roles).exists():
            return tool.right, actor.identity.scopes
    return None
