"""The two tasks: a vault's local work, and one step of a consumer that waits for the language model.

A message that the sweep or an unfinished turn sends has a ticket: the count of steps so far. Once another step has
been taken it is out of date, so spare messages die out.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Sum
from django.tasks import task
from django.utils import timezone

from vault.llm import switch
from vault.tenancy.models import Vault
from vault.work import queue
from vault.work.claims import claim
from vault.work.consumers import named
from vault.work.models import Cursor
from vault.work.steps import LEASE as LEASE
from vault.work.steps import Step

TURN_SECONDS = 2
SHARED_TURN_SECONDS = 0.2  # while another vault has work too


def renew_lease(vault_id: int) -> None:
    Vault.objects.filter(pk=vault_id).update(due_at=timezone.now() + LEASE)


def wake(vault_id: int, first: int = 0) -> None:
    renew_lease(vault_id)
    catch_up.enqueue(vault_id, _ticket(vault_id, named(remote=False)), first)


def wake_remote(cursor: Cursor) -> None:
    unchanged = Cursor.objects.filter(pk=cursor.pk, steps=cursor.steps, due_at=cursor.due_at)
    if unchanged.update(due_at=timezone.now() + LEASE):
        consult.enqueue(cursor.vault_id, cursor.consumer, cursor.steps)


@contextmanager
def _unless_deleted(vault_id: int) -> Iterator[None]:
    """A vault can be deleted at any point of its work, and then there is nothing to report."""
    try:
        yield
    except Exception:
        if Vault.objects.filter(pk=vault_id).exists():
            raise


@task
def catch_up(vault_id: int, ticket: int | None = None, first: int = 0) -> None:
    """Look at this vault. A long backlog goes to the back of the queue after its turn, to go on with consumer `first`.

    Called directly, it does the remote work as well, and does not wait out a back-off.
    """
    if ticket not in (None, _ticket(vault_id, named(remote=False))):
        return
    with _unless_deleted(vault_id):
        _catch_up(vault_id, first)


def _catch_up(vault_id: int, first: int) -> None:
    with claim(vault_id, "") as is_ours:
        if not is_ours:
            return
        first, waiting = _turn(vault_id, first)
    # After the claim, so that a message which found it taken has been overtaken by this look.
    with transaction.atomic():
        vault = Vault.objects.select_for_update(no_key=True).filter(pk=vault_id).first()
        if _ready(vault, remote=False).keys() - waiting:
            wake(vault_id, first)
        else:
            Vault.objects.filter(pk=vault_id).update(due_at=None)
    for name, cursor in _ready(vault, remote=True).items():
        if not queue.is_worker():
            while _remote_step(vault_id, name):
                pass
        elif cursor.due_at is None:
            wake_remote(cursor)


@task(queue_name=queue.REMOTE)
def consult(vault_id: int, name: str, ticket: int) -> None:
    if ticket == _ticket(vault_id, [name]):
        with _unless_deleted(vault_id):
            _remote_step(vault_id, name)


def _turn(vault_id: int, first: int) -> tuple[int, set[str]]:
    """Returns the consumer to go on with, and the names of those that have to wait."""
    local, waiting, start = list(named(remote=False).values()), set[str](), time.monotonic()
    others = Vault.objects.filter(due_at__isnull=False).exclude(pk=vault_id)
    while (vault := Vault.objects.filter(pk=vault_id).first()) and (ready := _ready(vault, remote=False)):
        able = [place for place, consumer in enumerate(local) if consumer.name in ready.keys() - waiting]
        if not able:
            break
        place = next((place for place in able if place >= first), able[0])
        consumer = local[place]
        step = Step(ready[consumer.name], consumer, vault.revision)
        first = place if consumer.urgent and step.events else place + 1
        if not step.take():
            waiting.add(consumer.name)
        spent = time.monotonic() - start
        if spent > TURN_SECONDS or (spent > SHARED_TURN_SECONDS and queue.is_worker() and others.exists()):
            break
    return first, waiting


def _remote_step(vault_id: int, name: str) -> bool:
    """Whether there is more that can be done now. A worker sends a message for it."""
    vaults = Vault.objects.filter(pk=vault_id)
    with claim(vault_id, name) as is_ours:
        vault = vaults.first()
        cursor = _ready(vault, remote=True).get(name)
        if not is_ours or (vault and cursor and not Step(cursor, named(remote=True)[name], vault.revision).take()):
            return False
    with transaction.atomic():
        vault = vaults.select_for_update(no_key=True).first()
        Cursor.objects.filter(vault_id=vault_id, consumer=name).exclude(rests_until__gt=timezone.now()).update(
            due_at=None
        )
        cursor = _ready(vault, remote=True).get(name)
        if cursor and queue.is_worker():
            wake_remote(cursor)
    return cursor is not None


def _ready(vault: Vault | None, *, remote: bool) -> dict[str, Cursor]:
    """The cursors that are behind and need not wait."""
    names = named(remote=remote)
    if vault is None or not names or (remote and not switch.is_on(vault)):
        return {}
    cursors = {cursor.consumer: cursor for cursor in Cursor.objects.filter(vault=vault, consumer__in=names)}
    for name in names.keys() - cursors.keys():
        cursors[name] = Cursor.objects.get_or_create(vault=vault, consumer=name)[0]
    ready, now = {}, timezone.now()
    for name, consumer in names.items():
        cursor, leader = cursors[name], cursors.get(consumer.follows or "")
        # A remote consumer backs off by getting no message.
        not_before = cursor.due_at if queue.is_worker() and not remote else cursor.rests_until
        if cursor.position < (leader.position if leader else vault.revision) and (not_before or now) <= now:
            ready[name] = cursor
    return ready


def _ticket(vault_id: int, names: Iterable[str]) -> int:
    return Cursor.objects.filter(vault_id=vault_id, consumer__in=names).aggregate(steps=Sum("steps"))["steps"] or 0
