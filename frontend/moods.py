"""Lays out the mood timeline. A mood is any word, so each has a lane and none is ranked above another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from django.template.defaultfilters import date

from vault.journal.models import JournalEntry
from vault.pages import local
from vault.text import fold

LANES = 7
LANE_HEIGHT, AXIS_HEIGHT = 40, 24
MARGIN = 2  # per cent of the width
TICKS = (("0", "start", 0), ("50%", "middle", 0.5), ("100%", "end", 1))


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

    @property
    def day(self) -> str:
        return date(local(self.entry.created_at), "j M Y")


@dataclass(frozen=True)
class Timeline:
    lanes: list[Lane]
    points: list[Point]
    ticks: list[tuple[str, str, str]]  # where, how it is anchored, and what it says

    @property
    def height(self) -> int:
        return len(self.lanes) * LANE_HEIGHT + AXIS_HEIGHT

    @property
    def steps(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))


def timeline(entries: Sequence[JournalEntry]) -> Timeline | None:
    """Of entries that have a mood."""
    if not entries:
        return None
    entries = sorted(entries, key=lambda entry: entry.created_at)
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
    shape = "j M, H:i" if span.days < 3 else "j M Y"
    ticks = [(at, anchor, date(local(start + span * share), shape)) for at, anchor, share in TICKS]
    return Timeline([*lanes.values()], points, ticks if span else ticks[1:2])
