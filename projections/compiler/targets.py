"""The files that each runtime loads, in its own unit and within its own limit."""

from dataclasses import dataclass
from enum import StrEnum

from governance.claims.models import PERSONAL_KINDS, Kind
from projections.compiler.entries import JOINERS
from projections.compiler.formats import Format, HermesEntries, Markdown

ABOUT_THE_USER = frozenset({*PERSONAL_KINDS, Kind.PREFERENCE})


class Unit(StrEnum):
    UTF16 = "utf16"
    CODE_POINTS = "code_points"

    def size(self, text: str) -> int:
        return len(text.encode("utf-16-le")) // 2 if self == Unit.UTF16 else len(text)


@dataclass(frozen=True)
class File:
    path: str
    format: Format
    limit: int
    unit: Unit = Unit.UTF16
    default: int | None = None  # its room, if less than the limit
    kinds: frozenset[Kind] = frozenset(Kind)
    notes: bool = True  # whether it holds working blocks and pinned evidence


def _hermes(path: str, limit: int, kinds: frozenset[Kind]) -> File:
    # Hermes takes all that is in these for its own knowledge, so they hold canon alone.
    return File(path, HermesEntries(), limit, Unit.CODE_POINTS, kinds=kinds, notes=False)


TARGETS = {
    "context": [File("CONTEXT.md", Markdown(JOINERS), 100_000, default=6000)],
    "agents-md": [File("AGENTS.md", Markdown(), 20_000, default=16_000)],
    # All of a vault is private, and OpenClaw shows its other files to group chats.
    "openclaw": [File("MEMORY.md", Markdown(JOINERS), 20_000)],
    "hermes": [
        _hermes("memories/MEMORY.md", 2200, frozenset(Kind) - ABOUT_THE_USER),
        _hermes("memories/USER.md", 1375, ABOUT_THE_USER),
    ],
}
