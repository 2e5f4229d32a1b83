"""Scheduled work, such as expiry and the purge. A vault's `tidy_at` says when it next has some."""

from datetime import timedelta

from django.db import transaction
from django.tasks import task
from django.utils import timezone

from vault.log.writer import writing
from vault.parts import parts
from vault.tenancy.actions import system_actor
from vault.tenancy.models import Vault

# If its message is lost, a vault is due again after this.
RETRY = timedelta(minutes=5)


def wake_due() -> None:
    for vault_id in Vault.objects.filter(tidy_at__lte=timezone.now()).values_list("pk", flat=True):
        _wake(vault_id)


@transaction.atomic
def _wake(vault_id: int) -> None:
    now = timezone.now()
    if Vault.objects.filter(pk=vault_id, tidy_at__lte=now).update(tidy_at=now + RETRY):
        tidy.enqueue(vault_id)


@task
def tidy(vault_id: int) -> None:
    for vault in Vault.objects.filter(pk=vault_id):
        with writing(system_actor(vault, "tidy")) as log:
            Vault.objects.filter(pk=vault_id).update(tidy_at=None)
            for part in parts:
                part.tidy(log)
        _wake(vault_id)
