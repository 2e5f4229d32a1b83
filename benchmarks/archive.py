"""Times export and restore on a real server, and samples the web process's memory.

uv run python -m benchmarks.archive [--sizes 10000 100000]
"""

import argparse
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from itertools import batched
from pathlib import Path

import psutil

from benchmarks.features import Notes
from tests.live.server import Server

WORDS = 340  # about 2 kB


def cpu_seconds(server):
    total = 0
    for process in server.processes():
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # with that of children that have ended
    return total


@contextmanager
def measured(server, what, size):
    [web] = [p for p in server.processes() if any(c.status == "LISTEN" for c in p.net_connections("tcp"))]
    peak, done = 0, threading.Event()

    def sample():
        nonlocal peak
        while not done.wait(0.02):
            peak = max(peak, web.memory_info().rss)

    start, cpu = time.perf_counter(), cpu_seconds(server)
    threading.Thread(target=sample, daemon=True).start()
    yield
    done.set()
    wall, cpu = time.perf_counter() - start, cpu_seconds(server) - cpu
    print(f"| {size:,} | {what} | {wall:.1f} | {cpu:.1f} | {peak / 2**20:.0f} |", flush=True)


def fill(owner, size):
    notes = Notes()
    for numbers in batched(range(size), 1000, strict=False):
        links = (" ".join(f"[[Note {notes.random.randrange(size)}]]" for _ in range(3)) for _ in numbers)
        memories = [
            {"title": f"Note {n}", "content": f"{notes.text(WORDS)}.\n\n{linked}", "tags": [f"t{n % 20}"]}
            for n, linked in zip(numbers, links, strict=True)
        ]
        owner.call("memories/batch", memories=memories)
    owner.settle(3600)


def measure(folder, size):
    # Embedding follows a restore in the background, and is no part of it.
    server, archive = Server(folder, STARKEEP_EMBEDDING_MODEL="off", STARKEEP_RATE_LIMIT="off"), folder / "vault.zip"
    with server:
        owner = server.account("benchmark@example.org")
        fill(owner, size)
    with server:  # a fresh process, whose memory owes nothing to the filling
        owner = server.client(owner.token, owner.vault)
        with measured(server, "export", size), owner.stream("GET", "export") as reply, archive.open("wb") as out:
            out.writelines(reply.raise_for_status().iter_bytes())
        with measured(server, f"restore {archive.stat().st_size / 2**20:.0f} MB", size), archive.open("rb") as file:
            reply = owner.post(f"{server.url}/api/v1/vaults/restore", files={"file": file}, timeout=None)
        assert reply.json().get("memory_count") == size, reply.text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000])
    print("| notes | step | seconds | CPU seconds, with PostgreSQL | peak MB |\n|---|---|---|---|---|")
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), size)


if __name__ == "__main__":
    main()
