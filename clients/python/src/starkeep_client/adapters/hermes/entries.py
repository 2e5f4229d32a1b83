"""Hermes' memory files: entries with `§` between them. Ours come first."""

import re
from collections.abc import Collection, Container

from starkeep_client.adapters.files import BOM
from starkeep_client.adapters.syncing.document import Note
from starkeep_client.adapters.text import HERMES_LABEL, key, lines_of, unlabelled

DELIMITER = "\n§\n"


def entries_of(text: str) -> list[str]:
    """It also takes what an editor leaves, which Hermes would block or refuse to change: a mark, or spaces by a `§`."""
    entries = re.split(r"(?m)^[^\S\n]*§[^\S\n]*$", re.sub(r"\r\n?", "\n", text.removeprefix(BOM)))
    return [entry.strip() for entry in entries if entry.strip()]


class Entries:
    def __init__(self, text: str, projected: Container[str], *, familiar: bool) -> None:
        self.text = text
        self.strays: list[str] = []
        kept = []
        for line in lines_of(text.removeprefix(BOM)):
            said = unlabelled(line) if line.lstrip().startswith(HERMES_LABEL) else None
            if said is None:
                kept.append(line)
            elif key(line) in projected:
                kept.append("§\n")
            elif familiar:  # an edited entry is the agent's own, and no longer passes for canon
                kept.append(f"§\n{said}\n")
            else:
                self.strays.append(line.strip())
        self.own = entries_of("".join(kept))

    def notes(self) -> list[Note]:
        return [Note(entry) for entry in self.own]

    def remove(self, notes: Collection[Note]) -> None:
        self.own = [entry for entry in self.own if Note(entry) not in notes]

    def around(self, content: str) -> str:
        text = DELIMITER.join(entries_of(content) + self.own)
        if text == self.text.strip():
            return self.text
        return text and text + "\n"  # so that a line appended from a shell does not run into an entry
