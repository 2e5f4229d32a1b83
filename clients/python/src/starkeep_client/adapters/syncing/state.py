"""What one sync has to remember for the next. It holds digests and ids, and none of the vault's words."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from starkeep_client.adapters import files
from starkeep_client.adapters.text import keys_of, lines_of

PROJECTED_KEYS = 50_000
STATE_BYTES = 256 * 2**20


@dataclass
class State:
    origin: str = ""  # the vault and project that `sent`, `read` and `ratified` are about
    projected: dict[str, None] = field(default_factory=dict)  # all that has been projected, oldest first
    written: dict[str, dict[str, str]] = field(default_factory=dict)  # by file: its entries, and their ids
    refused: dict[str, None] = field(default_factory=dict)  # entries that the runtime would block
    sent: dict[str, None] = field(default_factory=dict)  # notes, lines of daily notes and diagnostics
    read: dict[str, str] = field(default_factory=dict)  # by file: how it looked when all of it had been sent
    ratified: dict[str, str] = field(default_factory=dict)  # notes that are canon word for word, and their records

    @classmethod
    def load(cls, path: Path) -> "State":
        try:
            return cls(**json.loads(files.read(path, STATE_BYTES)))
        except (ValueError, TypeError):  # a sync can do without it
            return cls()

    def save(self, path: Path) -> None:
        text = json.dumps(vars(self) | {"projected": dict.fromkeys(list(self.projected)[-PROJECTED_KEYS:])})
        if text != files.read(path, STATE_BYTES):
            files.write(path, text)

    def belong_to(self, origin: str) -> None:
        if origin != self.origin:
            self.origin, self.sent, self.read, self.ratified = origin, {}, {}, {}

    def note_projected(self, content: str, more: Iterable[str] = ()) -> None:
        for each in [*(each for line in lines_of(content) if line.strip() for each in keys_of(line)), *more]:
            self.projected.setdefault(each)
