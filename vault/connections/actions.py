from uuid import UUID

from django.db.models import Q

from vault.connections.models import Basis, Connection, ConnectionQuerySet, Link
from vault.errors import Conflict, Forbidden, Invalid, NotFound
from vault.log.writer import writing
from vault.memories.models import Memory
from vault.memories.queries import get_memory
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
        connection, created = Connection.objects.get_or_create(
            vault=actor.vault,
            source=ends[source],
            target=ends[target],
            label=label or "",
            basis=Basis.MANUAL,
            defaults={"author": actor.identity},
        )
        if connection.removed:
            connection.removed, connection.author, created = False, actor.identity, True
            connection.save()
        if created:
            log.append("connection.created", connection.uuid)
        return connection, created


def delete_connection(actor: Actor, connection_id: UUID) -> None:
    with writing(actor) as log:
        connection = Connection.objects.readable_by(actor).filter(uuid=connection_id).first()
        if connection is None:
            raise NotFound("connection")
        actor.require(Right.WRITE)
        if connection.author is None:
            raise Conflict("This comes from a link. Edit the link out of its memory.", code="comes_from_link")
        if actor.is_agent and connection.author.sponsor_id != actor.identity.sponsor_id:
            raise Forbidden("An agent may remove only what its sponsor's agents connected.", code="not_yours")
        connection.removed = True
        connection.save(update_fields=["removed"])
        log.append("connection.deleted", connection_id)
