"""Tasks on django-q2. Its broker is the database, so a message commits with the write."""

import os
from multiprocessing import Event
from typing import Any
from uuid import uuid4

from django_q.brokers import get_broker
from django_q.cluster import Sentinel
from django_q.tasks import async_task

from vault.work import queue

IDLE = -1


class Guard(Sentinel):  # type: ignore[misc]
    def reincarnate(self, process: Any) -> None:
        # One that died waiting may hold the lock of the cluster's inner queue, which would stop the others for good.
        if process not in self.pool or process.timer.value == IDLE:
            os._exit(1)
        super().reincarnate(process)


class DjangoQBackend(queue.Backend):
    def send(self, lane: str, *message: Any) -> None:
        async_task(f"{queue.__name__}.run", *message, cluster=lane)

    def work(self, lane: str) -> None:
        guard = Guard(Event(), Event(), uuid4(), get_broker(lane), queue.TIME_LIMIT, start=False)
        guard.pool_size = queue.WORKERS[lane]
        guard.start()
