"""Times the journal, compost and mail through each interface, with few rows and with many.

uv run python -m benchmarks.personal [--sizes 100 20000]
"""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path

from benchmarks.features import REPEATS, Notes, ms, over_mcp
from tests.live.server import Server, wait_for

SCOPES = ["read", "write", "delete", "journal", "mail"]


def measure(server, size):
    notes, email = Notes(), f"size{size}@example.org"
    owner = server.account(email)
    agent, other = owner.agent(scopes=SCOPES), owner.new_vault()
    for caller in (owner, agent):
        script = f"from benchmarks.personal_rows import fill; fill({caller.token!r}, {owner.vault!r}, {size // 2})"
        taken = float(server.command("shell", "--verbosity=0", "--command", script).stdout)
    yield "import half of the rows", taken
    owner.call("mail/vaults", vault=other.vault)
    other.call("mail/vaults", vault=owner.vault)
    batch = [{"content": notes.text(30)} for _ in range(2 * REPEATS + 1)]
    memories = [each["id"] for each in agent.call("memories/batch", memories=batch)["results"]]
    owner.settle(600)

    for path in ("journal", "journal?query=nowhere", "journal/moods", "compost", "mail", "mail/unread", "mail/board"):
        yield f"REST read {path}", ms(lambda path=path: owner.get(path))
    yield "REST write an entry", ms(lambda: owner.call("journal", summary=notes.text(8), felt=notes.text(60)))
    yield "REST prune", ms(lambda: owner.call("compost", memory=memories.pop(), lesson=notes.text(12)))
    yield "REST send a letter", ms(lambda: owner.call("mail", to="scribe", body=notes.text(60)))

    def send_far():
        before = other.get("mail/unread").json()
        owner.call("mail", vault=other.vault, body=notes.text(60))
        wait_for(lambda: other.get("mail/unread").json() != before)

    yield "a letter reaches another vault", ms(send_far, 5)
    entry, letter = (owner.get(path).json()["results"][0]["id"] for path in ("journal", "mail"))
    pages = {"feed and chart": "journal/", "entry": f"journal/{entry}/", "compost": "compost/"}
    pages |= {"prune": f"memories/{memories[0]}/prune/", "inbox": "mail/", "letter": f"mail/{letter}/"}
    with server.browser(email) as browser:
        for name, path in (pages | {"board": "mail/board/"}).items():
            yield f"page: {name}", ms(lambda path=path: browser.get(f"/vaults/{owner.vault}/{path}"))
    yield from over_mcp(
        agent,
        {
            **dict.fromkeys(("read_journal", "list_compost", "read_mail", "read_board", "list_contacts"), dict),
            "write_journal": lambda: {"summary": notes.text(8)},
            "prune_memory": lambda: {"id": memories.pop(), "lesson": notes.text(12)},
            "send_mail": lambda: {"to": email, "body": notes.text(60)},
            "post_to_board": lambda: {"body": notes.text(30)},
        },
    )
    yield "REST verify", ms(lambda: owner.get("events/verify"), 1)
    yield "REST export", ms(lambda: owner.get("export"), 1)
    yield "REST preview erasing a subject", ms(lambda: owner.call("erase", subject="Ines", dry_run=True), 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 20_000], help="rows of each of the four kinds")
    sizes, figures = parser.parse_args().sizes, defaultdict(list)
    settings = {"PYTHONPATH": str(Path(__file__).parents[1]), "STARKEEP_RATE_LIMIT": "off"}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), **settings) as server:
        for size in sizes:
            for name, taken in measure(server, size):
                figures[name].append(taken)
    print(f"| ms | {' | '.join(f'{size:,}' for size in sizes)} |\n|---|{'---|' * len(sizes)}")
    for name, row in figures.items():
        print(f"| {name} | {' | '.join(f'{taken:,.0f}' for taken in row)} |")


if __name__ == "__main__":
    main()
