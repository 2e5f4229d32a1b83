"""Keeps the web server, the workers and the embedded PostgreSQL running.

All but the last are forked from one process that does nothing else, so they share its code and its embedding model.
They do not outlive it, and each takes its own children with it.
"""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess

from django.core.exceptions import ImproperlyConfigured
from django.db import connections

from config.postgres import server
from config.presence import presence

logger = logging.getLogger(__name__)
_stopping = threading.Event()


class Child:
    def __init__(self, target: Callable[[], None], grace_seconds: float = 0) -> None:
        self._target, self._grace_seconds = target, grace_seconds
        self._process: BaseProcess | None = None

    def keep_running(self) -> None:
        if self._process and self._process.is_alive():
            return
        self.stop()
        self._process = multiprocessing.get_context("fork").Process(target=self._run)
        self._process.start()

    def stop(self) -> None:
        if not self._process or not self._process.pid:
            return
        if self._grace_seconds:
            self._process.terminate()
            self._process.join(self._grace_seconds)
        self._process.kill()
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.join()

    def _run(self) -> None:
        os.setsid()
        threading.Thread(target=_follow_parent, daemon=True).start()
        self._target()


def exit_on_signals() -> None:
    """Leaving by exception lets everything that was started stop too."""
    for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(stop, _exit)


def _exit(*_: object) -> None:
    _stopping.set()  # Python drops an exception that a signal raises in a finaliser
    sys.exit(0)


def supervise(children: list[Child]) -> None:
    """Returns only when the command has to start afresh, for a restore."""
    connections.close_all()
    gc.freeze()  # or each child's collector would write to the shared memory, and so copy it
    try:
        while not presence.must_restart():
            if _stopping.is_set():
                sys.exit(0)
            for child in children:
                child.keep_running()
            time.sleep(0.5)
            try:
                server.revive()
            except ImproperlyConfigured as error:
                logger.error("%s", error)
        logger.warning("Starting afresh once the backup has been restored.")
    finally:
        for child in children:
            child.stop()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.killpg(0, signal.SIGKILL)
