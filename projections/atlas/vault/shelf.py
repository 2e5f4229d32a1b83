"""A kind of document that a vault has. SQL lists, pages, counts and searches it."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import batched
from typing import Any

from django.db.models import Case, Count, F, Func, IntegerField, Q, QuerySet, TextField, Value, When
from django.db.models.functions import Cast, Concat

from projections.atlas.errors import NoEvent, NoSource
from projections.atlas.source import Entry, Event, Gaps, Nature, Node, Page, Position
from projections.atlas.text import Needle
from projections.atlas.vault.sql import Holds, Revision
from vault.tenancy.actor import Actor

NODE = ("document", "heading", "family", "nature", "place")
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
TEXTS_AT_ONCE = 20  # each may have a megabyte


def joined(*parts: Any) -> Concat:
    return Concat(*parts, output_field=TextField())


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat()


def node(name: str, heading: str, family: str, nature: str, place: str) -> Node:
    return Node(name, heading, family, Nature(nature), place)


def page_of(rows: QuerySet[Any], key: str, start: Position, limit: int) -> Page[Any]:
    """Oldest first, by a keyset."""
    found = list(rows.filter(**{f"{key}__gt": start.key}).order_by(key)[: limit + 1])
    return Page(found[:limit], Position(key=getattr(found[limit - 1], key)) if len(found) > limit else None)


class Shelf:
    """A `project` is folded. Documents come newest first, and each has a key that goes down."""

    prefix: str
    families: tuple[str, ...]
    has_history = "none"

    def __init__(self, actor: Actor, gaps: Gaps) -> None:
        self.actor, self.gaps = actor, gaps

    def readable(self) -> QuerySet[Any]:
        raise NotImplementedError

    def columns(self) -> dict[str, Any]:
        """`heading`, `text`, `nature`, `place` (the folded project) and `changed`; and `family`, if it has several."""
        raise NotImplementedError

    def rows(self, project: str | None = None, family: str | None = None) -> QuerySet[Any]:
        common = {
            "document": joined(Value(f"{self.prefix}:"), Cast("uuid", TextField())),
            "family": Value(self.families[0]),
        }
        rows: QuerySet[Any] = self.readable().alias(**common | self.columns())
        return rows.filter(
            **{key: value for key, value in (("place", project), ("family", family)) if value is not None}
        )

    def row(self, id: str) -> QuerySet[Any]:
        return self.rows().filter(with_id(id.partition(":")[2]))

    def one(self, id: str) -> Any:
        for row in self.row(id):
            return row
        raise NoSource

    def nodes(self, rows: QuerySet[Any]) -> dict[int, Node]:
        return {pk: node(*values) for pk, *values in _select(rows, *NODE)}

    def counts(self, project: str | None) -> dict[tuple[str, str], int]:
        """By project and family: it names every project, and is exact at least for this one."""
        grouped = self.rows().values_list(F("place"), F("family")).annotate(count=Count("*")).order_by()
        return {(place, family): count for place, family, count in grouped}

    def entries(self, project: str | None, family: str | None, before: int, limit: int) -> list[tuple[int, Entry]]:
        return self._entries(_newest(self.rows(project, family), before)[:limit])

    def entry(self, id: str) -> Entry:
        for _, entry in self._entries(self.row(id)):
            return entry
        raise NoSource

    def text(self, id: str) -> str:
        for _, text in _select(self.row(id), "text"):
            return str(text)
        raise NoSource

    def holding(self, needle: Needle, project: str | None, before: int, limit: int) -> Iterator[tuple[int, Node, str]]:
        found = self.rows(project).filter(Q(Holds(F("text"), needle)) | Q(Holds(F("heading"), needle)))
        for keys in batched(_newest(found, before).values_list("pk", flat=True)[:limit], TEXTS_AT_ONCE, strict=False):
            for pk, text, *values in _select(self.rows().filter(pk__in=keys).order_by("-pk"), "text", *NODE):
                yield pk, node(*values), text

    def history(self, id: str, start: Position, limit: int) -> Page[Event]:
        return Page([], None)

    def event(self, id: str, event_id: str) -> Event:
        raise NoEvent

    def _entries(self, rows: QuerySet[Any]) -> list[tuple[int, Entry]]:
        size = Func(F("text"), function="octet_length", output_field=IntegerField())
        found = _select(rows, size, Revision(F("document"), F("text")), "changed", *NODE)
        return [
            (
                pk,
                Entry(
                    **vars(node(*values)),
                    bytes=size,
                    modified_ns=round(changed.timestamp() * 1e6) * 1000,
                    revision=revision,
                    history=self.has_history,
                ),
            )
            for pk, size, revision, changed, *values in found
        ]


def _newest(rows: QuerySet[Any], before: int) -> QuerySet[Any]:
    return (rows.filter(pk__lt=before) if before else rows).order_by("-pk")


def _select(rows: QuerySet[Any], *columns: Any) -> list[Any]:
    return list(rows.values_list("pk", *(F(each) if isinstance(each, str) else each for each in columns)))


def number_in(event_id: str) -> int:
    if not (event_id.isascii() and event_id.isdigit() and len(event_id) < 18):
        raise NoEvent
    return int(event_id)


def with_id(text: str) -> Q:
    return Q(uuid=text) if UUID.fullmatch(text) else Q(pk__in=[])


def progress() -> Concat:
    """What a thread or an agent is at, as a page."""
    paragraphs = (
        Case(
            When(**{name: None}, then=Value("")),
            default=joined(Value(f"\n\n**{name.title()}:** "), name),
            output_field=TextField(),
        )
        for name in ("status", "objective", "summary")
    )
    return joined(Value("# "), "name", *paragraphs)
