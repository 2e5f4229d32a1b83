"""The agents that the reader answers for, with what they did as history."""

from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet, Value

from projections.atlas.errors import NoEvent
from projections.atlas.source import Event, Nature, Page, Position, Representation
from projections.atlas.vault.memories import Memories
from projections.atlas.vault.shelf import Shelf, number_in, page_of, progress, stamp
from vault.agents.actions import activity, agents
from vault.log.models import Event as Logged
from vault.tenancy.models import Identity

# An allow-list, so that not even the fact of a journal entry or a letter shows.
SHOWN = ("memory", "connection", "proposal", "thread", "attachment", "intake")


class Agents(Shelf):
    prefix = "agent"
    families = ("agent",)
    has_history = "activity"

    def readable(self) -> QuerySet[Identity]:
        return Identity.objects.filter(pk__in=agents(self.actor).values("pk"))

    def columns(self) -> dict[str, Any]:
        return {
            "heading": F("name"),
            "text": progress(),
            "nature": Value(Nature.GENERATED.value),
            "place": Value(""),
            "changed": F("created_at"),
        }

    def history(self, id: str, start: Position, limit: int) -> Page[Event]:
        page = page_of(self._activity(id), "seq", start, limit)
        return Page(self._events(page.items), page.next)

    def event(self, id: str, event_id: str) -> Event:
        for event in self._events(list(self._activity(id).filter(seq=number_in(event_id)))):
            return event
        raise NoEvent

    def _activity(self, id: str) -> QuerySet[Logged]:
        shown = Q(*(Q(action__startswith=f"{kind}.") for kind in SHOWN), _connector=Q.OR)
        return activity(self.actor, UUID(id.partition(":")[2])).filter(shown)

    def _events(self, logged: list[Logged]) -> list[Event]:
        memories = Memories(self.actor, self.gaps).readable().filter(uuid__in=[each.object for each in logged])
        about = {
            uuid: {"document": f"{Memories.prefix}:{uuid}", "title": title}
            for uuid, title in memories.values_list("uuid", "title")
        }
        return [
            Event(
                *(str(each.seq), stamp(each.at), each.action, Representation.ACTIVITY),
                summary=each.action.replace(".", " "),
                fields=about.get(each.object, {}),
            )
            for each in logged
        ]
