"""Wakes vaults whose queue message was lost, or whose work has to be tried again."""

from collections.abc import Callable

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from vault.tenancy.models import Vault
from vault.work import tasks
from vault.work.consumers import consumers
from vault.work.models import Cursor

# What else the worker does at each sweep. Each finds its own work by a due time.
chores: list[Callable[[], None]] = []


def wake_overdue() -> None:
    _wake(Q(due_at__lte=timezone.now()))


def wake_all_behind() -> None:
    """For a worker's start: the last one may have been killed, and a consumer may be new."""
    behind = Q(due_at__isnull=False)
    for consumer in consumers:
        level = Cursor.objects.filter(vault=OuterRef("pk"), consumer=consumer.name, position=OuterRef("revision"))
        behind |= Q(~Exists(level))
    _wake(behind)


def _wake(which: Q) -> None:
    for vault_id in Vault.objects.filter(which).values_list("pk", flat=True):
        with transaction.atomic():
            tasks.renew_lease(vault_id)
            tasks.catch_up.enqueue(vault_id)
