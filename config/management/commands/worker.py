import argparse
import logging
import os
import signal
import time
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.db import DatabaseError, close_old_connections, connections
from django_q.cluster import Cluster

from vault.work import sweep

SWEEP_SECONDS = 10

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Runs background work alone."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--parent", type=int, help=argparse.SUPPRESS)

    def handle(self, *args: Any, parent: int | None, **options: Any) -> None:
        sweep.wake_all_behind()
        connections.close_all()
        cluster = Cluster()
        cluster.start()
        next_sweep = time.monotonic() + SWEEP_SECONDS
        while cluster.sentinel.is_alive():
            if parent and os.getppid() != parent:
                os.killpg(os.getpid(), signal.SIGKILL)  # `serve` was killed, and its successor starts its own worker
            if time.monotonic() > next_sweep:
                next_sweep = time.monotonic() + SWEEP_SECONDS
                _sweep()
            time.sleep(0.2)


def _sweep() -> None:
    close_old_connections()
    for chore in (sweep.wake_overdue, *sweep.chores):
        try:
            chore()
        except DatabaseError as error:
            logger.warning("The sweep could not reach the database: %s", error)
        except Exception:
            logger.exception("%s failed", chore.__name__)
