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
from vault.log.waiting import NothingYet, Wait, watch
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
        """Each new look is a whole request, so rights that were lost meanwhile stay lost."""
        response: HttpResponseBase = first
        deadline = time.monotonic() + first.wait.seconds
        while isinstance(response, NothingYet) and await _changes(response.wait, receive, deadline):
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


async def _changes(wait: Wait, receive: Any, deadline: float) -> bool:
    """Whether the vault moves on in time, while the client is still there."""
    change, disconnect = watch.change(wait), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([change, disconnect], timeout=deadline - time.monotonic(), return_when="FIRST_COMPLETED")
        return change.done() and change.result()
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
