"""Mappings and their results, as one viewer may see them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from vault.mappings.catalogue import KEYS, Answer, Mapping, Outcome, get_mapping
from vault.mappings.models import MappingResult, MappingSource
from vault.mappings.queries import Gate, taker_of
from vault.mappings.writer import Writer
from vault.markers.kinds import CRYSTALS
from vault.markers.queries import Progress
from vault.tenancy.actor import Actor, Right
from vault.work.consumers import backlog

MEMORIES_SHOWN = 5
PROSE_STATUSES = ("none", "pending", "written", "failed", "withheld")


class Source(NamedTuple):
    id: UUID
    title: str
    cues: list[str]
    in_prose: bool
    is_live: bool
    is_readable: bool


class Points(NamedTuple):
    trait: str
    name: str
    group: int
    answers: float
    memories: float
    total: float
    won: bool


@dataclass(frozen=True)
class Shown:
    row: MappingResult
    sources: list[Source]

    @cached_property
    def mapping(self) -> Mapping:
        return get_mapping(self.row.mapping)

    @cached_property
    def outcome(self) -> Outcome:
        row = self.row
        if row.outcome:
            return self.mapping.outcomes[row.outcome]
        return Outcome(name=row.name or row.colour, byline=row.byline, colour=row.colour, text="")

    @property
    def colour(self) -> str:
        return self.outcome.colour or CRYSTALS.get(self.row.outcome, "")

    @property
    def withheld(self) -> bool:
        """Whether it rests on a memory that the viewer cannot read, as after a change to their projects."""
        return not all(source.is_readable for source in self.sources)

    @property
    def method(self) -> str:
        if self.row.imported:
            return "Imported from Strata. Starkeep did not score it."
        read = 0 if self.withheld else self.row.memories_read
        memories = {0: "", 1: " and 1 memory"}.get(read, f" and the {read} newest memories")
        rest = " It also rests on memories that you cannot read, so its points are hidden." if self.withheld else ""
        return f"Scored by fixed rules, from the answers{memories}. No language model chose it.{rest}"

    @property
    def answers(self) -> list[Answer]:
        return self.mapping.in_words(self.row.answers)

    @property
    def scores(self) -> list[Points]:
        """By group, with the winner first."""
        row, found = self.row, []
        for place, group in enumerate([] if self.withheld or row.imported else self.mapping.groups):
            for key, trait in group.items():
                answers, memories = map(float, row.points[key])
                won = key == (row.outcome[place] if len(self.mapping.groups) > 1 else row.outcome)
                found.append(Points(key, trait.name, place, answers, memories, round(answers + memories, 1), won))
        return sorted(found, key=lambda each: (each.group, not each.won, -each.total))

    @property
    def memories(self) -> list[Source]:
        """Those that lean most towards the outcome."""
        leaning = [source for source in self.sources if source.cues and source.is_live]
        return sorted(leaning, key=lambda source: -len(source.cues))[:MEMORIES_SHOWN]

    @cached_property
    def prose_status(self) -> str:
        row = self.row
        if row.prose:
            is_hidden = any(not each.is_live for each in self.sources if each.in_prose)
            return "withheld" if is_hidden else "written"
        if not row.prose_asked:
            return "none"
        return "pending" if backlog(row.vault_id, Writer()).filter(seq=row.seq).exists() else "failed"

    @property
    def prose(self) -> str | None:
        return self.row.prose if self.prose_status == "written" else None


@dataclass(frozen=True)
class Entry:
    mapping: Mapping
    locked: Progress | None
    result: Shown | None


def list_mappings(actor: Actor, taker: UUID | None = None, keys: tuple[str, ...] = KEYS) -> list[Entry]:
    actor.require(Right.READ)
    mappings, gate = [get_mapping(key) for key in keys], Gate(actor)
    rows = MappingResult.objects.readable_by(actor).of(taker_of(actor, taker)).filter(mapping__in=keys)
    results = {each.row.mapping: each for each in shown(actor, list(rows.select_related("taker")))}
    return [Entry(mapping, gate.lack(mapping), results.get(mapping.key)) for mapping in mappings]


def get_entry(actor: Actor, key: str, taker: UUID | None = None) -> Entry:
    return list_mappings(actor, taker, (key,))[0]


def shown(actor: Actor, rows: list[MappingResult]) -> list[Shown]:
    sources = defaultdict(list)
    found = MappingSource.objects.as_seen_by(actor).filter(result__in=rows).order_by("pk")
    columns = "revision__memory__uuid", "revision__memory__title", "cues", "in_prose", "is_live", "is_readable"
    for result, *values in found.values_list("result", *columns):
        sources[result].append(Source._make(values))
    return [Shown(row, sources[row.pk]) for row in rows]
