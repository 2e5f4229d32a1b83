"""Times one vault's single write, until its background work is done, while other vaults import. On both queues.

uv run python -m benchmarks.fairness [--sizes 50000] [--imports 1 3] [--seconds 40]
"""

import argparse
import io
import tempfile
import time
import zipfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.features import Notes
from benchmarks.recall import memory_mb
from tests.live.redis_server import Redis
from tests.live.server import Server


def archive(size):
    notes, data = Notes(), io.BytesIO()
    with zipfile.ZipFile(data, "w") as files:
        for n in range(size):
            files.writestr(f"Note {n}.md", f"{notes.text(60)}.\n\n[[Note {notes.random.randrange(size)}]]\n")
    return data.getvalue()


def write(vault, notes):
    start = time.perf_counter()
    vault.call("memories", content=notes.text(30))
    vault.settle(600)
    return time.perf_counter() - start


def measure(server, data, imports, seconds):
    owner, notes = server.account("owner@example.org"), Notes()
    alone = median(write(owner, notes) for _ in range(9))
    idle = memory_mb(server)
    vaults = [owner.new_vault() for _ in range(imports)]
    for vault in vaults:
        vault.post("imports", files={"file": ("notes.zip", data)}).raise_for_status()
    times, deadline = [], time.monotonic() + seconds
    while not times or time.monotonic() < deadline:
        spent = write(owner, notes)
        states = [vault.get(vault.home).json() for vault in vaults]
        if times and not all(state["pending"] for state in states):
            break
        times.append(spent)
        time.sleep(notes.random.uniform(0, 0.4))
    stored = sum(state["memory_count"] for state in states)
    return f"{idle:.0f} | {alone:.2f} | {stored} | {len(times)} | {median(times):.2f} | {max(times):.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[50_000], help="notes in each import")
    parser.add_argument("--imports", type=int, nargs="+", default=[1, 3], help="vaults that import at once")
    parser.add_argument("--seconds", type=int, default=40, help="how long to go on writing, at most")
    options = parser.parse_args()
    print("| queue | imports | idle MB (PSS) | write alone, s | imported by the end | writes | median, s | worst, s |")
    print("|---" * 8 + "|")
    for size in options.sizes:
        data = archive(size)
        for queue in ("django-q2", "Celery"):
            for imports in options.imports:
                with ExitStack() as stack:
                    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                    url = stack.enter_context(Redis(folder)).url if queue == "Celery" else ""
                    server = stack.enter_context(Server(folder, REDIS_URL=url, STARKEEP_RATE_LIMIT="off"))
                    figures = measure(server, data, imports, options.seconds)
                print(f"| {queue} | {imports} × {size} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
