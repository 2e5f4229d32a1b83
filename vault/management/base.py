from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError

from vault.errors import Refusal
from vault.tenancy.models import Vault


class StarkeepCommand(BaseCommand):
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Refusal as error:
            raise CommandError(error.detail) from error


def named_vault(vault_id: UUID | None) -> Vault:
    """The vault with this id or, with none given, the only one."""
    found = Vault.objects.filter(uuid=vault_id) if vault_id else Vault.objects.order_by("pk")
    vaults = list(found[:20])
    if len(vaults) == 1:
        return vaults[0]
    if vault_id:
        raise CommandError(f"There is no vault {vault_id}.")
    if not vaults:
        raise CommandError("There is no vault yet. Open the link that `starkeep serve` prints, or run `createaccount`.")
    raise CommandError("Name a vault with --vault:\n" + "\n".join(f"  {v.uuid}  {v.name!r}" for v in vaults))
