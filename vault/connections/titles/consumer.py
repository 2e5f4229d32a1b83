"""Makes title links in the background."""

from vault.connections import merges
from vault.connections.changes import CHANGES, first_memories
from vault.connections.titles.update import Update
from vault.db.scope import scope
from vault.log.models import Event
from vault.memories.models import Memory
from vault.work.consumers import Consumer, Result


class TitleLinker(Consumer):
    name = "titles"
    actions = (*CHANGES, merges.MERGED, merges.UNMERGED)
    batch = 200
    derives = False  # a restore has drawn the links already

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        with scope(vault_id, snapshot=True):
            memories, through = first_memories(events)
            update = Update.of(vault_id, memories)

        def store() -> None:
            remaining = Memory.objects.filter(pk__in=update.memories)
            (update if update.is_possible() else Update.of(vault_id, list(remaining))).store()

        return Result(through, store)
