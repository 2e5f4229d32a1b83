"""The clients: the generated methods, a way into a vault, and the change feed."""

from collections.abc import AsyncIterator, Iterator
from types import EllipsisType
from typing import Any, Self
from uuid import UUID

from starkeep_client.errors import StarkeepError
from starkeep_client.generated import models, operations
from starkeep_client.routes import segment
from starkeep_client.transport import AsyncTransport, Transport, checked_token

__all__ = ["AsyncStarkeep", "AsyncVault", "Starkeep", "Vault", "models"]

# Under the half minute after which many proxies give up.
POLL_SECONDS = 25


class Starkeep(operations.AccountOperations):
    """`url` and `token` default to STARKEEP_URL and STARKEEP_TOKEN. Other options go to `httpx.Client`."""

    def __init__(
        self, url: str | None = None, token: str | None = None, *, timeout: float = 60, retries: int = 3, **options: Any
    ) -> None:
        super().__init__(Transport(url, token, timeout=timeout, retries=retries, **options))

    def vault(self, id: str | UUID | EllipsisType = ..., *, token: str | EllipsisType = ...) -> "Vault":
        """With no `id`, the token's only vault. Another `token` shares this client's connections."""
        return Vault(self.transport, *_chosen(id, token))

    def close(self) -> None:
        self.transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class Vault(operations.VaultOperations):
    def __init__(self, transport: Transport, id: str | None, token: str | None) -> None:
        super().__init__(transport, token)
        self._id, self._account = id, operations.AccountOperations(transport, token)

    def _home(self) -> str:
        self._id = self._id or _only(self._account.list_vaults(limit=2).results)
        return f"vaults/{self._id}"

    def follow(self, cursor: int = 0) -> Iterator[models.Event]:
        """Every event after this `seq`, in order and without end."""
        while True:
            for event in self.list_events(cursor=cursor, wait=POLL_SECONDS).results:
                cursor = event["seq"]
                yield event


class AsyncStarkeep(operations.AsyncAccountOperations):
    """`Starkeep`, awaited."""

    def __init__(
        self, url: str | None = None, token: str | None = None, *, timeout: float = 60, retries: int = 3, **options: Any
    ) -> None:
        super().__init__(AsyncTransport(url, token, timeout=timeout, retries=retries, **options))

    def vault(self, id: str | UUID | EllipsisType = ..., *, token: str | EllipsisType = ...) -> "AsyncVault":
        """With no `id`, the token's only vault. Another `token` shares this client's connections."""
        return AsyncVault(self.transport, *_chosen(id, token))

    async def close(self) -> None:
        await self.transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()


class AsyncVault(operations.AsyncVaultOperations):
    def __init__(self, transport: AsyncTransport, id: str | None, token: str | None) -> None:
        super().__init__(transport, token)
        self._id, self._account = id, operations.AsyncAccountOperations(transport, token)

    async def _home(self) -> str:
        self._id = self._id or _only((await self._account.list_vaults(limit=2)).results)
        return f"vaults/{self._id}"

    async def follow(self, cursor: int = 0) -> AsyncIterator[models.Event]:
        """Every event after this `seq`, in order and without end."""
        while True:
            for event in (await self.list_events(cursor=cursor, wait=POLL_SECONDS)).results:
                cursor = event["seq"]
                yield event


def _chosen(id: str | UUID | EllipsisType, token: str | EllipsisType) -> tuple[str | None, str | None]:
    """None is refused: a look-up that failed must not lead to some other vault, or to the client's own rights."""
    return None if id is ... else segment(id), None if token is ... else checked_token(token)


def _only(vaults: list[models.Vault]) -> str:
    if len(vaults) != 1:
        raise StarkeepError(f"This token reaches {'several vaults' if vaults else 'no vault'}. Name one: vault(id).")
    return vaults[0]["id"]
