"""Tasks on Celery, with Redis as the broker."""

import logging
import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import close_old_connections, transaction
from kombu.exceptions import OperationalError

from vault.work import queue

PATIENCE_SECONDS = 2

logger = logging.getLogger(__name__)


def _run(*message: Any) -> None:
    close_old_connections()
    queue.run(*message)


@cache
def _app() -> Celery:
    # Its fix-up for Django would connect to the database anew for each task.
    app = Celery("starkeep", broker=settings.REDIS_URL, fixups=[])
    app.conf.update(
        broker_connection_max_retries=None,
        broker_transport_options={
            "global_keyprefix": "starkeep:",
            "socket_timeout": PATIENCE_SECONDS,
            "socket_connect_timeout": PATIENCE_SECONDS,
            "max_retries": 0,
        },
        task_ignore_result=True,
        task_publish_retry_policy={"max_retries": 1},  # for a connection that Redis has dropped
        task_time_limit=queue.TIME_LIMIT,
        worker_enable_remote_control=False,
        worker_prefetch_multiplier=1,
    )
    app.task(_run, name="run", lazy=False)
    return app


@cache
def _sender(process: int) -> ThreadPoolExecutor:
    """A write never waits for Redis. A thread does not survive a fork, so each process has its own."""
    return ThreadPoolExecutor(1, "sender")


def _publish(lane: str, message: tuple[Any, ...], since: float) -> None:
    if time.monotonic() - since > PATIENCE_SECONDS:
        return  # Redis is not answering, and the sweep will send another
    try:
        _app().send_task("run", message, queue=lane)
    except OperationalError as error:
        logger.warning("Background work is delayed until Redis can be reached: %s", error)


class CeleryBackend(queue.Backend):
    def send(self, lane: str, *message: Any) -> None:
        transaction.on_commit(lambda: _sender(os.getpid()).submit(_publish, lane, message, time.monotonic()))

    def work(self, lane: str) -> None:
        signals.setup_logging.connect(lambda **_: None, weak=False)  # Django's stays
        alone = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}
        _app().Worker(queues=[lane], concurrency=queue.WORKERS[lane], quiet=True, **alone).start()
