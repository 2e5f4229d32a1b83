"""Select, rank, fit and render."""

import hashlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from uuid import UUID

from projections.compiler.entries import Entry
from projections.compiler.fitting import MISSES, Omissions, Sheet
from projections.compiler.ranking import Ranking
from projections.compiler.selection import Omission, Reason, notes_in, omitted_records, records_in, words_of
from projections.compiler.targets import TARGETS
from projections.compiler.view import View

OMISSIONS_NAMED = 200
# Blocks and pinned evidence may take this part of a file ahead of general canon, and more if there is room left.
NOTES_SHARE = 0.25
USUAL_ENTRY = 100


@dataclass(frozen=True)
class Source:
    id: UUID
    standing: str
    source: str
    text: str


@dataclass(frozen=True)
class Compiled:
    path: str
    content: str
    entries: list[Source]
    size: int
    unit: str
    limit: int | None = None

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.content.encode()).hexdigest()


def fill(
    view: View, target: str, rooms: Mapping[str, int], skip: Collection[UUID] = (), named: int = OMISSIONS_NAMED
) -> tuple[list[Sheet], Omissions]:
    """`rooms` lowers or raises the room of the files that it names, as far as their limits."""
    ranking, omissions = Ranking.of(view), Omissions(named)
    sheets = [
        Sheet(file, min(rooms.get(file.path, file.default or file.limit), file.limit), frozenset(skip))
        for file in TARGETS[target]
    ]
    for sheet in sheets:
        _fill(view, ranking, sheet, omissions)
    return sheets, omissions


def _fill(view: View, ranking: Ranking, sheet: Sheet, omissions: Omissions) -> None:
    ranked, first = ranking.among(sheet.file.kinds)
    records = records_in(view, ranked, sheet.room // USUAL_ENTRY + MISSES + len(sheet.skip))
    notes = notes_in(view) if sheet.file.notes else []
    read = _offer(sheet, islice(records, first), omissions)

    texts, share = words_of(view, notes, sheet.room), sheet.size + int(sheet.room * NOTES_SHARE) + 1
    waiting: list[Entry] = []
    notes_read = 0
    while not sheet.is_full and len(waiting) < MISSES and (note := next(texts, None)):
        notes_read += 1
        omission = note if isinstance(note, Omission) else sheet.offer(note, share)
        if isinstance(note, Entry) and omission and omission.reason == Reason.OVER_BUDGET:
            waiting.append(note)
        elif omission:
            omissions.add([omission])

    read += _offer(sheet, records, omissions)
    omissions.add(omission for note in waiting if (omission := sheet.offer(note)))
    notes_read += _offer(sheet, texts, omissions)

    unread = [Omission(note.id, "memory", Reason.OVER_BUDGET) for note in notes[notes_read:]]
    rest = ranked[read:]
    omissions.add_unread(len(rest), omitted_records(rest[: omissions.places], Reason.OVER_BUDGET).values())
    omissions.add(unread)


def _offer(sheet: Sheet, candidates: Iterator[Entry | Omission], omissions: Omissions) -> int:
    """Until the sheet is full. Returns how many were read."""
    count = 0
    while not sheet.is_full and (candidate := next(candidates, None)):
        count += 1
        if omission := candidate if isinstance(candidate, Omission) else sheet.offer(candidate):
            omissions.add([omission])
    return count


def rendered(sheet: Sheet) -> Compiled:
    file, lines = sheet.file, sheet.file.format.arranged(sheet.lines)
    sources = [Source(entry.id, entry.standing, entry.standing.source, text) for entry, text in lines]
    return Compiled(file.path, file.format.render(lines), sources, sheet.size, file.unit, sheet.room)
