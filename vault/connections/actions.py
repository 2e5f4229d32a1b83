from uuid import UUID

from django.db.models import Q

from vault.connections.models import CREATED, DELETED, MENTIONS, Basis, Connection, ConnectionQuerySet, Link
from vault.errors import Conflict, Forbidden, Invalid, NotFound
from vault.log.writer import Log, writing
from vault.memories.actions import require_changeable
from vault.memories.models import Memory
from vault.memories.queries import get_memory
from vault.screening.screen import require_clean
from vault.tenancy.actor import Actor, Right


def list_connections(actor: Actor, memory: UUID | None = None) -> ConnectionQuerySet:
    actor.require_reading_memories()
    found = Connection.objects.readable_by(actor).with_ends()
    if memory:
        end = get_memory(actor, memory)
        found = found.filter(Q(source=end) | Q(target=end))
    return found


def link_targets(actor: Actor, memory: Memory) -> dict[str, UUID]:
    """Where each of the memory's links leads, by the link's text."""
    links = {link.text: link.target for link in Link.objects.filter(source=memory) if link.target}
    readable = dict(Memory.objects.readable_by(actor).live().filter(pk__in=links.values()).values_list("pk", "uuid"))
    return {text: readable[pk] for text, pk in links.items() if pk in readable}


def create_connection(actor: Actor, source: UUID, target: UUID, label: str | None = None) -> tuple[Connection, bool]:
    actor.require(Right.WRITE)
    if source == target:
        raise Invalid.field("target", "A connection needs two different memories.")
    with writing(actor) as log:
        ends = {m.uuid: m for m in Memory.objects.readable_by(actor).live().filter(uuid__in=[source, target])}
        for name, end in (("source", source), ("target", target)):
            if end not in ends:
                raise NotFound(f"{name} memory")
        return connect(log, ends[source], ends[target], label or "", Basis.MANUAL)


def connect(log: Log, source: Memory, target: Memory, label: str, basis: Basis) -> tuple[Connection, bool]:
    require_clean(log.actor.vault, label=label)
    author = log.actor.identity
    connection, created = Connection.objects.get_or_create(
        vault=log.actor.vault, source=source, target=target, label=label, basis=basis, defaults={"author": author}
    )
    if connection.removed:
        connection.removed, connection.author, connection.merge, created = False, author, None, True
        connection.save()
    if created:
        log.append(CREATED, connection.uuid)
    return connection, created


def delete_connection(actor: Actor, connection_id: UUID) -> None:
    with writing(actor) as log:
        connection = Connection.objects.readable_by(actor).filter(uuid=connection_id).first()
        if connection is None:
            raise NotFound("connection")
        actor.require(Right.WRITE)
        if connection.basis == Basis.LINK:
            raise Conflict("This comes from a link. Edit the link out of its memory.", code="comes_from_link")
        if connection.author is None:
            require_changeable(actor, connection.source)
        elif actor.is_agent and connection.author.sponsor_id != actor.identity.sponsor_id:
            raise Forbidden("An agent may remove only what its sponsor's agents connected.", code="not_yours")
        connection.removed = True
        connection.save(update_fields=["removed"])
        log.append(DELETED, connection_id)
        if not actor.is_agent:
            # Or a title link would take its place.
            Connection.objects.update_or_create(
                {"removed": True},
                vault=actor.vault,
                source_id=connection.source_id,
                target_id=connection.target_id,
                label=MENTIONS,
                basis=Basis.TITLE,
            )
