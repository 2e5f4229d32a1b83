"""Times an import by command, then its export and restore on a real server, and notes each one's peak memory.

uv run python -m benchmarks.archive [--sizes 10000 100000]
"""

import argparse
import json
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil

from benchmarks.features import Notes
from benchmarks.importing import by_command, write_notes
from tests.live.server import Server


def cpu_seconds(server):
    total = 0
    for process in server.processes():
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # with that of children that have ended
    return total


@contextmanager
def measured(server, web, what, size):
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
    print(f"| {size:,} | {what} | {wall:.1f} | {peak / 2**20:.0f} | {cpu:.1f} s of CPU, with PostgreSQL |", flush=True)


def measure(folder, size):
    # Embedding follows in the background, and is no part of any of these.
    server, archive = Server(folder, STARKEEP_EMBEDDING_MODEL="off", STARKEEP_RATE_LIMIT="off"), folder / "vault.zip"
    made = json.loads(server.command("createaccount", "benchmark@example.org").stdout)
    write_notes(Notes(), folder / "notes", size)
    by_command(server, f"{size:,} | import", SimpleNamespace(**made), folder / "notes")
    with server:
        owner = server.client(made["token"], made["vault"])
        owner.get(owner.home).raise_for_status()  # the web process is the one that now has a connection open
        children = psutil.Process(server.process.pid).children(recursive=True)
        [web] = [p for p in children if any(c.status == "ESTABLISHED" for c in p.net_connections("tcp"))]
        for worker in set(children) - {web}:
            worker.suspend()  # or linking the imported notes would be timed too
        with measured(server, web, "export", size), owner.stream("GET", "export") as reply, archive.open("wb") as out:
            out.writelines(reply.raise_for_status().iter_bytes())
        with (
            measured(server, web, f"restore {archive.stat().st_size / 2**20:.0f} MB", size),
            archive.open("rb") as file,
        ):
            reply = owner.post(f"{server.url}/api/v1/vaults/restore", files={"file": file}, timeout=None)
        assert reply.json().get("memory_count") == size, reply.text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000])
    print("| notes | step | seconds | peak MB | |\n|---|---|---|---|---|")
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), size)


if __name__ == "__main__":
    main()
