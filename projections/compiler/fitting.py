"""Fills one file with whole entries, best first."""

from collections import Counter
from collections.abc import Collection, Iterable
from uuid import UUID

from projections.compiler.entries import Entry
from projections.compiler.formats import Line
from projections.compiler.selection import Omission, Reason
from projections.compiler.targets import File

# A file is closed once this many entries have not fitted: the first if it is nearly full, and otherwise the second.
MISSES, MOST_MISSES = 20, 100
NEARLY_FULL = 300
SHORTEST = 20  # no entry takes less


class Omissions:
    """Counts them all, and names the first."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.named: list[Omission] = []
        self.counts = Counter[Reason]()

    @property
    def places(self) -> int:
        return self.most - len(self.named)

    def add(self, omissions: Iterable[Omission]) -> None:
        for omission in omissions:
            self.counts[omission.reason] += 1
            if self.places:
                self.named.append(omission)

    def add_unread(self, count: int, first: Collection[Omission]) -> None:
        self.add(first)
        self.counts += Counter({Reason.OVER_BUDGET: count - len(first)})


class Sheet:
    def __init__(self, file: File, room: int, skip: Collection[UUID] = ()) -> None:
        self.file, self.room, self.skip = file, room, skip
        self.lines: list[Line] = []
        self.size = self.misses = 0
        self._texts: set[str] = set()

    @property
    def is_full(self) -> bool:
        left = self.room - self.size
        return left < SHORTEST or self.misses >= (MISSES if left < NEARLY_FULL else MOST_MISSES)

    def offer(self, entry: Entry, up_to: int | None = None) -> Omission | None:
        """Take the entry, or say why not. `up_to` keeps the rest of the room for others."""
        format, measure = self.file.format, self.file.unit.size
        text = format.line(entry)
        if any(other.standing == entry.standing for other, _ in self.lines):
            size = self.size + measure(format.separator + text)
        else:
            size = measure(format.render([*self.lines, (entry, text)]))
        if entry.id in self.skip:
            reason = Reason.SKIPPED
        elif text in self._texts:
            reason = Reason.REPEATED
        elif size <= min(self.room, up_to or self.room):
            self.lines.append((entry, text))
            self._texts.add(text)
            self.size = size
            return None
        else:
            reason = Reason.TOO_LONG if measure(format.render([(entry, text)])) > self.room else Reason.OVER_BUDGET
            self.misses += up_to is None
        return Omission(entry.id, entry.standing.source, reason)
