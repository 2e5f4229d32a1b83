"""Vaults and their members."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from vault.accounts.models import Account, Credential, Invitation
from vault.accounts.tokens import account_of
from vault.db.scope import scope
from vault.errors import Conflict, Invalid, NotFound
from vault.log.writer import writing
from vault.tenancy.access import Caller
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Departure, Identity, Membership, Role, Vault


@transaction.atomic
def create_vault(
    account: Account, name: str, external_id: str | None = None, *, for_end_user: bool = False
) -> tuple[Vault, bool]:
    """The vault, and whether it is new."""
    if external_id is None:
        vault = Vault.objects.create(creator=account, name=name)
    else:
        defaults = {"name": name, "for_end_user": for_end_user}
        vault, created = Vault.objects.get_or_create(creator=account, external_id=external_id, defaults=defaults)
        if not created:
            return vault, False
    add_member(vault, account, Role.OWNER)
    vault.refresh_from_db()
    return vault, True


def create_vault_for(caller: Caller, name: str, external_id: str | None = None) -> tuple[Vault, bool]:
    if caller.is_service and external_id is None:
        raise Invalid.field("external_id", "A service key finds its vaults by this. Give your user's id.")
    vault, created = create_vault(account_of(caller), name, external_id, for_end_user=caller.is_service)
    if not caller.vaults().filter(pk=vault.pk).exists():
        which = "no service key made, or that you have" if caller.is_service else "you have"
        raise Conflict(f"external_id: It names a vault that {which} left or handed over.", code="external_id_in_use")
    return vault, created


def rename_vault(actor: Actor, name: str) -> None:
    actor.require(Right.MANAGE)
    with writing(actor) as log:
        if Vault.objects.filter(pk=actor.vault.pk).exclude(name=name).update(name=name):
            log.append("vault.renamed", actor.vault.uuid)
    actor.vault.refresh_from_db()


def add_member(vault: Vault, account: Account, role: str) -> None:
    """Someone who is a member already keeps their role."""
    with scope(vault.pk):
        Vault.objects.lock(vault.pk)
        if not Membership.objects.get_or_create(vault=vault, account=account, defaults={"role": role})[1]:
            return
        defaults: dict[str, Any] = {"kind": Identity.Kind.MEMBER, "name": account.email, "revoked_at": None}
        if role == Role.OWNER:
            defaults["projects"] = None
        identity, _ = Identity.objects.update_or_create(vault=vault, account=account, defaults=defaults)
        with writing(Actor.of(vault, identity, role)) as log:
            log.append("member.joined", identity.uuid)


def system_identity(vault: Vault, job: str) -> Identity:
    """The actor row of a named system job. Call it under the vault's lock."""
    return Identity.objects.get_or_create(vault=vault, kind=Identity.Kind.SYSTEM, name=job, restored_at=None)[0]


def system_actor(vault: Vault, job: str) -> Actor:
    with scope(vault.pk):
        Vault.objects.lock(vault.pk)
        return Actor.of_job(vault, system_identity(vault, job))


def members(actor: Actor) -> QuerySet[Identity]:
    actor.require(Right.SPONSOR)
    role = Membership.objects.filter(vault=actor.vault, account=OuterRef("account")).values("role")
    found = Identity.objects.filter(kind=Identity.Kind.MEMBER, revoked_at=None).annotate(role=Subquery(role))
    # The limits of others would name projects that a limited member may not see.
    return found if actor.projects is None else found.filter(pk=actor.identity.pk)


def change_member(actor: Actor, member_id: UUID, changes: dict[str, Any]) -> Identity:
    actor.require(Right.MANAGE)
    with writing(actor) as log:
        member, membership = _member(actor, member_id)
        membership.role = changes.get("role", membership.role)
        member.projects = changes.get("projects", None if membership.role == Role.OWNER else member.projects)
        if membership.role == Role.OWNER and member.projects is not None:
            raise Invalid.field("projects", "An owner cannot be limited to projects.")
        membership.save()
        member.save()
        _after_losing_rights(actor, membership)
        log.append("member.changed", member.uuid)
        return members(actor).get(pk=member.pk)


def remove_member(actor: Actor, member_id: UUID) -> None:
    """An owner removes anyone, and anyone may leave. The agents that they sponsor stop for good."""
    if member_id != actor.identity.uuid:
        actor.require(Right.MANAGE)
    with writing(actor) as log:
        member, membership = _member(actor, member_id)
        membership.delete()
        Departure.objects.get_or_create(vault=actor.vault, account_id=membership.account_id)
        _after_losing_rights(actor, membership)
        Credential.objects.filter(vault=actor.vault, account_id=membership.account_id).delete()
        Identity.objects.filter(sponsor=member, revoked_at=None).update(revoked_at=timezone.now())
        Identity.objects.filter(pk=member.pk).update(revoked_at=timezone.now())
        log.append("member.removed", member.uuid)


def _member(actor: Actor, member_id: UUID) -> tuple[Identity, Membership]:
    member = members(actor).filter(uuid=member_id).first()
    if member is None:
        raise NotFound("member")
    return member, Membership.objects.get(vault=actor.vault, account=member.account)


def _after_losing_rights(actor: Actor, membership: Membership) -> None:
    owners = Membership.objects.filter(vault=actor.vault, role=Role.OWNER)
    if not owners.exists():
        raise Conflict("A vault needs an owner. Make someone else an owner first.", code="last_owner")
    if not owners.filter(account_id=membership.account_id).exists():
        Invitation.objects.filter(vault=actor.vault, invited_by_id=membership.account_id).delete()
