"""Workspaces, as their agents and users treat them."""

import sys


class Place:
    separator = "\n- "

    def __init__(self, run, root):
        self.run, self.root, self.file = run, root, root / self.path
        self.file.parent.mkdir(parents=True)

    def sync(self, *options, status=0):
        return self.run("sync", self.target, self.root, *options, status=status)

    @property
    def text(self):
        return self.file.read_bytes().decode()

    def add(self, note):
        self.file.write_text(f"{self.text if self.file.exists() else ''}{self.separator}{note}\n")

    def change(self, old, new):
        assert old in self.text
        self.file.write_text(self.text.replace(old, new))


class HermesHome(Place):
    target, path, separator = "hermes", "memories/MEMORY.md", "\n§\n"


class OpenClawWorkspace(Place):
    target, path = "openclaw", "MEMORY.md"


class Repository(Place):
    target, path = "agents-md", "AGENTS.md"


def observed(owner):
    """What the agent has sent, oldest first, apart from diagnostics."""
    memories = reversed(owner.get("memories", limit=1000)["results"])
    return [
        each["content"] for each in memories if each["author"]["name"] == "scribe" and "code" not in each["metadata"]
    ]


def diagnosed(owner):
    reports = (owner.get(f"memories/{each['memory']}") for each in owner.get("diagnostics")["results"])
    return sorted(report["metadata"]["code"] for report in reports)


def waiting(owner):
    return owner.get("proposals", status="proposed")["results"]


def snapshot(folder):
    return {file: (file.read_bytes(), file.stat().st_mtime_ns) for file in folder.rglob("*") if file.is_file()}


def fake_hermes(folder, word):
    """An interpreter whose threat scan blocks one word."""
    (folder / "tools").mkdir(parents=True)
    scan = f"def scan_for_threats(text, scope):\n    return ['hit'] * ({word!r} in text)\n"
    (folder / "tools/threat_patterns.py").write_text(scan)
    (python := folder / "python").write_text(
        f'#!/bin/sh\nshift\nPYTHONPATH="{folder}" exec "{sys.executable}" -S "$@"\n'
    )
    python.chmod(0o755)
    return python
