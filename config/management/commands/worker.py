import logging
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, cast

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import DatabaseError, close_old_connections
from django.tasks import default_task_backend

from config.presence import Restart
from config.supervisor import Child, exit_on_signals, supervise
from vault.search import encoder
from vault.work import queue, sweep

SWEEP_SECONDS = 1
CHORE_SECONDS = 10

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Runs background work alone: on Celery if REDIS_URL is set, and otherwise on django-q2."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        exit_on_signals()
        encoder.available(settings.STARKEEP_EMBEDDING_MODEL)
        supervise(workers())
        raise Restart


def workers() -> list[Child]:
    """They get no time to stop. Cutting work short loses nothing: it starts again from its cursor."""
    work = cast("queue.Backend", default_task_backend).work
    return [Child(_sweep), *(Child(partial(work, lane)) for lane in queue.lanes())]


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
