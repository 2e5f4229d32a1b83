"""HTTP to Starkeep: the token, safe retries and typed errors. It imports none of the generated code."""

import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Self

import httpx
import tenacity

from starkeep_client.errors import Problem, StarkeepError, Unreachable, problem_of

DEFAULT_URL = "http://127.0.0.1:7827"
LONGEST_PAUSE = 60
NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_backoff = tenacity.wait_random_exponential(multiplier=0.5, max=8)


def _may_retry(safe: bool, error: BaseException) -> bool:
    """A request that is not `safe` to repeat goes again only if it is known to have done nothing."""
    if isinstance(error, Problem):
        soon = (error.retry_after or 0) <= LONGEST_PAUSE
        return soon and (error.status == 429 or (safe and error.status in (502, 503, 504)))
    return isinstance(error, Unreachable) and (safe or isinstance(error.__cause__, NEVER_SENT))


def _pause(state: tenacity.RetryCallState) -> float:
    asked = getattr(state.outcome and state.outcome.exception(), "retry_after", None)
    return _backoff(state) if asked is None else float(asked)


def checked_token(token: str | None) -> str:
    token = (token or "").strip()
    if not token:
        raise StarkeepError("Give a token, or set STARKEEP_TOKEN.")
    if not (token.isascii() and token.isprintable()):  # httpx would quote it in its error
        raise StarkeepError("The token holds a line break or a character that no token has.")
    return token


class _Base:
    def __init__(self, url: str | None, token: str | None, retries: int) -> None:
        self.url = (url or os.environ.get("STARKEEP_URL") or DEFAULT_URL).rstrip("/")
        self.retries = retries
        if not self.url.startswith(("http://", "https://")):
            raise StarkeepError(f"The address must start with http:// or https://, unlike {self.url}.")
        # An empty token is a mistake, and must not turn into the environment's, which may have more rights.
        token = checked_token(os.environ.get("STARKEEP_TOKEN") if token is None else token)
        self._options: dict[str, Any] = {
            "base_url": f"{self.url}/api/v1/",
            "headers": {"Authorization": f"Bearer {token}"},
            # Loading certificates takes longer than a call. Plain HTTP needs none, so there it trusts nobody.
            "verify": self.url.startswith("https://") or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            # Each feed that is followed holds a connection. An idle one is dropped before the server would drop it.
            "limits": httpx.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=4),
        }

    def _policy(self, method: str, safe: bool | None) -> dict[str, Any]:
        return {
            "retry": tenacity.retry_if_exception(partial(_may_retry, method == "GET" if safe is None else safe)),
            "stop": tenacity.stop_after_attempt(self.retries + 1),
            "wait": _pause,
            "reraise": True,
        }

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except httpx.RequestError as error:
            raise Unreachable(f"No reply from Starkeep at {self.url}: {str(error) or type(error).__name__}") from error


def _checked(response: httpx.Response) -> httpx.Response:
    if response.is_success or response.status_code == httpx.codes.NOT_MODIFIED:
        return response
    raise problem_of(response)


class Transport(_Base):
    """`url` and `token` default to STARKEEP_URL and STARKEEP_TOKEN. `options` go to `httpx.Client`."""

    def __init__(
        self, url: str | None = None, token: str | None = None, *, timeout: float = 60, retries: int = 3, **options: Any
    ) -> None:
        super().__init__(url, token, retries)
        self.http = httpx.Client(timeout=timeout, **self._options | options)

    def request(self, method: str, path: str, *, safe: bool | None = None, **options: Any) -> httpx.Response:
        """`path` is under /api/v1/. `safe` says that a repeat does no harm; by default only a GET is."""
        return tenacity.Retrying(**self._policy(method, safe))(self._send, method, path, options)

    def _send(self, method: str, path: str, options: dict[str, Any]) -> httpx.Response:
        with self._reaching():
            return _checked(self.http.request(method, path, **options))

    def close(self) -> None:
        self.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class AsyncTransport(_Base):
    """`Transport`, awaited."""

    def __init__(
        self, url: str | None = None, token: str | None = None, *, timeout: float = 60, retries: int = 3, **options: Any
    ) -> None:
        super().__init__(url, token, retries)
        self.http = httpx.AsyncClient(timeout=timeout, **self._options | options)

    async def request(self, method: str, path: str, *, safe: bool | None = None, **options: Any) -> httpx.Response:
        return await tenacity.AsyncRetrying(**self._policy(method, safe))(self._send, method, path, options)

    async def _send(self, method: str, path: str, options: dict[str, Any]) -> httpx.Response:
        with self._reaching():
            return _checked(await self.http.request(method, path, **options))

    async def close(self) -> None:
        await self.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()
