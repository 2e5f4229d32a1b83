from uuid import UUID

from vault.errors import NotFound
from vault.log.writer import writing
from vault.tenancy.actor import Actor, Right
from vault.work.models import SetAside, SetAsideQuerySet


def list_set_aside(actor: Actor) -> SetAsideQuerySet:
    actor.require(Right.CURATE)
    return SetAside.objects.readable_by(actor)


def retry(actor: Actor, id: UUID | None = None) -> int:
    """Give one event, or all, back to the consumers that gave up on them. Returns how many were not yet waiting."""
    with writing(actor) as log:
        chosen = list_set_aside(actor).filter(uuid=id) if id else list_set_aside(actor)
        if id and not chosen.exists():
            raise NotFound("work that was set aside")
        # The event puts every cursor behind, so each consumer looks for its retries.
        if count := chosen.filter(retrying=False).update(retrying=True):
            log.append("work.retried", id or actor.vault.uuid)
        return count
