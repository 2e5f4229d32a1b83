"""Times the routes, pages and MCP tool of mappings, markers and public starfields, in vaults of invented notes.

uv run python -m benchmarks.mappings [--sizes 100 20000]

Every note links to the one before it, and holds words that give points. The embedding model is off.
"""

import argparse
import tempfile
import time
from collections import defaultdict
from itertools import batched
from pathlib import Path

import httpx2

from benchmarks.features import Notes, ms, over_mcp
from tests.live.server import Server

REPEATS = 15
CUES = ["garden", "harbour", "dream", "winter", "letter", "friend", "plan", "quiet"]


def fill(owner, size):
    notes = Notes()
    for numbers in batched(range(size), 1000, strict=False):
        texts = {n: f"{' '.join(notes.random.sample(CUES, 2))} {notes.text(20)} [[Note {n - 1}]]" for n in numbers}
        owner.call("memories/batch", memories=[{"title": f"Note {n}", "content": text} for n, text in texts.items()])
    owner.settle(600)
    for each in owner.get("mappings").json()["results"]:
        questions = owner.get(f"mappings/{each['key']}").json()["questions"]
        owner.call(f"mappings/{each['key']}/result", answers=["a"] * len(questions))
    return (
        owner.put("public-starfield", json={"name": f"{size} notes"}).raise_for_status().json()["starfield"]["address"]
    )


def measure(server, size):
    email = f"size{size}@example.org"
    owner = server.account(email)
    address, answers = fill(owner, size), ["a"] * 5
    reads = {f"GET V/{path}": (owner, path) for path in ("mappings", "mappings/pet", "markers")}
    with server.browser(email) as browser, httpx2.Client(base_url=server.url) as visitor:
        pages = ("mappings/", "mappings/pet/", "mappings/pet/take/", "mappings/markers/", "settings/public/")
        reads |= {f"page {path}": (browser, f"/vaults/{owner.vault}/{path}") for path in pages}
        reads["public page"] = visitor, f"/starfields/{address}/"
        reads["public directory"] = visitor, "/starfields/"
        reads["GET /api/v1/starfields/{address}"] = visitor, f"/api/v1/starfields/{address}"
        for name, (client, path) in reads.items():
            yield name, ms(lambda client=client, path=path: client.get(path).raise_for_status(), REPEATS)
    yield "POST V/mappings/pet/result", ms(lambda: owner.call("mappings/pet/result", answers=answers), REPEATS)
    yield from over_mcp(owner.agent(), {"take_mapping": lambda: {"mapping": "pet", "answers": answers}})
    start = time.perf_counter()
    owner.call("memories", content="One more")
    while owner.get("public-starfield").json()["starfield"]["count"] == size:
        time.sleep(0.005)
    yield "from a write to the public count", 1000 * (time.perf_counter() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 20_000], help="memories, at least 13")
    sizes, figures = parser.parse_args().sizes, defaultdict(list)
    settings = {"STARKEEP_EMBEDDING_MODEL": "off", "STARKEEP_RATE_LIMIT": "off"}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), **settings) as server:
        for size in sizes:
            for name, figure in measure(server, size):
                figures[name].append(f"{figure:,.0f}")
    print(f"| ms | {' | '.join(f'{size:,}' for size in sizes)} |\n|---|{'--:|' * len(sizes)}")
    for name, row in figures.items():
        print(f"| {name} | {' | '.join(row)} |")


if __name__ == "__main__":
    main()
