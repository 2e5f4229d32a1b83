"""Background work reads the event log. Each consumer has a cursor in each vault."""

import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass

from django.db import InterfaceError, OperationalError

from vault.db.scope import scope
from vault.log.models import Event, EventQuerySet
from vault.tenancy.actor import Actor
from vault.tenancy.models import Vault
from vault.work.models import Cursor, SetAside

ATTEMPTS = 5

logger = logging.getLogger(__name__)


class NotNow(Exception):
    """The work cannot be done at present, through no fault of the event."""


@dataclass(frozen=True)
class Result:
    through: int  # the last event that was dealt with
    store: Callable[[], None] | None = None


class Consumer:
    name: str
    actions: tuple[str, ...]
    batch = 1
    remote = False  # it waits for the language model, and runs only in vaults that have that switched on

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        """Do the slow work for some of the first events, outside any transaction.

        `Result.store` then runs under the vault's lock, in the transaction that moves the cursor.
        """
        raise NotImplementedError

    def give_up(self, event: Event) -> None:
        """Called when the event is set aside."""


consumers: list[Consumer] = []


def backlog(vault_id: int, consumer: Consumer) -> EventQuerySet:
    position = Cursor.objects.filter(vault_id=vault_id, consumer=consumer.name).values_list("position").first()
    return Event.objects.filter(seq__gt=position[0] if position else 0, action__in=consumer.actions)


def pending(actor: Actor) -> int:
    return sum(backlog(actor.vault.pk, consumer).readable_by(actor).count() for consumer in consumers)


def set_aside(actor: Actor) -> int:
    return Event.objects.readable_by(actor).filter(seq__in=SetAside.objects.values("seq")).count()


def advance(vault_id: int, consumer: Consumer) -> int:
    """Take one step and return the cursor's new position. Raises `NotNow` if the step should be retried later."""
    cursor, _ = Cursor.objects.get_or_create(vault_id=vault_id, consumer=consumer.name)
    revision = Vault.objects.get(pk=vault_id).revision
    with scope(vault_id):
        waiting = Event.objects.filter(seq__range=(cursor.position + 1, revision), action__in=consumer.actions)
        events = list(waiting.order_by("seq")[: consumer.batch])
    return _attempt(cursor, consumer, events) if events else _finish(cursor, Result(revision))


def _attempt(cursor: Cursor, consumer: Consumer, events: list[Event]) -> int:
    try:
        return _finish(cursor, consumer.prepare(cursor.vault_id, events))
    except (NotNow, OperationalError, InterfaceError):
        raise
    except Exception as error:
        if len(events) > 1:
            return _attempt(cursor, consumer, events[: len(events) // 2])
        return _failed(cursor, consumer, events[0], error)


def _failed(cursor: Cursor, consumer: Consumer, event: Event, error: Exception) -> int:
    cause = type(error).__name__
    where = "".join(traceback.format_tb(error.__traceback__))
    logger.error(
        "%s failed at event %d of vault %d with %s\n%s", consumer.name, event.seq, event.vault_id, cause, where
    )
    if cursor.failures + 1 < ATTEMPTS:
        Cursor.objects.filter(pk=cursor.pk, position=cursor.position).update(failures=cursor.failures + 1)
        raise NotNow from error

    def give_up() -> None:
        SetAside.objects.create(vault_id=event.vault_id, consumer=consumer.name, seq=event.seq, error=cause)
        consumer.give_up(event)

    return _finish(cursor, Result(event.seq, give_up))


def _finish(cursor: Cursor, result: Result) -> int:
    if result.through != cursor.position or result.store:
        with scope(cursor.vault_id):
            Vault.objects.lock(cursor.vault_id)
            # If another worker got here first, its result stands and this one is dropped.
            unmoved = Cursor.objects.filter(pk=cursor.pk, position=cursor.position)
            if unmoved.update(position=result.through, failures=0) and result.store:
                result.store()
    return result.through
