"""What the generated methods stand on: sending a route, and reading its reply as JSON, a page or a file."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import httpx

from starkeep_client.errors import Unreachable
from starkeep_client.routes import Route
from starkeep_client.transport import AsyncTransport, Transport

Item = TypeVar("Item")


@dataclass
class Page(Generic[Item]):
    """`results` is this page. A loop goes on through the later ones, and fetches each when it gets there."""

    results: list[Item]
    next: str | None
    _fetch: Callable[[Mapping[str, Any]], "Page[Item]"] = field(repr=False)

    def next_page(self) -> "Page[Item] | None":
        return self._fetch(_query_of(self.next)) if self.next else None

    def __bool__(self) -> bool:
        return bool(self.results or self.next)

    def __iter__(self) -> Iterator[Item]:
        page: Page[Item] | None = self
        while page:
            yield from page.results
            page = page.next_page()


@dataclass
class AsyncPage(Generic[Item]):
    """`Page`, for `async for`."""

    results: list[Item]
    next: str | None
    _fetch: Callable[[Mapping[str, Any]], Awaitable["AsyncPage[Item]"]] = field(repr=False)

    async def next_page(self) -> "AsyncPage[Item] | None":
        return await self._fetch(_query_of(self.next)) if self.next else None

    def __bool__(self) -> bool:
        return bool(self.results or self.next)

    async def __aiter__(self) -> AsyncIterator[Item]:
        page: AsyncPage[Item] | None = self
        while page:
            for item in page.results:
                yield item
            page = await page.next_page()


def _query_of(url: str) -> dict[str, list[str]]:
    """Only this is taken from `next`, so the token goes to no address but the one that the caller gave."""
    query = httpx.URL(url).params
    return {name: query.get_list(name) for name in query if name != "wait"}


def _json_of(response: httpx.Response) -> Any:
    try:
        return None if response.status_code == httpx.codes.NO_CONTENT else response.json()
    except ValueError as error:
        raise Unreachable(f"The reply from {response.url} is not JSON. Is that Starkeep's address?") from error


class Calls:
    def __init__(self, transport: Transport, token: str | None = None) -> None:
        self.transport = transport
        self._headers = {} if token is None else {"Authorization": f"Bearer {token}"}

    def _home(self) -> str:
        return ""

    def _send(self, route: Route, given: Mapping[str, Any], *ids: object) -> httpx.Response:
        with route.request(self._home(), given, ids, self.transport.http.timeout) as request:
            request["headers"] |= self._headers
            return self.transport.request(**request)

    def _json(self, route: Route, given: Mapping[str, Any], *ids: object) -> Any:
        return _json_of(self._send(route, given, *ids))

    def _page(self, route: Route, given: Mapping[str, Any], *ids: object) -> Page[Any]:
        page = self._json(route, given, *ids)
        return Page(page["results"], page["next"], lambda query: self._page(route, query, *ids))

    def _file(self, route: Route, given: Mapping[str, Any], *ids: object) -> bytes:
        return self._send(route, given, *ids).content


class AsyncCalls:
    def __init__(self, transport: AsyncTransport, token: str | None = None) -> None:
        self.transport = transport
        self._headers = {} if token is None else {"Authorization": f"Bearer {token}"}

    async def _home(self) -> str:
        return ""

    async def _send(self, route: Route, given: Mapping[str, Any], *ids: object) -> httpx.Response:
        with route.request(await self._home(), given, ids, self.transport.http.timeout) as request:
            request["headers"] |= self._headers
            return await self.transport.request(**request)

    async def _json(self, route: Route, given: Mapping[str, Any], *ids: object) -> Any:
        return _json_of(await self._send(route, given, *ids))

    async def _page(self, route: Route, given: Mapping[str, Any], *ids: object) -> AsyncPage[Any]:
        page = await self._json(route, given, *ids)
        return AsyncPage(page["results"], page["next"], lambda query: self._page(route, query, *ids))

    async def _file(self, route: Route, given: Mapping[str, Any], *ids: object) -> bytes:
        return (await self._send(route, given, *ids)).content
