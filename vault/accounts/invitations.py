"""One-time links that let someone sign up, join a vault, or both."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from vault.accounts import tokens
from vault.accounts.models import Account, Invitation
from vault.errors import NotFound
from vault.log.writer import writing
from vault.tenancy.actions import add_member
from vault.tenancy.actor import Actor, Right

LIFETIME = timedelta(days=7)


@transaction.atomic
def invite_first_account() -> str | None:
    """A token while the installation has no account. It replaces the one from the previous start."""
    Invitation.objects.filter(vault=None).delete()
    if Account.objects.exists():
        return None
    token, digest = tokens.new_secret("ski")
    Invitation.objects.create(digest=digest, expires_at=timezone.now() + LIFETIME)
    return token


def invite(actor: Actor, role: str) -> tuple[Invitation, str]:
    actor.require(Right.MANAGE)
    token, digest = tokens.new_secret("ski")
    with writing(actor) as log:
        invitation = Invitation.objects.create(
            vault=actor.vault,
            invited_by_id=actor.identity.account_id,
            role=role,
            digest=digest,
            expires_at=timezone.now() + LIFETIME,
        )
        log.append("invitation.created", invitation.uuid)
    return invitation, token


def open_invitations(actor: Actor) -> QuerySet[Invitation]:
    actor.require(Right.MANAGE)
    return Invitation.objects.filter(vault=actor.vault, expires_at__gt=timezone.now())


def withdraw(actor: Actor, invitation_id: UUID) -> None:
    with writing(actor) as log:
        if not open_invitations(actor).filter(uuid=invitation_id).delete()[0]:
            raise NotFound("invitation")
        log.append("invitation.withdrawn", invitation_id)


def find(digest: str) -> Invitation | None:
    return Invitation.objects.filter(digest=digest, expires_at__gt=timezone.now()).first()


@transaction.atomic
def accept(account: Account, invitation: Invitation) -> None:
    if invitation.vault:
        add_member(invitation.vault, account, invitation.role)
    else:
        account.is_operator = True
        account.save(update_fields=["is_operator"])
    # Of two people racing with one link, only one deletes it; the other's work is rolled back.
    if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise NotFound("invitation")
