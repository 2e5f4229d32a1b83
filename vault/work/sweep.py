"""Wakes work whose message was lost, whose worker died, or whose wait is over."""

from collections.abc import Callable

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from vault.tenancy.models import Vault
from vault.work import queue, tasks
from vault.work.consumers import named
from vault.work.models import Cursor

# Work that is only waiting in a long queue looks the same as work that was lost, so this bounds the spare messages.
AT_ONCE = 25

# What else the worker does every few seconds. Each finds its own work by a due time.
chores: list[Callable[[], None]] = []


def wake_overdue() -> None:
    now = timezone.now()
    _wake(Vault.objects.filter(due_at__lte=now).order_by("due_at")[:AT_ONCE])
    due = Cursor.objects.filter(due_at__lte=now, position__lt=F("vault__revision")).order_by("due_at")
    rested = due.filter(consumer__in=named(remote=False), vault__due_at=None)[:AT_ONCE]
    _wake(Vault.objects.filter(pk__in=rested.values("vault")))
    if queue.REMOTE in queue.lanes():
        for cursor in due.filter(consumer__in=named(remote=True), vault__model_on=True)[:AT_ONCE]:
            tasks.wake_remote(cursor)


def wake_all_behind() -> None:
    """For a worker's start: the last one may have been killed, and a consumer may be new."""
    behind = Q(due_at__isnull=False)
    for name in named(remote=False):
        behind |= _lags(name)
    if queue.REMOTE in queue.lanes():
        for name in named(remote=True):
            behind |= _lags(name) & Q(model_on=True)
    _wake(Vault.objects.filter(behind))


def _lags(name: str) -> Q:
    return Q(~Exists(Cursor.objects.filter(vault=OuterRef("pk"), consumer=name, position=OuterRef("revision"))))


def _wake(vaults: QuerySet[Vault]) -> None:
    for vault_id in vaults.values_list("pk", flat=True):
        with transaction.atomic():
            # One that is locked for long must not hold up the rest.
            if not Vault.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=vault_id).values("pk"):
                continue
            tasks.wake(vault_id)
