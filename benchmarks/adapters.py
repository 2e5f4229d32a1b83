"""Times `starkeep-client sync` and the start hook, as whole commands, on workspaces of invented notes.

uv run python -m benchmarks.adapters [--sizes 10 1000]

At each size the vault has that many canon records, and the OpenClaw workspace that many days of 20 notes each.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path

from benchmarks.features import Notes, ms
from tests.live.server import Server

REPEATS = 5


def measure(server, size, home, hermes):
    def client(*arguments):
        command = [Path(sys.executable).with_name("starkeep-client"), *arguments]
        done = subprocess.run(command, env=environment, cwd=home, input="{}", capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def hook():
        assert "additionalContext" in client("hook")

    def sync_unchanged(*arguments):
        assert "Up to date." in client("sync", *arguments)

    def sync_a_note(file, separator, *arguments):
        file.write_text(f"{file.read_text()}{separator}{notes.text(8)}.\n")
        assert "Sent 1 " in client("sync", *arguments)

    notes, owner = Notes(), server.account(f"owner{size}@example.org")
    environment = {"HOME": str(home), "PATH": os.defpath, "STARKEEP_URL": server.url}
    environment["STARKEEP_TOKEN"] = owner.agent().token
    for n in range(size):
        owner.call("canon", kind="fact", subject=f"thing {n}", attribute="state", statement=f"{notes.text(10)}.")
    (workspace := home / ".openclaw/workspace/memory").mkdir(parents=True)
    for n in range(size):
        day = workspace / f"{date(2024, 1, 1) + timedelta(n)}.md"
        day.write_text("".join(f"- {notes.text(12)}.\n" for _ in range(20)))
    owner.settle(3600)

    yield "Python starting, for scale", ms(lambda: subprocess.run([sys.executable, "-c", ""]), REPEATS)
    client("setup", "claude-code", "--yes")
    yield "hook", ms(hook, REPEATS)
    yield "sync openclaw, the first", ms(lambda: client("sync", "openclaw"), 1)
    owner.settle(3600)
    yield "sync openclaw, nothing new", ms(lambda: sync_unchanged("openclaw"), REPEATS)
    memory = workspace.with_name("MEMORY.md")
    yield "sync openclaw, one new note", ms(lambda: sync_a_note(memory, "\n- ", "openclaw"), REPEATS)
    for target in ("agents-md", "hermes") if hermes else ("agents-md",):
        client("sync", target, *hermes)
        yield f"sync {target}, nothing new", ms(lambda target=target: sync_unchanged(target, *hermes), REPEATS)
    if hermes:
        memory = home / ".hermes/memories/MEMORY.md"
        yield "sync hermes, one new note", ms(lambda: sync_a_note(memory, "\n§\n", "hermes", *hermes), REPEATS)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 1000])
    parser.add_argument("--hermes-python", help="to include Hermes, and its threat scan")
    options, figures = parser.parse_args(), defaultdict(list)
    hermes = ["--hermes-python", options.hermes_python] if options.hermes_python else []
    settings = {"STARKEEP_RATE_LIMIT": "off", "STARKEEP_EMBEDDING_MODEL": "off"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), PYTHONPATH=str(Path(__file__).parents[1]), **settings) as server,
    ):
        for size in options.sizes:
            for name, taken in measure(server, size, Path(folder, f"home-{size}"), hermes):
                figures[name].append(taken)
    print(f"| ms | {' | '.join(f'{size:,}' for size in options.sizes)} |\n|---|{'---|' * len(options.sizes)}")
    for name, row in figures.items():
        print(f"| {name} | {' | '.join(f'{taken:,.0f}' for taken in row)} |")


if __name__ == "__main__":
    main()
