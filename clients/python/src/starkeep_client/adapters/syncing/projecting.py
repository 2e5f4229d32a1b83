"""Works out what a workspace's files should hold: their own text, and as much of the projection as fits beside it."""

from dataclasses import dataclass, field
from typing import Any

from starkeep_client.adapters.connection import Vault
from starkeep_client.adapters.files import read_markdown
from starkeep_client.adapters.syncing.document import Document
from starkeep_client.adapters.syncing.state import State
from starkeep_client.adapters.syncing.workspace import Workspace
from starkeep_client.adapters.text import Saying, key, lines_of, unlabelled
from starkeep_client.errors import NotFound

ROUNDS = 6
SKIPPED = 200  # the most that the server takes


@dataclass
class Plan:
    """For one file."""

    limit: int
    before: str
    document: Document
    after: str = ""
    entries: dict[str, str] = field(default_factory=dict)  # the lines that it is to hold, and their ids


class Projector:
    def __init__(self, workspace: Workspace, vault: Vault, state: State) -> None:
        self.workspace, self.vault, self.state = workspace, vault, state
        self.scanned: set[str] = set()
        self.unscanned = self.crowded = False
        self.blocked: set[str] = set()  # ids
        self.outdated: set[str] = set()  # keys of notes that were canon, and are no longer

    def plans(self) -> dict[str, Plan]:
        """Each answer can change the next question: what it shows to be ours, or leaves out, frees room."""
        limits = self.workspace.limits()
        texts = {path: read_markdown(self.workspace.root / path) for path in limits}
        skip: dict[str, None] = {}
        reply: dict[str, Any] = {"files": []}
        asked = None
        for remaining in reversed(range(ROUNDS)):
            entries = [entry for file in reply["files"] for entry in file["entries"]]
            plans = {path: self._read(path, texts[path], limit, entries) for path, limit in limits.items()}
            skip |= dict.fromkeys(self._unwanted(entries, plans))
            question = {
                "room": [f"{path}:{self._room(plan)}" for path, plan in plans.items()],
                "skip": [*skip][:SKIPPED],
            }
            if question == asked or not remaining:
                break
            asked, reply = question, self.vault.projection(self.workspace.target, **question)
            for file in reply["files"]:
                self.state.note_projected(file["content"])
        if self._find_outdated(plans, {entry["id"] for entry in entries} | skip.keys()) and self.workspace.is_memory:
            return self.plans()
        self.crowded = any(reason in reply["omitted_counts"] for reason in ("over_budget", "too_long"))
        for file in reply["files"]:
            if file["path"] in plans:
                self._fill(plans[file["path"]], file, skip)
        return plans

    def forget_removed(self) -> None:
        """Once the plans have been written."""
        while self.workspace.is_memory and self.outdated:
            del self.state.ratified[self.outdated.pop()]

    def _read(self, path: str, text: str, limit: int, entries: list[Any]) -> Plan:
        document = self.workspace.document(text, self.state.projected, familiar=path in self.state.written)
        # An edited entry that has been ratified takes its place as an entry again.
        gone = {key(unlabelled(entry["text"]) or "") for entry in entries if entry["source"] == "record"}
        if self.workspace.is_memory:
            gone |= self.outdated
        if gone:
            document.remove({note for note in document.notes() if key(note.text) in gone})
        return Plan(limit, text, document)

    def _room(self, plan: Plan) -> int:
        """A quarter of the file is left for the agent to write in, or half of what is free if that is less."""
        free = plan.limit - self.workspace.size(plan.document.around("."))
        return max(free - min(plan.limit // 4, free // 2), 0)

    def _unwanted(self, entries: list[Any], plans: dict[str, Plan]) -> list[str]:
        """Entries that the runtime would block, and canon that a note already gives word for word."""
        if not entries:
            return []
        self._scan({entry["text"] for entry in entries} - self.scanned)
        notes = [note for plan in plans.values() for note in plan.document.notes()]
        notes += [note for _, note in self.workspace.other_notes()]
        own = {key(text) for note in notes for text in (note.text, *lines_of(note.text))}
        unwanted = []
        for entry in entries:
            statement = key(Saying.read(unlabelled(entry["text"]) or "").statement)
            if entry["standing"] == "canon" and statement in own:
                self.state.ratified[statement] = entry["id"]
            elif key(entry["text"]) in self.state.refused:
                self.blocked.add(entry["id"])
            else:
                continue
            unwanted.append(entry["id"])
        return unwanted

    def _scan(self, texts: set[str]) -> None:
        refused = self.workspace.refused(texts) if texts else set()
        self.scanned |= texts
        if refused is None:  # what it said last time stands
            self.unscanned = True
            return
        for text in texts - refused:
            self.state.refused.pop(key(text), None)
        self.state.refused |= dict.fromkeys(map(key, sorted(refused)))

    def _find_outdated(self, plans: dict[str, Plan], current: set[str]) -> bool:
        """A note that stood in for a record ends with it. One whose ratification was undone is a mere note again."""
        count = len(self.outdated)
        own = {key(note.text) for plan in plans.values() for note in plan.document.notes()}
        for note, record in list(self.state.ratified.items()):
            if note in self.outdated or (note in own and record in current):
                continue
            try:
                why = self.vault.get(f"canon/{record}/why") if note in own else None
            except NotFound:
                why = None
            if not why or why["proposal"]["status"] != "ratified":
                del self.state.ratified[note]
            elif not why["current"]:
                self.outdated.add(note)
        return len(self.outdated) > count

    def _fill(self, plan: Plan, file: Any, skip: dict[str, None]) -> None:
        """The server counts neither CRLF nor bytes, so a last entry or two may have to go."""
        plan.entries = {entry["text"]: entry["id"] for entry in file["entries"] if entry["id"] not in skip}
        left_out = {entry["text"] for entry in file["entries"]} - plan.entries.keys()
        while True:
            lines = (line for line in lines_of(file["content"]) if line.rstrip("\n") not in left_out)
            content = "".join(lines) if plan.entries else ""
            plan.after = plan.document.around(content)
            if not content or self.workspace.size(plan.after) <= plan.limit:
                break
            left_out.add(plan.entries.popitem()[0])
        self.state.note_projected("", [key(content)])
