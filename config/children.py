"""Forked processes that do not outlive their parent, and take their own children with them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess


class Child:
    def __init__(self, target: Callable[[], None]) -> None:
        self._target = target
        self._process: BaseProcess | None = None

    def keep_running(self) -> None:
        if self._process and self._process.is_alive():
            return
        self.kill()
        self._process = multiprocessing.get_context("fork").Process(target=self._run)
        self._process.start()

    def kill(self) -> None:
        if self._process and self._process.pid:
            self._process.kill()
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.join()

    def _run(self) -> None:
        os.setsid()
        threading.Thread(target=_follow_parent, daemon=True).start()
        self._target()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.killpg(0, signal.SIGKILL)
