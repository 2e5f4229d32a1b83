from django.db import transaction

from vault.accounts import invitations
from vault.accounts.models import Account, Invitation
from vault.tenancy.actions import create_vault
from vault.tenancy.models import Vault


@transaction.atomic
def open_account(account: Account, invitation: Invitation | None = None) -> Vault:
    """Save a new account, and give it a vault of its own."""
    account.save()
    vault, _ = create_vault(account, account.first_vault_name)
    if invitation:
        invitations.accept(account, invitation)
    Invitation.objects.filter(vault=None).delete()
    return vault
