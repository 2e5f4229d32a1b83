"""Times each route and page of the Atlas, on an invented folder and on a vault of invented notes.

uv run python -m benchmarks.atlas [--files 2000] [--sizes 100000]

The folder has as many files as one request may read, and nearly as many bytes. The embedding model is off.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from itertools import batched
from pathlib import Path

import httpx2

from benchmarks.features import Notes, ms
from tests.live.atlas_server import atlas_of
from tests.live.server import Server

REPEATS = 5


def make_folder(root, files):
    """Topics that all link to the first, each with a row of history, and the dialogue."""
    notes, topics = Notes(), root / "memory/knowledge"
    topics.mkdir(parents=True)
    with (root / "memory/knowledge_history.jsonl").open("w") as history:
        for n in range(files - 2):
            (topics / f"t{n}.md").write_text(
                f"# Topic {n}\n\n{notes.text(900)[:2800]}\n\nSee [[t0]] and [[t{n + 1}]].\n"
            )
            row = {"ts": "2031-03-09T14:30:00Z", "task_id": f"task{n // 3}", "topic": f"t{n}"}
            print(json.dumps(row | {"old_content": notes.text(50), "new_content": notes.text(50)}), file=history)
    blocks = [{"type": "summary", "content": notes.text(300)} for _ in range(10)]
    (root / "memory/dialogue_blocks.json").write_text(json.dumps(blocks))
    return "knowledge:t0", notes.words[0]


def fill_vault(owner, size):
    """A tenth are turns, a tenth are in projects, and one in a hundred links to the oldest."""
    notes = Notes()
    hub = owner.call("memories", title="Hub", content=notes.text(60), metadata={"task_id": "task0"})
    owner.patch(f"memories/{hub['id']}", json={"content": f"{hub['content']} [[Note 1]]"})

    def note(n):
        place = {3: {"thread": f"talk {n // 200}"}, 7: {"project": f"p{n // 10 % 20}"}}.get(n % 10, {})
        return {"title": f"Note {n}", "content": notes.text(12) + " [[Hub]]" * (n % 100 == 0)} | place

    for numbers in batched(range(size - 1), 1000, strict=False):
        owner.call("memories/batch", memories=[note(n) for n in numbers])
    claim = {"kind": "fact", "attribute": "a", "evidence": [{"memory": hub["id"], "quote": hub["content"][:40]}]}
    for n in range(max(size // 1000, 3)):
        proposal = owner.call("proposals", subject=f"s{n}", statement=notes.text(8), **claim)
        owner.call(f"proposals/{proposal['id']}/ratify")
    owner.settle(600)
    return f"memory:{hub['id']}", notes.words[0]


def measure(api, pages, hub, word):
    old, new = (event["event_id"] for event in api.get("history", params={"id": hub}).json()["items"])
    routes = {
        "outline": ("outline", {}),
        "catalog": ("catalog", {}),
        "catalog, a family with none": ("catalog", {"family": "identity"}),
        "document": ("document", {"id": hub}),
        "history": ("history", {"id": hub}),
        "history/event": ("history/event", {"id": hub, "event_id": old}),
        "history/diff": ("history/diff", {"id": hub, "old": old, "new": new}),
        "search, a common word": ("search", {"q": word}),
        "search, no hit": ("search", {"q": "Straße 404"}),
        "graph of a hub": ("graph", {"focus": hub}),
        "dialogue": ("dialogue", {}),
    }
    shown = {"home": ("", {}), "reader": ("document/", {"id": hub}), "graph": ("graph/", {"focus": hub})}
    for client, label, requests in ((api, "{}", routes), (pages, "page: {}", shown)):
        for name, (path, query) in requests.items():
            yield (
                label.format(name),
                ms(lambda c=client, p=path, q=query: c.get(p, params=q).raise_for_status(), REPEATS),
            )


def on_folder(root, files):
    known = make_folder(root, files)
    with (
        atlas_of(root) as url,
        httpx2.Client(base_url=url, timeout=120) as pages,
        httpx2.Client(base_url=f"{url}/api/v1/atlas/", timeout=120) as api,
    ):
        return list(measure(api, pages, *known))


def on_vault(server, size):
    email = f"size{size}@example.org"
    known = fill_vault(owner := server.account(email), size)
    owner.base_url = f"{owner.home}/atlas/"
    with server.browser(email) as pages:
        pages.base_url = f"{server.url}/vaults/{owner.vault}/atlas/"
        return list(measure(owner, pages, *known))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--files", type=int, default=2000, help="in the folder")
    parser.add_argument("--sizes", type=int, nargs="*", default=[100_000], help="memories")
    given = parser.parse_args()
    settings = {"STARKEEP_EMBEDDING_MODEL": "off", "STARKEEP_RATE_LIMIT": "off"}
    with tempfile.TemporaryDirectory() as folder:
        columns = {f"{given.files:,} files": on_folder(Path(folder, "ouroboros"), given.files)}
        if given.sizes:
            with Server(Path(folder), PYTHONPATH=str(Path(__file__).parents[1]), **settings) as server:
                columns |= {f"{size:,} memories": on_vault(server, size) for size in given.sizes}
    rows = defaultdict(list)
    for name, figure in (each for column in columns.values() for each in column):
        rows[name].append(f"{figure:,.0f}")
    print(f"| ms | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}")
    for name, row in rows.items():
        print(f"| {name} | {' | '.join(row)} |")


if __name__ == "__main__":
    main()
