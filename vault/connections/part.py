from datetime import datetime
from uuid import UUID

from vault.agents.models import Discounted
from vault.connections.lineage import absorbed, last_keeper
from vault.connections.linker import add_missing_names, relink
from vault.connections.models import (
    CREATED,
    DELETED,
    Basis,
    Connection,
    Link,
    Merge,
    Name,
    Title,
    TitleMention,
    Wording,
    WordPair,
    ends_within_projects,
)
from vault.connections.titles import edges
from vault.connections.titles.update import Update, store_titles, titles_of
from vault.erasure.extent import Extent
from vault.log.models import Event
from vault.log.writer import Log
from vault.memories.models import Memory, Revision
from vault.parts import Part, Receipt
from vault.replay import in_steps
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity


class Connections(Part):
    archived = (Merge, Connection)
    not_archived = (Name, Link, Title, TitleMention, Wording, WordPair)
    erased = (Connection, Link, Title)
    wordless = (Merge, Name, TitleMention, Wording, WordPair)

    def replay(self, actor: Actor) -> None:
        def names(log: Log, memories: list[Memory]) -> None:
            relink(memories)
            store_titles({memory.pk for memory in memories}, titles_of(memories))

        def mentions(log: Log, memories: list[Memory]) -> None:
            Update.of(actor.vault.pk, memories).store_mentions()

        def title_links(log: Log, memories: list[Memory]) -> None:
            edges.redraw(actor.vault.pk, [memory.pk for memory in memories])

        # In this order, a link that is right is never deleted on the way, and keeps its id.
        in_steps(actor, Memory.objects.only("vault"), lambda log, memories: add_missing_names(memories))
        for step in (names, mentions, title_links):
            in_steps(actor, Memory.objects.all(), step)

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        """Each connection that the agent touched goes back to how anyone else last left it."""
        events = Event.objects.filter(action__in=(CREATED, DELETED))
        its = events.filter(actor=agent, at__gte=since)
        is_discounted, history = Discounted(), events.filter(object__in=its.values("object")).order_by("seq")
        left_as = {event.object: event.action for event in history if not is_discounted(event.actor_id, event.at)}
        receipt: Receipt = {"disconnected": [], "reconnected": []}
        touched = Connection.objects.filter(ends_within_projects(log.actor), uuid__in=its.values("object"))
        for connection in touched:
            removed = left_as.get(connection.uuid, DELETED if connection.author_id else CREATED) == DELETED
            if removed != connection.removed:
                connection.removed = removed
                connection.save(update_fields=["removed"])
                log.append(DELETED if removed else CREATED, connection.uuid)
                receipt["disconnected" if removed else "reconnected"].append(connection.uuid)
        edges.redraw(log.actor.vault.pk, {each.target_id for each in touched if each.basis == Basis.TITLE})
        return receipt

    def adjust(self, actor: Actor, extent: Extent) -> None:
        """A merged-away memory is part of its keeper's history, and shares its fate."""
        if extent.purge:
            extent.memories -= set(Merge.objects.filter(gone__in=extent.memories).values_list("gone", flat=True))
        else:
            extent.memories.update(absorbed(extent.memories))

    def erase(self, log: Log, extent: Extent) -> Receipt:
        if extent.purge:  # only now is it known that the keeper goes
            orphans = Merge.objects.filter(kept__in=extent.memories).values("gone")
            Memory.objects.filter(pk__in=orphans).update(purge_at=log.now)
        redacted = set(Revision.objects.filter(pk__in=extent.revisions).values_list("memory", flat=True))
        merges = Merge.objects.filter(gone__in=extent.memories)
        keepers = {last_keeper(pk) for pk in (*merges.values_list("kept", flat=True), *redacted)}
        merges.delete()
        # Rows would go by cascade, but a keeper loses names, and a title may be too common no longer.
        changed = list(Memory.objects.filter(pk__in=keepers - extent.memories))
        relink(changed)
        Update.of(log.actor.vault.pk, changed, going=extent.memories).store()
        return {"connection_labels": self._erase_labels(log.actor, extent)}

    def _erase_labels(self, actor: Actor, extent: Extent) -> list[UUID]:
        named = Connection.objects.filter(extent.named_in("label"), ends_within_projects(actor), author__isnull=False)
        erased = []
        for connection in named.order_by("pk"):
            pair = Connection.objects.filter(source=connection.source_id, target=connection.target_id)
            if bare := pair.filter(basis=connection.basis, label="").first():
                pair.filter(pk=bare.pk).update(removed=bare.removed and connection.removed)
                pair.filter(pk=connection.pk).delete()
            else:
                pair.filter(pk=connection.pk).update(label="")
            erased.append(connection.uuid)
        return erased
