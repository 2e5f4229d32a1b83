"""Long polling. A request that waits is a future on the event loop, and holds no thread or connection.

One query for all of them reads the vaults' revisions a few times a second. LISTEN would not pass through PgBouncer.
"""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.db import Error
from rest_framework.response import Response

from vault.db import direct
from vault.db.threads import in_thread

LOOK_EVERY = 0.1
WAITS_PER_ACTOR = 200
# How many woken requests run at once. The other threads stay free, however many one write wakes.
TURNS = 4


@dataclass(frozen=True)
class Wait:
    vault_id: int
    actor_id: int
    revision: int
    seconds: float


class NothingYet(Response):
    """An empty page. The request is run again when the vault moves on, and when its time is up."""

    def __init__(self, data: Any, wait: Wait) -> None:
        super().__init__(data)
        self.wait = wait


class Watch:
    def __init__(self) -> None:
        self._waiting: dict[asyncio.Future[bool], Wait] = {}
        self._looking: asyncio.Task[None] | None = None
        self._is_closed = False
        self._admitted: Counter[int] = Counter()
        self.turn = asyncio.Semaphore(TURNS)

    @contextmanager
    def admitting(self, wait: Wait) -> Iterator[bool]:
        """Around the whole of a long poll. False if its actor has too many already."""
        self._admitted[wait.actor_id] += 1
        try:
            yield self._admitted[wait.actor_id] <= WAITS_PER_ACTOR
        finally:
            self._admitted[wait.actor_id] -= 1
            if not self._admitted[wait.actor_id]:
                del self._admitted[wait.actor_id]

    def change(self, wait: Wait) -> asyncio.Future[bool]:
        """True once the vault has moved on or gone, and False if the server stops. Cancel it to give up."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        if self._is_closed:
            future.set_result(False)
            return future
        self._waiting[future] = wait
        future.add_done_callback(self._waiting.pop)
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        return future

    def close(self) -> None:
        self._is_closed = True
        for future in self._waiting:
            if not future.done():
                future.set_result(False)

    async def _look(self) -> None:
        while waiting := dict(self._waiting):
            revisions = await in_thread(_revisions, list({wait.vault_id for wait in waiting.values()}))
            for future, wait in waiting.items():
                if revisions.get(wait.vault_id) != wait.revision and not future.done():
                    future.set_result(True)
            await asyncio.sleep(LOOK_EVERY)


def _revisions(vault_ids: list[int]) -> dict[int, int]:
    try:
        return dict(direct.rows("SELECT id, revision FROM vault_vault WHERE id = ANY(%b::bigint[])", vault_ids))
    except Error:
        return {}  # each request runs again, and meets the failure itself


watch = Watch()
