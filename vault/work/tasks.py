import time
from contextlib import suppress
from datetime import timedelta

from django.tasks import task
from django.utils import timezone

from vault.tenancy.models import Vault
from vault.work.consumers import NotNow, advance, consumers

# How long a vault with work may go unattended before the sweep takes its message for lost.
LEASE = timedelta(seconds=20)
TURN_SECONDS = 2


def renew_lease(vault_id: int) -> None:
    Vault.objects.filter(pk=vault_id).update(due_at=timezone.now() + LEASE)


@task
def catch_up(vault_id: int) -> None:
    """Look at this vault. A long backlog goes to the back of the queue after its turn."""
    deadline = time.monotonic() + TURN_SECONDS
    vault = Vault.objects.filter(pk=vault_id)
    able = list(consumers)
    while time.monotonic() < deadline:
        revision = vault.values_list("revision", flat=True).get()
        positions = {}
        for consumer in able:
            with suppress(NotNow):
                positions[consumer] = advance(vault_id, consumer)
        able = list(positions)
        if any(position < revision for position in positions.values()):
            continue
        # A write since `revision` was read has sent no message, so only an unchanged vault may rest.
        due_at = None if len(able) == len(consumers) else timezone.now() + LEASE
        if vault.filter(revision=revision).update(due_at=due_at):
            return
    renew_lease(vault_id)
    catch_up.enqueue(vault_id)
