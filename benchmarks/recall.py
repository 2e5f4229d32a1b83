"""Recall's quality and speed on a real server, beside mem0 where it is installed.

    make bench DATA=cases.json [ARGS=--large] [MEM0_PYTHON=/path/to/python]

`benchmarks/cases.py` describes the file.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from itertools import batched, count, islice
from pathlib import Path
from statistics import mean, median

import psycopg

from benchmarks import cases as data
from config.postgres.server import OWNER, Cluster
from tests.live.mcp_client import connected
from tests.live.server import Server

WRITES = 40
LARGE = 100_000


def timed(action, *arguments, **options):
    start = time.perf_counter()
    result = action(*arguments, **options)
    return 1000 * (time.perf_counter() - start), result


def fill(vault, memories):
    for batch in batched(memories, 1000, strict=False):
        vault.call("memories/batch", memories=batch)
    vault.settle(3600)


def found(vault, query, **options):
    return [memory["external_id"] for memory in vault.call("recall", query=query, **options)["memories"]]


def quality(vault, questions):
    return [data.recall_of(found(vault, question["query"]), question["evidence"]) for question in questions]


def over_rest(vault, questions, **options):
    return median(timed(found, vault, question["query"], **options)[0] for question in questions)


def over_mcp(vault, questions):
    async def ask():
        async with connected(f"{vault.server.url}/mcp", vault.agent().token) as client:
            times = []
            for question in questions:
                start = time.perf_counter()
                result = await client.call_tool("recall", {"query": question["query"]})
                times.append(1000 * (time.perf_counter() - start))
                assert not result.is_error
            return median(times)

    return asyncio.run(ask())


def one_write(vault, memory):
    taken, _ = timed(vault.call, "memories", **memory)
    assert memory["external_id"] in found(vault, memory["content"], limit=100)
    return taken


def filler(cases):
    """The file's memories without end. Each copy has threads and ids of its own."""
    for copy in count():
        for case in cases:
            prefix = f"{copy} {case['name']} "
            for memory in case["memories"]:
                yield memory | {name: prefix + memory[name] for name in ("external_id", "thread") if memory.get(name)}


def mem0(case):
    python = os.environ.get("MEM0_PYTHON") or (find_spec("mem0") and sys.executable)
    if not python:
        return {}
    job = json.dumps({"memories": case["memories"], "questions": case["questions"], "writes": WRITES})
    command = [python, "-P", Path(__file__).with_name("mem0_peer.py")]
    result = subprocess.run(command, input=job, capture_output=True, text=True)
    if result.returncode:
        sys.exit(result.stderr)
    return json.loads(result.stdout.splitlines()[-1])


def index_bytes(server):
    with psycopg.connect(Cluster((server.folder / "data").resolve()).url(OWNER)) as connection:
        sizes = " + ".join(f"pg_total_relation_size('vault_{name}')" for name in ("passage", "posting", "embedding"))
        return connection.execute(f"SELECT ({sizes}) / count(*) FROM vault_memory").fetchone()[0]


def row(name, ours, theirs=None, *, digits=1, more_is_better=False):
    ratio = "" if theirs is None else f"{ours / theirs if more_is_better else theirs / ours:.1f}×"
    print(f"| {name} | {ours:.{digits}f} | {'' if theirs is None else f'{theirs:.{digits}f}'} | {ratio} |", flush=True)


def run(server, cases, large):
    case = max(cases, key=lambda each: len(each["memories"]))
    memories, questions = case["memories"], case["questions"]
    account = server.account("benchmark@example.org")
    for _ in range(4):  # so that each worker has loaded the model
        fill(account.new_vault(), memories[:1])
    peer = mem0(case)

    print(f"| {case['name']}: {len(memories)} memories | Starkeep | mem0, no LLM | advantage |\n|---|---|---|---|")
    vault = account.new_vault()
    bulk = (len(memories) - WRITES) / timed(fill, vault, memories[:-WRITES])[0] * 1000
    write = median(one_write(vault, memory) for memory in memories[-WRITES:])
    vault.settle()
    recalls = quality(vault, questions)
    row("recall@10", mean(recalls), peer.get("recall"), digits=3, more_is_better=True)
    row("recall over REST, p50 ms", over_rest(vault, questions), peer.get("search_ms"))
    row("recall over MCP, p50 ms", over_mcp(vault, questions), peer.get("search_ms"))
    row("one write, p50 ms", write, peer.get("write_ms"))
    row("bulk load until fully indexed, a second", bulk, peer.get("bulk_per_second"), digits=0, more_is_better=True)

    for other in (each for each in cases if each is not case):
        fill(own := account.new_vault(), other["memories"])
        recalls += quality(own, other["questions"])
    row(f"recall@10 over all {len(cases)} cases", mean(recalls), digits=3)
    row("index, bytes a memory", index_bytes(server), digits=0)
    row("memory of all processes (PSS), MB", memory_mb(server), digits=0)

    more, size = filler(cases), len(memories)
    for target in [10 * size, LARGE] if large else [10 * size]:
        fill(vault, islice(more, target - size))
        size = target
        row(f"recall at {size} memories, p50 ms", over_rest(vault, questions), peer.get("search_ms"))
    after_write = []
    for question, memory in zip(questions[:WRITES], more, strict=False):
        vault.call("memories", **memory)
        after_write.append(timed(found, vault, question["query"])[0])
    row("… straight after a write", median(after_write))
    row("… with a filter that matches all", over_rest(vault, questions[:WRITES], since="1900-01-01"))
    row("… memory of all processes (PSS), MB", memory_mb(server), digits=0)


def memory_mb(server):
    return sum(process.memory_full_info().pss for process in server.processes()) / 2**20


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data")
    parser.add_argument("--large", action="store_true", help=f"also grow a vault to {LARGE} memories")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        run(server, data.load(options.data), options.large)


if __name__ == "__main__":
    main()
