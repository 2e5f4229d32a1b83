"""`starkeep worker` with short leases, and consumers that do what a memory's text says.

python -m tests.live.rigged_worker FOLDER TIME_LIMIT
"""

import os
import signal
import sys
import time
from datetime import timedelta
from pathlib import Path

import django

if __name__ == "__main__":
    django.setup()

from django.core.management import call_command

from config.management.commands import worker
from vault.db.scope import scope
from vault.memories.models import Memory
from vault.work import queue, steps, tasks
from vault.work.consumers import Consumer, Result, consumers
from vault.work.models import SetAside

DONE = "done"


class Obedient(Consumer):
    """A folder has a file for each memory that it began. What it stores commits with its cursor, or not at all."""

    actions, batch = ("memory.created",), 10

    def __init__(self, name, folder):
        self.name, self.remote, self.folder = name, name == queue.REMOTE, folder

    def prepare(self, vault_id, events):
        with scope(vault_id):
            memories = list(Memory.objects.filter(uuid__in=[event.object for event in events]).order_by("pk"))
        for memory in memories:
            with (self.folder / f"{self.name}-{memory.uuid}").open("a") as began:
                print(os.getpid(), file=began)
            while memory.title == f"{self.name} hangs" and (self.folder / "hold").exists():
                time.sleep(0.02)
            if memory.title == f"{self.name} dies":
                os.kill(os.getpid(), signal.SIGKILL)

        def store():
            # Any private table would do, and this one takes a row twice.
            SetAside.objects.bulk_create(
                SetAside(vault_id=vault_id, consumer=f"{DONE} {self.name}", seq=-event.seq) for event in events
            )

        return Result(events[-1].seq, store)


def rigged(folder):
    return [Obedient(queue.LOCAL, folder), Obedient(queue.REMOTE, folder)]


if __name__ == "__main__":
    consumers[:] = rigged(Path(sys.argv[1]))
    tasks.LEASE = steps.LEASE = timedelta(seconds=0.5)
    worker.SWEEP_SECONDS = 0.2
    queue.TIME_LIMIT = int(sys.argv[2])
    queue.WORKERS = dict.fromkeys(queue.WORKERS, 2)
    call_command("worker")
