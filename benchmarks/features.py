"""Times start-up, and each feature through each interface, in a small vault and a large one of invented notes.

uv run python -m benchmarks.features [--sizes 100 10000]
"""

import argparse
import asyncio
import tempfile
import time
from collections import defaultdict
from itertools import accumulate, count
from pathlib import Path
from random import Random
from statistics import median

from tests.live.mcp_client import connected
from tests.live.server import Server

REPEATS = 15


class Notes:
    """Made-up words, as unevenly frequent as real ones."""

    def __init__(self):
        self.random = random = Random(0)
        syllables = [c + v for c in "bdfgklmnprstv" for v in "aeiou"]
        self.words = ["".join(random.choices(syllables, k=random.randint(1, 3))) for _ in range(20_000)]
        self.weights = list(accumulate(1 / (rank + 10) for rank in range(len(self.words))))

    def text(self, words):
        return " ".join(self.random.choices(self.words, cum_weights=self.weights, k=words))

    def write(self, folder, size):
        folder.mkdir()
        for n in range(size):
            links = " ".join(f"[[Note {self.random.randrange(size)}]]" for _ in range(3))
            (folder / f"Note {n}.md").write_text(f"---\ntags: [t{n % 20}]\n---\n{self.text(60)}.\n\n{links}\n")


def ms(action, repeats=REPEATS):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = action()
        times.append(1000 * (time.perf_counter() - start))
        assert not getattr(result, "is_error", False), result
    return median(times)


def over_mcp(agent, calls):
    async def run():
        async with connected(f"{agent.server.url}/mcp", agent.token) as client:
            for tool, arguments in calls.items():
                times = []
                for _ in range(REPEATS):
                    start = time.perf_counter()
                    assert not (await client.call_tool(tool, arguments())).is_error
                    times.append(1000 * (time.perf_counter() - start))
                yield f"MCP {tool}", median(times)

    async def collect():
        return [pair async for pair in run()]

    return asyncio.run(collect())


def measure(server, size):
    notes, folder, email, serial = Notes(), server.folder / f"notes{size}", f"size{size}@example.org", count()
    notes.write(folder, size)
    owner = server.account(email)
    yield "command: import", ms(lambda: server.command("import", folder, "--vault", owner.vault), 1)
    owner.settle(3600)
    yield "command: import again", ms(lambda: server.command("import", folder, "--vault", owner.vault), 1)

    memory = owner.get("memories?limit=1").json()["results"][0]

    def claim():
        evidence = [{"memory": memory["id"], "quote": memory["content"][:40]}]
        return {
            "kind": "fact",
            "subject": f"s{next(serial)}",
            "attribute": "a",
            "statement": notes.text(8),
            "evidence": evidence,
        }

    def ratify():
        return owner.call(f"proposals/{waiting.pop()}/ratify")

    waiting = []
    yield "REST propose", ms(lambda: waiting.append(owner.call("proposals", **claim())["id"]), size)
    yield "REST ratify", ms(ratify, size - 30)
    owner.settle(3600)
    record = owner.get("canon?limit=1").json()["results"][0]["id"]
    yield "REST recall, with canon", ms(lambda: owner.call("recall", query=notes.text(5)))
    reads = {
        "vault": owner.home,
        "memories": "memories",
        "one memory": f"memories/{memory['id']}",
        "why": f"canon/{record}/why",
    }
    for name, path in (reads | {name: name for name in ("canon", "proposals", "events", "graph")}).items():
        yield f"REST read {name}", ms(lambda path=path: owner.get(path))

    home, console = f"/vaults/{owner.vault}/", f"/admin/{owner.vault}/"
    pages = {
        "list": f"{home}memories/",
        "search": f"{home}memories/?query={notes.text(5)}",
        "memory": f"{home}memories/{memory['id']}/",
        "canon": f"{home}canon/",
        "why": f"{home}canon/{record}/",
        "console queue": console,
        "console proposal": f"{console}proposals/{waiting[0]}/",
    }
    with server.browser(email) as browser:
        for name, path in pages.items():
            yield f"page: {name}", ms(lambda path=path: browser.get(path))

    reads = {"console queue": console, "why": f"{owner.home}/canon/{record}/why", "canon": f"{owner.home}/canon"}
    script = f"from benchmarks.queries import count; count({email!r}, {owner.token!r}, {list(reads.values())})"
    counts = server.command("shell", "--verbosity=0", "--command", script).stdout.split()
    yield from ((f"{name}: number of queries", int(number)) for name, number in zip(reads, counts, strict=True))

    yield from over_mcp(
        owner.agent(),
        {
            "recall": lambda: {"query": notes.text(5)},
            "list_memories": dict,
            "why": lambda: {"id": record},
            "propose_claim": claim,
            "create_memory": lambda: {"content": notes.text(30)},
        },
    )
    said = {"kind": "conversation_preference", "speaker": "Ines", "thread": "t"}
    yield "REST intake", ms(lambda: owner.call("intake", statement=notes.text(8), attribute=f"a{next(serial)}", **said))
    yield "REST create", ms(lambda: owner.call("memories", content=notes.text(30)))
    yield "REST edit", ms(lambda: owner.patch(f"memories/{memory['id']}", json={"content": notes.text(60)}))
    yield (
        "REST batch of 1,000",
        ms(lambda: owner.call("memories/batch", memories=[{"content": notes.text(30)} for _ in range(1000)]), 1),
    )
    owner.settle(3600)
    yield "command: reindex", ms(lambda: server.command("reindex", "--vault", owner.vault), 1)
    yield "command: verify", ms(lambda: server.command("verify", "--vault", owner.vault), 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 10_000], help="notes, and as many proposals")
    sizes, figures = parser.parse_args().sizes, defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), PYTHONPATH=str(Path(__file__).parents[1]))
        print(f"Start on a new data folder: {ms(server.start, 1):.0f} ms")
        server.stop()
        print(f"Second start: {ms(server.start, 1):.0f} ms")
        try:
            for size in sizes:
                for name, taken in measure(server, size):
                    figures[name].append(taken)
        finally:
            server.stop()
    print(f"| ms | {' | '.join(f'{size:,}' for size in sizes)} |\n|---|{'---|' * len(sizes)}")
    for name, row in figures.items():
        print(f"| {name} | {' | '.join(f'{taken:,.0f}' for taken in row)} |")


if __name__ == "__main__":
    main()
