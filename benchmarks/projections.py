"""Times each projection, the wiki and `get_context` beside recall, on a real server, in vaults of invented canon.

uv run python -m benchmarks.projections [--sizes 100 10000]
"""

import argparse
import asyncio
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.features import Notes, ms
from tests.live.mcp_client import connected
from tests.live.server import Server

ROUNDS = 40
CLAIMS_PER_SUBJECT, ATTRIBUTES = 10, 100
KINDS = {"fact": 50, "preference": 20, "procedure": 10, "goal": 5, "belief": 5, "constraint": 6, "value": 2}
KINDS["identity_trait"] = 2
PROJECTS = [None, None, "north", "south"]


def subjects(size):
    notes = Notes()
    random = notes.random
    for number in range(size // CLAIMS_PER_SUBJECT):
        claims = [
            {
                "kind": random.choices(list(KINDS), KINDS.values())[0],
                "attribute": f"attribute {attribute}",
                "statement": notes.text(12),
                "project": random.choice(PROJECTS),
            }
            for attribute in [0, *random.sample(range(1, ATTRIBUTES), CLAIMS_PER_SUBJECT - 1)]
        ]
        yield f"Subject {number}", claims


def over_mcp(agent, calls):
    """In turn, so that each meets the same load."""

    async def run():
        times = defaultdict(list)
        async with connected(f"{agent.server.url}/mcp", agent.token) as client:
            for _ in range(ROUNDS):
                for name, (tool, arguments) in calls.items():
                    start = time.perf_counter()
                    assert not (await client.call_tool(tool, arguments())).is_error
                    times[name].append(1000 * (time.perf_counter() - start))
        return {name: median(taken) for name, taken in times.items()}

    return asyncio.run(run())


def measure(server, size):
    email, notes = f"size{size}@example.org", Notes()
    owner = server.account(email)
    script = f"import benchmarks.canon as c, benchmarks.projections as p; c.fill({owner.vault!r}, p.subjects({size}))"
    server.command("shell", "--verbosity=0", "--command", script)
    owner.put("blocks/plan", json={"content": notes.text(60)}).raise_for_status()
    owner.call("memories/batch", memories=[{"content": notes.text(30), "pinned": True} for _ in range(5)])
    owner.settle(3600)
    yield "command: verify", ms(lambda: server.command("verify", "--vault", owner.vault), 1)

    for scope in ({}, {"project": "north"}):
        where = ", in a project" * bool(scope)
        calls = {
            "recall": ("recall", lambda scope=scope: {"query": notes.text(5), **scope}),
            "get_context": ("get_context", lambda scope=scope: scope),
        }
        times = over_mcp(owner.agent(), calls)
        yield from ((f"MCP {name}{where}", taken) for name, taken in times.items())
        yield f"get_context, as % of recall{where}", 100 * times["get_context"] / times["recall"]

    def get(client, path, repeats):
        return ms(lambda: client.get(path).raise_for_status(), repeats)

    yield "REST recall", ms(lambda: owner.call("recall", query=notes.text(5)))
    for target in ("context", "agents-md", "openclaw", "hermes"):
        yield f"REST {target}", get(owner, f"projections/{target}", 15)
    yield "REST wiki", get(owner, "projections/wiki", 3)
    pages = {
        "download": "download/",
        "index": "",
        "an entity": "entities/Subject 1.md",
        "the largest topic": "topics/attribute 0.md",
        "log": "log.md",
        "health": "health/",
    }
    with server.browser(email) as browser:
        for name, path in pages.items():
            yield f"wiki: {name}", get(browser, f"/vaults/{owner.vault}/wiki/{path}", 3)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 10_000], help="canon records")
    sizes, figures = parser.parse_args().sizes, defaultdict(list)
    environment = {"PYTHONPATH": str(Path(__file__).parents[1]), "STARKEEP_RATE_LIMIT": "off"}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), **environment) as server:
        for size in sizes:
            for name, taken in measure(server, size):
                figures[name].append(taken)
    print(f"| ms | {' | '.join(f'{size:,}' for size in sizes)} |\n|---|{'---|' * len(sizes)}")
    for name, row in figures.items():
        print(f"| {name} | {' | '.join(f'{taken:,.0f}' for taken in row)} |")


if __name__ == "__main__":
    main()
