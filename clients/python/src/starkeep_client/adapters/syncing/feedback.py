"""Sends what the user and the agent wrote to intake: each thing once, and nothing that was projected."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from starkeep_client.adapters.connection import Vault
from starkeep_client.adapters.files import BOM, Unusable, read_markdown
from starkeep_client.adapters.syncing.document import Note
from starkeep_client.adapters.syncing.markdown import BULLET, COMMENT, MARKER
from starkeep_client.adapters.syncing.report import Report
from starkeep_client.adapters.syncing.state import State
from starkeep_client.adapters.syncing.workspace import Workspace
from starkeep_client.adapters.text import HERMES_LABEL, Saying, is_cited, key, lines_of, pieces, storable, unlabelled
from starkeep_client.errors import Conflict, Invalid

STATEMENT_CHARS = 4000
HEADING_CHARS = 80
EVIDENCE = {"dispositions": ["evidence_only"]}
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
# OpenClaw's own digests of the notes around them.
DREAMS = re.compile(r"<!-- openclaw:dreaming:(\w+):start -->(?:(?!<!-- openclaw:dreaming:).)*<!-- \S+:\1:end -->", re.S)


def without_projected(text: str, state: State) -> str:
    def is_projected(line: str) -> bool:
        if MARKER.search(line) or is_cited(line) or line.startswith(HERMES_LABEL) or key(line) in state.projected:
            return True
        said = (unlabelled(line) or BULLET.sub("", line, 1)).strip()
        # An agent that is short of room runs several entries together.
        return key(said) in state.projected or all(key(each) in state.projected for each in SENTENCE_END.split(said))

    if key(text) in state.projected:
        return ""
    return "".join(line for line in lines_of(text) if not line.strip() or not is_projected(line))


class Feedback:
    def __init__(self, workspace: Workspace, vault: Vault, state: State, report: Report, dry_run: bool) -> None:
        self.workspace, self.vault, self.state, self.report, self.dry_run = workspace, vault, state, report, dry_run

    def notes(self, path: str, notes: Iterable[Note]) -> None:
        """A project's document was there before us, so what it already says is evidence and not a flood of claims."""
        as_claims = self.workspace.is_memory or path in self.state.read
        for note in notes:
            if key(note.text) not in self.state.sent:
                text = storable(without_projected(self._unsent(note.text), self.state)).strip()
                if not any(character.isalnum() for character in text):
                    pass
                elif not as_claims or len(text) > STATEMENT_CHARS:
                    self._send(path, text, EVIDENCE)
                elif not self._is_canon(text):
                    self._send(path, text, self._claim(path, text, note.heading))
                self.state.sent |= dict.fromkeys((key(note.text), key(text)))
        self.state.read[path] = ""

    def _unsent(self, text: str) -> str:
        """A line that is added under a note becomes part of it."""
        lines = lines_of(text) if len(text) <= STATEMENT_CHARS else [text]
        starts = (n for n in reversed(range(len(lines))) if n and key("".join(lines[:n])) in self.state.sent)
        return "".join(lines[next(starts, 0) :])

    def _is_canon(self, text: str) -> bool:
        """Canon also reaches an agent by roads that the state does not see, such as recall."""
        for record in self.vault.post("recall", query=text, limit=3)["canon"]:
            if key(text) in (key(record["statement"]), key("{subject} / {attribute}: {statement}".format(**record))):
                self.state.ratified[key(text)] = record["id"]
                return True
        return False

    def _claim(self, path: str, text: str, heading: str | None) -> dict[str, Any]:
        """An edited entry is a rival of the record that it was. Any other note joins a slot of many values."""
        saying = Saying.read(text)
        if saying.slot and saying.statement.strip():
            subject, attribute = saying.slot
            with suppress(Invalid):  # too long to be a slot
                for record in self.vault.get("canon", subject=subject, attribute=attribute, **self.vault.project)[
                    "results"
                ]:
                    slot = {name: record[name] for name in ("subject", "attribute", "exclusive")}
                    return slot | {"claim_kind": record["kind"], "statement": saying.statement}
        kind, subject = ("preference", "user") if path.endswith("USER.md") else ("fact", "notes")
        attribute = storable(heading or "")[:HEADING_CHARS].strip() or "general"
        return {"claim_kind": kind, "subject": subject, "attribute": attribute, "exclusive": False, "statement": text}

    def daily_notes(self) -> None:
        """Line by line, since a day's file grows. Those that are new go as one observation."""
        looks = {file: f"{(stat := file.stat()).st_mtime_ns} {stat.st_size}" for file in self.workspace.daily_notes()}
        paths = {file: file.relative_to(self.workspace.root).as_posix() for file in looks}
        if paths and "" not in self.state.read:
            self._recover()
        for file, path in paths.items():
            if self.state.read.get(path) != looks[file]:
                try:
                    self._daily(file, path)
                    self.state.read[path] = looks[file]
                except Unusable as error:
                    self.report.warn(str(error))

    def _daily(self, file: Path, path: str) -> None:
        text = without_projected(DREAMS.sub("", read_markdown(file).removeprefix(BOM)), self.state)
        lines = [(each, line) for each, line in _keyed(path, text) if each not in self.state.sent or not line.strip()]
        new = "".join(line.rstrip("\r\n") + "\n" for _, line in lines).strip()
        # A heading waits for what is written under it.
        if any(line.strip() and not line.startswith("#") for line in lines_of(COMMENT.sub("", new))):
            when = {}
            with suppress(ValueError):
                when = {"occurred_at": date.fromisoformat(file.name[:10]).isoformat()}
            self._send(path, new, EVIDENCE | when, within=key(*(each for each, _ in lines)), daily=True)
            self.state.sent |= dict.fromkeys(each for each, _ in lines)

    def _recover(self) -> None:
        """With no state, the vault says which lines it has."""
        texts = defaultdict(list)
        mark = json.dumps({"adapter": self.workspace.target, "daily": True})
        for memory in self.vault.each("memories", metadata=mark, **self.vault.project):
            texts[memory["source_ref"]].append(memory["content"])
        for path, parts in texts.items():
            self.state.sent |= dict.fromkeys(each for each, _ in _keyed(path or "", "\n".join(parts)))
        self.state.read[""] = ""

    def faults(self) -> None:
        """Each once, but drift once a day."""
        for message, code in self.report.faults.items():
            occasion = key(message, str(date.today()) if code == "projection_drift" else "")
            if occasion not in self.state.sent and not self.dry_run:
                self._post(None, message, {"dispositions": ["diagnostic_only"]}, occasion, code=code)
                self.state.sent[occasion] = None

    def _send(self, path: str, text: str, fields: dict[str, Any], within: str = "", **metadata: Any) -> None:
        taken = [self.dry_run or self._post(path, piece, fields, within, **metadata) for piece in pieces(text)]
        if any(taken):
            self.report.sent.append((path, text))

    def _post(self, path: str | None, text: str, fields: dict[str, Any], within: str, **metadata: Any) -> bool:
        body = {
            "kind": self.workspace.intake_kind,
            "statement": f"Written in {path or 'a report of sync'}.",
            "message": text,
            "source_ref": path,
            "external_id": f"sync:{key(self.vault.connection.project or '', within, text)}",
            "metadata": {"adapter": self.workspace.target} | metadata,
        }
        try:
            outcome = self.vault.post("intake", **body | fields)
        except Conflict:  # the vault has these words already
            return False
        except Invalid as error:
            self.report.warn(f"{path}: The vault turned a note away. {error}")
            return False
        if outcome["dispositions"][0]["reason_code"] == "quarantined":
            self.report.warn(f"{path}: A note seems to hold a secret, and is in quarantine.")
        return True


def _keyed(path: str, text: str) -> Iterator[tuple[str, str]]:
    seen = Counter[str]()
    for line in lines_of(text):
        seen[words := key(line)] += 1
        yield key(path, words, str(seen[words])), line
