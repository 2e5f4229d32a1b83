"""Lays out the mood timeline. A mood is any word, so each has a lane and none is ranked above another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from vault.journal.models import JournalEntry
from vault.text import fold

LANES = 7
LANE_HEIGHT, AXIS_HEIGHT = 40, 24
MARGIN = 2  # per cent of the width


@dataclass(frozen=True)
class Lane:
    mood: str | None  # None for all the rarer ones
    count: int
    place: int

    @property
    def y(self) -> int:
        return (self.place + 1) * LANE_HEIGHT - 10


@dataclass(frozen=True)
class Point:
    entry: JournalEntry
    x: str
    lane: Lane


@dataclass(frozen=True)
class Timeline:
    lanes: list[Lane]
    points: list[Point]
    ticks: list[tuple[str, str, datetime]]  # where, how it is anchored, and when
    tick_format: str

    @property
    def height(self) -> int:
        return len(self.lanes) * LANE_HEIGHT + AXIS_HEIGHT

    @property
    def steps(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))


def timeline(entries: Sequence[JournalEntry]) -> Timeline | None:
    """Of entries that have a mood, oldest first."""
    if not entries:
        return None
    keys = [fold(entry.mood or "") for entry in entries]
    spelt = {key: entry.mood for key, entry in zip(keys, entries, strict=True)}
    counts = Counter(keys).most_common()
    named = counts if len(counts) <= LANES else counts[: LANES - 1]
    rows: list[tuple[str | None, int]] = [*named]
    if rest := len(entries) - sum(count for _, count in named):
        rows.append((None, rest))
    lanes = {
        key: Lane(spelt[key] if key is not None else None, count, place) for place, (key, count) in enumerate(rows)
    }
    start = entries[0].created_at
    span = entries[-1].created_at - start

    def x(moment: datetime) -> str:
        return f"{MARGIN + (100 - 2 * MARGIN) * ((moment - start) / span if span else 0.5):.2f}%"

    points = [
        Point(entry, x(entry.created_at), lanes.get(key) or lanes[None])
        for key, entry in zip(keys, entries, strict=True)
    ]
    ticks = [("0", "start", start), ("50%", "middle", start + span / 2), ("100%", "end", start + span)]
    is_brief = span < timedelta(minutes=2)
    return Timeline(
        [*lanes.values()], points, ticks[1:2] if is_brief else ticks, "j M, H:i" if span.days < 3 else "j M Y"
    )
