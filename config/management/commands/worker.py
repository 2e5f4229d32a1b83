import argparse
import gc
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, cast

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser
from django.db import DatabaseError, close_old_connections, connections
from django.tasks import default_task_backend

from config.children import Child
from vault.search import encoder
from vault.work import queue, sweep

SWEEP_SECONDS = 1
CHORE_SECONDS = 10

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Runs background work alone: on Celery if REDIS_URL is set, and otherwise on django-q2."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--parent", type=int, help=argparse.SUPPRESS)

    def handle(self, *args: Any, parent: int | None, **options: Any) -> None:
        for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(stop, lambda *_: sys.exit(0))
        work = cast("queue.Backend", default_task_backend).work
        children = [Child(_sweep), *(Child(partial(work, lane)) for lane in queue.lanes())]
        # What is loaded now is shared by all the workers, as long as the collector leaves it alone.
        encoder.available(settings.STARKEEP_EMBEDDING_MODEL)
        connections.close_all()
        gc.freeze()
        try:
            while not parent or os.getppid() == parent:  # if `serve` is killed, its successor starts its own worker
                for child in children:
                    child.keep_running()
                time.sleep(0.5)
        finally:
            # Cutting work short loses nothing: it starts again from its cursor.
            for child in children:
                child.kill()


def _sweep() -> None:
    sweep.wake_all_behind()
    threading.Thread(target=_repeat, args=[sweep.chores, CHORE_SECONDS], daemon=True).start()
    _repeat([sweep.wake_overdue], SWEEP_SECONDS)


def _repeat(chores: Iterable[Callable[[], None]], seconds: float) -> None:
    while True:
        time.sleep(seconds)
        close_old_connections()
        for chore in chores:
            try:
                chore()
            except DatabaseError as error:
                logger.warning("The sweep could not use the database: %s", error)
            except Exception:
                logger.exception("%s failed", chore.__name__)
