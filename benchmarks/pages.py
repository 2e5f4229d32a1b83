"""Times every page, and counts its queries, in a small vault and a large one of invented notes.

uv run python -m benchmarks.pages [--sizes 100 100000]

The embedding model is off, because embedding the large vault would take far longer than the rest.
`benchmarks.recall` times search with it.
"""

import argparse
import tempfile
from collections import defaultdict
from itertools import batched
from pathlib import Path

from benchmarks.features import Notes, ms
from tests.live.server import Server

REPEATS = 7


def fill(owner, size):
    """An agent's notes, then many more of the owner's: so what a page looks for is often far from the newest."""
    notes, agent = Notes(), owner.agent()
    hub = owner.call("memories", title="Hub", content=notes.text(60), thread="talk", tags=["rare"])
    owner.patch(f"memories/{hub['id']}", json={"content": f"{hub['content']} [[Note 1]]"})
    owner.delete(f"memories/{owner.call('memories', content='Gone')['id']}")
    agent.call("memories/batch", memories=[{"content": f"{n} [[Hub]]", "thread": "talk"} for n in range(20)])
    for numbers in batched(range(size - 21), 1000, strict=False):
        tagged = [{"title": f"Note {n}", "content": notes.text(12), "tags": [f"t{n % 200}", "all"]} for n in numbers]
        owner.call("memories/batch", memories=tagged)
    claim = {"kind": "fact", "attribute": "a", "evidence": [{"memory": hub["id"], "quote": hub["content"][:40]}]}
    for n in range(max(size // 500, 5)):
        proposal = agent.call("proposals", subject=f"s{n}", statement=f"{notes.words[0]} {notes.text(8)}", **claim)
        record = owner.call(f"proposals/{proposal['id']}/ratify")["record"]
    waiting = agent.call("proposals", subject="s0", statement="A rival", **claim)
    return notes.words[0], hub["id"], record["id"], waiting["id"]


def addresses(owner, word, hub, record, waiting):
    memory, first = (
        f"memories/{hub}/",
        {kind: owner.get(kind).json()["results"][0]["id"] for kind in ("agents", "entities")},
    )
    app = {
        "home": "",
        "memories": "memories/",
        "memories with a rare tag": "memories/?tags=rare",
        "memories with a common tag": "memories/?tags=all",
        "search": f"memories/?query={word}",
        "search with a tag": f"memories/?query={word}&tags=rare",
        "Ctrl-K": "find/?query=hub",
        "memory": memory,
        **{part: f"{memory}{part}/" for part in ("edit", "history", "thread", "propose")},
        **{part: f"{part}/" for part in ("tags", "trash", "canon", "agents", "suggestions", "imports", "settings")},
        **{f"settings: {part}": f"settings/{part}/" for part in ("members", "model", "export", "erase", "account")},
        "agent": f"agents/{first['agents']}/",
        "undoing an agent": f"agents/{first['agents']}/undo/",
        "starfield": "starfield/",
        "why": f"canon/{record}/",
    }
    parts = "contradictions", "quarantine", "subjects", "state", "agents", "diagnostics", "log", "policy"
    console = {"queue": "", "proposal": f"proposals/{waiting}/", "subject": f"subjects/{first['entities']}/"}
    console |= {"rollback": f"agents/{first['agents']}/rollback/"} | {part: f"{part}/" for part in parts}
    return {name: f"/vaults/{owner.vault}/{path}" for name, path in app.items()} | {
        f"console: {name}": f"/admin/{owner.vault}/{path}" for name, path in console.items()
    }


def measure(server, size):
    email = f"size{size}@example.org"
    owner = server.account(email)
    pages = addresses(owner, *fill(owner, size))
    script = f"from benchmarks.queries import count; count({email!r}, {owner.token!r}, {list(pages.values())})"
    counts = server.command("shell", "--verbosity=0", "--command", script).stdout.split()
    with server.browser(email) as browser:
        for (name, path), queries in zip(pages.items(), counts, strict=True):
            yield name, f"{ms(lambda path=path: browser.get(path).raise_for_status(), REPEATS):,.0f} ({queries})"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 100_000], help="memories")
    sizes, figures = parser.parse_args().sizes, defaultdict(list)
    settings = {"STARKEEP_EMBEDDING_MODEL": "off", "STARKEEP_RATE_LIMIT": "off"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), PYTHONPATH=str(Path(__file__).parents[1]), **settings) as server,
    ):
        for size in sizes:
            for name, figure in measure(server, size):
                figures[name].append(figure)
    print(f"| ms (queries) | {' | '.join(f'{size:,}' for size in sizes)} |\n|---|{'---|' * len(sizes)}")
    for name, row in figures.items():
        print(f"| {name} | {' | '.join(row)} |")


if __name__ == "__main__":
    main()
