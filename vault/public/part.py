from django.db.models import Q

from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.parts import Part, Receipt
from vault.public.actions import withdraw
from vault.public.models import PublicStarfield
from vault.tenancy.models import Identity, Vault


class Public(Part):
    """Its table is global, and no archive holds it: a restored vault is private."""

    def erase(self, log: Log, extent: Extent) -> Receipt:
        withdraw(log, extent.named_in("name"))
        return {}

    def forget(self, log: Log, member: Identity) -> None:
        """The name that they chose may be their own, and the markers are."""
        withdraw(log, Q(publisher=member.pk))

    def close(self, vault: Vault) -> None:
        PublicStarfield.objects.filter(vault=vault).delete()
