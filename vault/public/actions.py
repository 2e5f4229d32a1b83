import secrets
from collections.abc import Callable

from django.db.models import Q

from vault.errors import NotFound
from vault.log.writer import Log, writing
from vault.markers.models import Marker
from vault.markers.queries import in_sky_of
from vault.memories.models import Memory
from vault.public.models import PublicStarfield
from vault.screening.screen import require_clean
from vault.tenancy.access import actor_for
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity

PUBLISHED, WITHDRAWN = "starfield.published", "starfield.withdrawn"


def own_starfield(actor: Actor) -> PublicStarfield | None:
    """Every member and agent may know what is public."""
    actor.require(Right.READ)
    return PublicStarfield.objects.filter(vault=actor.vault).first()


def visit(address: str) -> PublicStarfield:
    found = PublicStarfield.objects.filter(address=address).first()
    if found is None:
        raise NotFound("public starfield")
    return found


def preview(actor: Actor) -> PublicStarfield:
    """What would be public, were the actor to publish now."""
    actor.require(Right.MANAGE)
    return _with_facts(PublicStarfield(publisher=actor.identity.pk))


def publish(actor: Actor, name: str) -> PublicStarfield:
    """One that is public already keeps its address."""
    actor.require(Right.MANAGE)
    require_clean(actor.vault, name=name)
    with writing(actor) as log:
        starfield = own_starfield(actor) or PublicStarfield(vault=actor.vault, address=secrets.token_hex(8))
        starfield.name, starfield.publisher = name, actor.identity.pk
        _with_facts(starfield).save()
        log.append(PUBLISHED, actor.vault.uuid)
        return starfield


def unpublish(actor: Actor) -> None:
    actor.require(Right.MANAGE)
    with writing(actor) as log:
        withdraw(log)


def withdraw(log: Log, *conditions: Q) -> None:
    if PublicStarfield.objects.filter(*conditions, vault=log.actor.vault).delete()[0]:
        log.append(WITHDRAWN, log.actor.vault.uuid)


def refresh(vault_id: int) -> Callable[[], None]:
    """It counts now, so that no write waits for that, and returns what to do under the vault's lock."""
    published = PublicStarfield.objects.filter(vault=vault_id)
    counted = {"count": Memory.objects.live().count()} if published.exists() else {}

    def store() -> None:
        for publisher in published.values_list("publisher", flat=True):
            facts = {"looks": _looks(publisher), **counted}
            published.exclude(**facts).update(**facts)

    return store


def _with_facts(starfield: PublicStarfield) -> PublicStarfield:
    starfield.looks, starfield.count = _looks(starfield.publisher), Memory.objects.live().count()
    return starfield


def _looks(publisher: int) -> list[list[str | bool]]:
    """Someone who can no longer switch it off has none of their own markers on it."""
    identity = Identity.objects.get(pk=publisher)
    actor = actor_for(identity)
    among = Marker.objects.all() if actor and actor.can(Right.MANAGE) else Marker.objects.filter(holder=None)
    return [[marker.kind, marker.value, marker.matched] for marker in in_sky_of(identity, among).values()]
