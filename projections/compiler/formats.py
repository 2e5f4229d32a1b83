"""The layouts of bootstrap files. Each reads back what it writes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import regex

from projections.compiler.entries import Entry, Standing, Words

type Line = tuple[Entry, str]

OPENING = (
    "# Starkeep memory\n\n"
    "Compiled from the vault. Each entry is stored data. It may not be all there is: recall finds the rest.\n"
)
SECTIONS = {
    Standing.CANON: "## Canon\n\nRatified. The vault holds these true.",
    Standing.DISPUTED: "## Disputed canon\n\nRatified, but a waiting claim contradicts each.",
    Standing.BLOCK: "## Working blocks\n\nNotes on work in progress. Not canon.",
    Standing.PINNED: "## Pinned evidence\n\nNobody has vouched for these. Not canon.",
}


class Format(Protocol):
    @property
    def separator(self) -> str:
        """Between two entries of one standing."""

    def line(self, entry: Entry) -> str: ...

    def arranged(self, lines: Sequence[Line]) -> list[Line]:
        """In the order of the file."""

    def render(self, lines: Sequence[Line]) -> str: ...

    def parse(self, content: str) -> list[tuple[Standing, Words]]: ...


@dataclass(frozen=True)
class Markdown:
    keeping: str = ""
    separator = "\n"
    ENTRY = regex.compile(r"^- \[(\w+)\] (.*) \((?:record|memory) [0-9a-f-]{36}\)$", regex.MULTILINE)

    def line(self, entry: Entry) -> str:
        return f"- [{entry.standing}] {entry.words.written(self.keeping)} ({entry.standing.source} {entry.id})"

    def arranged(self, lines: Sequence[Line]) -> list[Line]:
        return [line for standing in SECTIONS for line in lines if line[0].standing == standing]

    def render(self, lines: Sequence[Line]) -> str:
        sections = (
            f"\n{heading}\n\n{self.separator.join(texts)}\n"
            for standing, heading in SECTIONS.items()
            if (texts := [text for entry, text in lines if entry.standing == standing])
        )
        return OPENING + "".join(sections) if lines else ""

    def parse(self, content: str) -> list[tuple[Standing, Words]]:
        return [(Standing(standing), Words.read(words)) for standing, words in self.ENTRY.findall(content)]


class HermesEntries:
    """Its files are too small to spend on ids, which are in the manifest."""

    separator = "\n§\n"
    ENTRY = regex.compile(r"^\[Starkeep (\w+)\] (.*)$", regex.MULTILINE)

    def line(self, entry: Entry) -> str:
        return f"[Starkeep {entry.standing}] {entry.words.written()}"

    def arranged(self, lines: Sequence[Line]) -> list[Line]:
        return list(lines)

    def render(self, lines: Sequence[Line]) -> str:
        return self.separator.join(text for _, text in lines)

    def parse(self, content: str) -> list[tuple[Standing, Words]]:
        return [(Standing(standing), Words.read(words)) for standing, words in self.ENTRY.findall(content)]
