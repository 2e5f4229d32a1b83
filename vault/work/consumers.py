"""Background work reads the event log. Each consumer has a cursor in each vault."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from django.db.models import Q
from django.utils import timezone

from vault.llm import switch
from vault.log.models import Event, EventQuerySet
from vault.tenancy.actor import Actor
from vault.tenancy.models import Vault
from vault.work.models import Cursor, SetAside

if TYPE_CHECKING:
    from vault.log.writer import Log

ATTEMPTS = 5


class NotNow(Exception):
    """The work cannot be done at present, through no fault of the event.

    The consumer rests until `until`. Without one, it is tried again after longer and longer waits.
    """

    def __init__(self, until: datetime | None = None) -> None:
        super().__init__(until)
        self.until = until


@dataclass(frozen=True)
class Result:
    through: int  # the last event that was dealt with
    store: Callable[[], None] | None = None


class Consumer:
    name: str
    actions: tuple[str, ...]
    batch = 1
    derives = True  # an archive does not hold what it makes, so in a restored vault it reads the whole log again
    follows: str | None = None  # the name of a local consumer whose results this local one needs
    urgent = False  # someone is waiting for it, so the vault's other local work comes after
    remote = False  # it waits for the language model, and runs only in vaults that have that switched on

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        """Do the slow work for some of the first events, outside any transaction.

        `Result.store` then runs under the vault's lock, in the transaction that moves the cursor. Other vaults wait
        for a local step, so it should take well under a second. An event that is retried comes alone, out of order.
        """
        raise NotImplementedError

    def give_up(self, event: Event) -> None:
        """Called when the event is set aside."""

    def runs_in(self, vault: Vault) -> bool:
        return not self.remote or switch.is_on(vault)


consumers: list[Consumer] = []


def named(*, remote: bool) -> dict[str, Consumer]:
    return {consumer.name: consumer for consumer in consumers if consumer.remote == remote}


def backlog(vault_id: int, consumer: Consumer) -> EventQuerySet:
    if consumer.remote and not consumer.runs_in(Vault.objects.get(pk=vault_id)):
        return Event.objects.none()
    position = Cursor.objects.filter(vault_id=vault_id, consumer=consumer.name).values_list("position").first()
    return Event.objects.filter(seq__gt=position[0] if position else 0, action__in=consumer.actions)


def pending(actor: Actor) -> int:
    positions = dict(Cursor.objects.filter(vault=actor.vault).values_list("consumer", "position"))
    behind = [c for c in consumers if c.runs_in(actor.vault) and positions.get(c.name, 0) < actor.vault.revision]
    if not behind:
        return 0
    waiting = Q(*(Q(seq__gt=positions.get(c.name, 0), action__in=c.actions) for c in behind), _connector=Q.OR)
    retries = SetAside.objects.readable_by(actor).filter(retrying=True, consumer__in=[c.name for c in behind])
    return retries.count() + Event.objects.readable_by(actor).filter(waiting).count()


def set_aside(actor: Actor) -> int:
    return SetAside.objects.readable_by(actor).filter(retrying=False).count()


def start_remote(log: "Log") -> None:
    """For the action that switches the model on: nothing written before now is sent to it."""
    fresh = {"failures": 0, "deaths": 0, "waits": 0, "suspect": 0, "rests_until": None, "due_at": None}
    for name in named(remote=True):
        Cursor.objects.update_or_create(fresh | {"position": log.revision}, vault=log.actor.vault, consumer=name)
    SetAside.objects.filter(consumer__in=named(remote=True)).update(retrying=False)


def resume_remote(log: "Log") -> None:
    """For an action that removes the reason for a rest, as a larger budget does."""
    resting = Cursor.objects.filter(vault=log.actor.vault, consumer__in=named(remote=True), rests_until__isnull=False)
    resting.update(rests_until=None, due_at=timezone.now())
