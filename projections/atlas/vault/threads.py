"""Threads as documents, and their turns as dialogue. A thread is one that was described, or just a name on turns."""

from typing import Any

from django.db.models import Exists, F, Min, OuterRef, QuerySet, Value
from django.db.models.functions import Coalesce

from projections.atlas.blocks import block
from projections.atlas.source import Block, Nature, Page, Position
from projections.atlas.vault.memories import Memories
from projections.atlas.vault.shelf import Shelf, joined, page_of, progress, stamp
from vault.memories.models import Memory
from vault.runtime.models import Thread


class Threads(Shelf):
    families = ("thread",)

    def turns(self, id: str | None = None) -> QuerySet[Memory]:
        turns = Memories(self.actor, self.gaps).readable().filter(thread__isnull=False)
        if id is None:
            return turns
        entry = self.entry(id)
        return turns.filter(thread=entry.title, project_key=entry.project)

    def dialogue(self, id: str | None, start: Position, limit: int) -> Page[Block]:
        page = page_of(self.turns(id), "pk", start, limit)
        return Page([_block(turn) for turn in page.items], page.next)


def _block(turn: Memory) -> Block:
    stored = turn.metadata | {"ts": stamp(turn.occurred_at or turn.created_at)}
    return block(f"{Memories.prefix}:{turn.uuid}", turn.content or turn.title, stored, "turn", turn.speaker)


class Described(Threads):
    prefix = "thread"

    def readable(self) -> QuerySet[Thread]:
        return Thread.objects.readable_by(self.actor)

    def columns(self) -> dict[str, Any]:
        return {
            "heading": F("name"),
            "text": progress(),
            "nature": Value(Nature.SUMMARY.value),
            "place": F("project_key"),
            "changed": F("updated_at"),
        }


class Undescribed(Threads):
    """Each goes by its first turn."""

    prefix = "turns"

    def readable(self) -> QuerySet[Memory]:
        firsts = self.turns().values("thread", "project_key").annotate(first=Min("pk")).values("first")
        described = Thread.objects.filter(name=OuterRef("thread"), project_key=OuterRef("project_key"))
        return Memory.objects.filter(~Exists(described), pk__in=firsts)

    def columns(self) -> dict[str, Any]:
        return {
            "heading": F("thread"),
            "text": joined(Value("# "), "thread"),
            "nature": Value(Nature.EVIDENCE.value),
            "place": F("project_key"),
            "changed": Coalesce("occurred_at", "created_at"),
        }
