"""Standing canon as documents. A record's history is every statement that its slot has held."""

from typing import Any

from django.db.models import F, QuerySet, Value

from governance.canon.models import Record
from projections.atlas.errors import NoEvent
from projections.atlas.source import Event, Nature, Page, Position, Representation
from projections.atlas.vault.shelf import Shelf, joined, page_of, stamp, with_id


class Canon(Shelf):
    prefix = "canon"
    families = ("canon",)
    has_history = "mixed"

    def readable(self) -> QuerySet[Record]:
        return Record.objects.readable_by(self.actor).standing().filter(claim__text__erased=False)

    def columns(self) -> dict[str, Any]:
        return {
            "heading": joined("claim__text__subject", Value(" · "), "claim__text__attribute"),
            "text": F("claim__text__statement"),
            "nature": Value(Nature.CANON.value),
            "place": F("claim__slot__name__project"),
            "changed": F("decision__at"),
        }

    def history(self, id: str, start: Position, limit: int) -> Page[Event]:
        page = page_of(self._of_slot(id), "pk", start, limit)
        return Page([_event(record) for record in page.items], page.next)

    def event(self, id: str, event_id: str) -> Event:
        for record in self._of_slot(id).filter(with_id(event_id)):
            return _event(record)
        raise NoEvent

    def _of_slot(self, id: str) -> QuerySet[Record]:
        records = Record.objects.readable_by(self.actor).filter(claim__slot__in=self.one(id).claim.slot.siblings)
        return records.select_related("claim__text", "decision__actor", "decision__proposal")


def _event(record: Record) -> Event:
    decision, text = record.decision, record.claim.text
    id, at, kind = str(record.uuid), stamp(decision.at), decision.proposal.operation
    fields = {"decided_by": decision.actor.label}
    if text.erased:
        return Event(id, at, kind, Representation.ACTIVITY, "ratified, and since erased", fields)
    fields["snapshot_scope"] = "document"
    return Event(id, at, kind, Representation.SNAPSHOT, f"ratified ({kind})", fields, text.statement)
