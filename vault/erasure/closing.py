"""Deleting a whole vault, or an account."""

from django.db import transaction

from vault.accounts.models import Account, Credential, Invitation
from vault.db import direct
from vault.db.scope import scope
from vault.errors import Conflict, Forbidden, Invalid
from vault.log.writer import writing
from vault.parts import parts
from vault.tenancy.access import Caller, enter
from vault.tenancy.actions import remove_member
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Departure, Identity, Membership, Role, Vault
from vault.work.models import Cursor

FORMER_MEMBER = "Former member"


def delete_vault(actor: Actor, password: str = "", *, by_service_key: bool = False) -> None:
    actor.require(Right.MANAGE)
    if not by_service_key:
        if not password:
            raise Invalid.field("password", "This field is required.")
        _require_password(Account.objects.get(pk=actor.identity.account_id or 0), password)
    with scope(actor.vault.pk):
        Vault.objects.lock(actor.vault.pk)
        if actor.vault.memberships.count() > 1:
            raise Conflict("The vault has other members. Let them export it, and remove them first.", code="shared")
        _destroy(actor.vault)


@transaction.atomic
def delete_account(account: Account, password: str) -> None:
    """Vaults that nobody else is in go too. What the person wrote in shared ones stays, without their name."""
    _require_password(account, password)
    for vault in Caller(account.pk).vaults().order_by("pk"):
        with enter(Caller(account.pk), vault.uuid) as actor:
            Vault.objects.lock(vault.pk)
            others = vault.memberships.exclude(account=account)
            if not others.exists():
                _destroy(vault)
            elif others.filter(role=Role.OWNER).exists():
                remove_member(actor, actor.identity.uuid)
            else:
                raise Conflict(f"Make someone else an owner of {vault.name!r} first.", code="last_owner")
    for departure in Departure.objects.filter(account=account).select_related("vault"):
        with scope(departure.vault_id):
            for member in Identity.objects.filter(account=account):
                with writing(Actor.of_job(departure.vault, member)) as log:
                    for part in parts:
                        part.forget(log, member)
            Identity.objects.filter(account=account).update(account=None, name=FORMER_MEMBER)
    # A first vault is named after its creator's address.
    Vault.objects.filter(creator=account, name=account.first_vault_name).update(name=f"{FORMER_MEMBER}'s vault")
    account.delete()


def _require_password(account: Account, password: str) -> None:
    if not account.has_usable_password():
        raise Forbidden("password: This account has none. Set one with a password reset.", code="wrong_password")
    if not account.check_password(password):
        raise Forbidden("password: That is not your password.", code="wrong_password")


def _destroy(vault: Vault) -> None:
    # Stronger than the vault's usual lock, which lets a worker add a cursor that refers to it.
    Vault.objects.select_for_update().values("pk").get(pk=vault.pk)
    for model in (Credential, Invitation, Membership, Departure, Cursor):
        model.objects.filter(vault=vault).delete()
    for part in parts:
        part.close(vault)
    direct.rows("SELECT delete_vault()")
