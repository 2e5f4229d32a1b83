"""Keeps a worker, and the embedded PostgreSQL, running beside the web server."""

import logging
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.core.exceptions import ImproperlyConfigured

from config.postgres import server

GRACE_SECONDS = 3

logger = logging.getLogger(__name__)


@contextmanager
def supervised_worker(url: str) -> Iterator[None]:
    """`url` is for the links in e-mail that the worker sends."""
    stopping = threading.Event()
    thread = threading.Thread(target=_supervise, args=[stopping, url])
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _supervise(stopping: threading.Event, url: str) -> None:
    command = [sys.executable, "-P", "-m", "config", "worker", "--parent", str(os.getpid())]
    environment = {name: value for name, value in os.environ.items() if name != "DATABASE_OWNER_URL"}
    environment["STARKEEP_URL"] = url
    while not stopping.is_set():
        worker = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, process_group=0)
        while worker.poll() is None and not stopping.wait(0.5):
            try:
                server.revive()
            except ImproperlyConfigured as error:
                logger.error("%s", error)
        worker.terminate()
        with suppress(subprocess.TimeoutExpired):
            worker.wait(GRACE_SECONDS)
        # Cutting work short loses nothing: it starts again from its cursor.
        with suppress(ProcessLookupError):
            os.killpg(worker.pid, signal.SIGKILL)
        worker.wait()
        stopping.wait(2)
