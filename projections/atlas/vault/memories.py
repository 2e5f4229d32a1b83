"""Memories as documents. Trash and quarantine are withheld from everyone, curators too."""

from typing import Any

from django.db.models import Case, F, QuerySet, TextField, Value, When

from projections.atlas.blocks import label
from projections.atlas.errors import NoEvent
from projections.atlas.source import Event, Nature, Page, Position, Representation
from projections.atlas.vault.shelf import Shelf, number_in, page_of, stamp
from vault.memories.models import Memory, Revision, Type


class Memories(Shelf):
    prefix = "memory"
    families = ("identity", "block", "knowledge", "turn")
    has_history = "mixed"

    def readable(self) -> QuerySet[Memory]:
        return Memory.objects.readable_by(self.actor).live()

    def columns(self) -> dict[str, Any]:
        return {
            "heading": F("title"),
            "text": Case(When(content="", then="title"), default="content", output_field=TextField()),
            "family": Case(
                When(block__isnull=False, then=Value("block")),
                When(thread__isnull=False, then=Value("turn")),
                When(type=Type.CORE, then=Value("identity")),
                default=Value("knowledge"),
            ),
            "nature": Case(When(block=None, then=Value(Nature.EVIDENCE.value)), default=Value(Nature.AUTHORED.value)),
            "place": F("project_key"),
            "changed": F("updated_at"),
        }

    def revisions(self) -> QuerySet[Revision]:
        return Revision.objects.readable_by(self.actor).filter(hold=None)

    def history(self, id: str, start: Position, limit: int) -> Page[Event]:
        memory = self.one(id)
        shown = self.revisions().filter(memory=memory)
        self.gaps.add(id, "revisions_withheld", memory.revision - shown.count())
        page = page_of(shown.select_related("author").defer("content"), "number", start, limit)
        return Page([_event(revision, None) for revision in page.items], page.next)

    def event(self, id: str, event_id: str) -> Event:
        found = self.revisions().filter(memory__in=self.row(id).values("pk"), number=number_in(event_id))
        for revision in found.select_related("author"):
            return _event(revision, revision.content or revision.title)
        raise NoEvent


def _event(revision: Revision, text: str | None) -> Event:
    fields = {
        "author": revision.author.label,
        "title": revision.title,
        "source_ref": revision.source_ref,
        "occurred_at": revision.occurred_at and stamp(revision.occurred_at),
        "task_id": label(revision.metadata.get("task_id")),
        "snapshot_scope": "document",
    }
    kind, number = "updated" if revision.number > 1 else "created", revision.number
    given = {name: value for name, value in fields.items() if value}
    return Event(
        str(number), stamp(revision.created_at), kind, Representation.SNAPSHOT, f"revision {number}", given, text
    )
