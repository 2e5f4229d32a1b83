"""Django under ASGI, with one thread hand-over for each request."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from io import BytesIO
from typing import IO, Any, cast

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.core.exceptions import RequestAborted, RequestDataTooBig
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase, StreamingHttpResponse, parse_cookie
from django.utils.module_loading import import_string

from vault import limits
from vault.accounts.tokens import authenticate
from vault.db.threads import in_thread
from vault.log.waiting import WAITS_PER_ACTOR, NothingYet, Wait, watch
from vault.rest.problems import problem


class _Unknown(Exception):
    """A large upload from nobody."""


class Handler(ASGIHandler):
    """All our views and middleware are synchronous.

    The stock handler would start a thread and a database connection for each request, and return to the event loop
    around every middleware.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(_limited(scope, receive))
        except RequestAborted:
            return
        except _Unknown:
            refusal = problem(401, "not_authenticated", "Sign in, or send a valid token, to upload a file this large.")
            refusal["WWW-Authenticate"] = "Bearer"
            await self.send_response(refusal, send)
            return
        except RequestDataTooBig as error:
            await self.send_response(problem(413, "too_large", str(error)), send)
            return
        with closing(body):
            response = await in_thread(self._respond, scope, body)
            if isinstance(response, NothingYet):
                response = await self._long_poll(scope, receive, response)
            if not isinstance(response, StreamingHttpResponse):
                await self.send_response(response, send)
                return
            response.streaming_content = _pull(cast("Iterator[bytes]", response.streaming_content))
            try:
                await self.send_response(response, send)
            finally:
                await in_thread(response.close)

    async def _long_poll(self, scope: dict[str, Any], receive: Any, first: NothingYet) -> HttpResponseBase:
        """Each new look, the last one too, is a whole request, so rights that were lost meanwhile stay lost."""
        response: HttpResponseBase = first
        deadline = time.monotonic() + first.wait.seconds
        with watch.admitting(first.wait) as is_admitted:
            if not is_admitted:
                return _too_many_waits(first)
            is_late = False
            while isinstance(response, NothingYet) and not is_late and await _wait(response.wait, receive, deadline):
                async with watch.turn:
                    is_late = time.monotonic() >= deadline
                    response = await in_thread(self._respond, scope, BytesIO())
        return response

    def _respond(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        size = body.seek(0, 2)
        body.seek(0)
        request, refusal = self.create_request(scope, body)
        if request is None:
            return cast("HttpResponseBase", refusal)
        request.META["CONTENT_LENGTH"] = str(size)  # a chunked request states none, and would read as empty
        with closing(request):
            return self.get_response(request)


def _too_many_waits(instead_of: NothingYet) -> HttpResponseBase:
    refusal = problem(429, "too_many_waits", f"An agent or a member may have {WAITS_PER_ACTOR} requests waiting.")
    for name, value in instead_of.items():  # what the middleware added, such as CORS
        if not name.lower().startswith("content-"):
            refusal[name] = value
    refusal["Retry-After"] = "5"
    return refusal


async def _wait(wait: Wait, receive: Any, deadline: float) -> bool:
    """Until the vault moves on or the time is up. False if the client goes or the server stops."""
    change, disconnect = watch.change(wait), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([change, disconnect], timeout=deadline - time.monotonic(), return_when="FIRST_COMPLETED")
        return not disconnect.done() and (not change.done() or change.result())
    finally:
        change.cancel()
        disconnect.cancel()


def _limited(scope: dict[str, Any], receive: Any) -> Any:
    headers = dict(scope["headers"])
    is_upload = headers.get(b"content-type", b"").startswith(b"multipart/")
    limit = limits.UPLOAD_BYTES + 2**20 if is_upload else limits.REQUEST_BYTES
    stated, received, is_known = int(headers.get(b"content-length", 0)), 0, False

    async def receive_within_limit() -> Any:
        nonlocal received, is_known
        if is_upload and not is_known and max(stated, received) > limits.REQUEST_BYTES:
            is_known = await in_thread(_has_credentials, headers)  # a body goes to disk before any view sees it
            if not is_known:
                raise _Unknown
        if max(stated, received) > limit:
            what, size = ("An upload", limits.UPLOAD_BYTES) if is_upload else ("A request", limit)
            raise RequestDataTooBig(f"{what} may have at most {size // 2**20} MB.")
        message = await receive()
        received += len(message.get("body", b""))
        return message

    return receive_within_limit


def _has_credentials(headers: dict[bytes, bytes]) -> bool:
    authorization, cookies = (headers.get(name, b"").decode("latin-1") for name in (b"authorization", b"cookie"))
    key = parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME)
    session = import_string(f"{settings.SESSION_ENGINE}.SessionStore")(key)
    return authenticate(authorization) is not None or SESSION_KEY in session


async def _pull(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (chunk := await in_thread(lambda: next(chunks, None))) is not None:
        yield chunk
