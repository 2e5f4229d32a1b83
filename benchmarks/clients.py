"""Times recall through each SDK and through MCP, beside plain REST from the same runtime.

uv run python -m benchmarks.clients [--sizes 100 10000] [--queries 300]

Every way asks each query in turn, in a shuffled order, so that all meet the same machine. Each keeps its connection
open, and parses the reply. The exit status is 1 if the median of any is more than 20% above that of its plain twin.
"""

import argparse
import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from inspect import isawaitable
from pathlib import Path
from statistics import median

import httpx
import httpx2
from starkeep_client import AsyncStarkeep, Starkeep

from benchmarks.features import Notes
from tests.clients.installing import install_typescript
from tests.live.mcp_client import connected
from tests.live.server import Server

WARM_UP, ALLOWED = 30, 0.2
TWINS = {
    "Python SDK": "REST, httpx",
    "Python SDK, async": "REST, httpx, async",
    "TypeScript SDK": "REST, fetch",
    "MCP, by plain HTTP": "REST, httpx",
    "MCP, official client": "REST, httpx2, async",
}
MCP_VERSION = "2025-11-25"


def timed(ask, memories=lambda reply: reply.json()["memories"]):
    async def way(query):
        start = time.perf_counter()
        reply = ask({"query": query})
        found = memories(await reply if isawaitable(reply) else reply)
        return 1000 * (time.perf_counter() - start), len(found)

    return way


def in_node(process, name):
    async def way(query):
        print(json.dumps([name, query]), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    return way


async def ways(stack, agent):
    url, token, folder = agent.server.url, agent.token, agent.server.folder
    recall, headers = f"{agent.home}/recall", {"Authorization": f"Bearer {token}"}
    plain = stack.enter_context(httpx.Client(headers=headers))
    plain_async = await stack.enter_async_context(httpx.AsyncClient(headers=headers))
    plain_async2 = await stack.enter_async_context(httpx2.AsyncClient(headers=headers))
    sdk = stack.enter_context(Starkeep(url, token)).vault(agent.vault)
    sdk_async = (await stack.enter_async_context(AsyncStarkeep(url, token))).vault(agent.vault)
    mcp = await stack.enter_async_context(connected(f"{url}/mcp", token))
    command = ["node", shutil.copy(Path(__file__).with_suffix(".js"), folder), url, token, agent.vault]
    node = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))

    def call_tool(given):
        call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "recall", "arguments": given}}
        accept = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": MCP_VERSION}
        return plain.post(f"{url}/mcp", json=call, headers=accept)

    return {
        "REST, httpx": timed(lambda given: plain.post(recall, json=given)),
        "REST, httpx, async": timed(lambda given: plain_async.post(recall, json=given)),
        "REST, httpx2, async": timed(lambda given: plain_async2.post(recall, json=given)),
        "REST, fetch": in_node(node, "fetch"),
        "Python SDK": timed(lambda given: sdk.recall(**given), lambda reply: reply["memories"]),
        "Python SDK, async": timed(lambda given: sdk_async.recall(**given), lambda reply: reply["memories"]),
        "TypeScript SDK": in_node(node, "sdk"),
        "MCP, by plain HTTP": timed(call_tool, lambda reply: reply.json()["result"]["structuredContent"]["memories"]),
        "MCP, official client": timed(
            lambda given: mcp.call_tool("recall", given), lambda reply: reply.structured_content["memories"]
        ),
    }


async def measure(agent, notes, queries):
    times = defaultdict(list)
    async with AsyncExitStack() as stack:
        each = list((await ways(stack, agent)).items())
        for n in range(WARM_UP + queries):
            query, counts = notes.text(6), {}
            for name, way in notes.random.sample(each, len(each)):
                ms, counts[name] = await way(query)
                times[name] += [ms] * (n >= WARM_UP)
            assert len(set(counts.values())) == 1, f"The ways found different numbers of memories: {counts}"
    return {name: median(each) for name, each in times.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 10_000])
    parser.add_argument("--queries", type=int, default=300)
    options, worst = parser.parse_args(), 0
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        with Server(Path(name), STARKEEP_RATE_LIMIT="off") as server:
            install_typescript(server.folder)
            account = server.account("owner@example.org")
            print("| memories | way | median ms | beside | median ms | added |\n|---|---|---|---|---|---|")
            for size in options.sizes:
                notes, owner = Notes(), account.new_vault()
                for start in range(0, size, 1000):
                    batch = [{"content": notes.text(60)} for _ in range(min(1000, size - start))]
                    owner.call("memories/batch", memories=batch)
                owner.settle(3600)
                ms = asyncio.run(measure(owner.agent(), notes, options.queries))
                for way, twin in TWINS.items():
                    worst = max(worst, added := ms[way] / ms[twin] - 1)
                    print(f"| {size:,} | {way} | {ms[way]:.2f} | {twin} | {ms[twin]:.2f} | {added:+.0%} |", flush=True)
    sys.exit(int(worst > ALLOWED))


if __name__ == "__main__":
    main()
