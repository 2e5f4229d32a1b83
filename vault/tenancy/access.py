"""The one way into a vault, for every interface."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from django.db.models import F, QuerySet

from vault.db import direct
from vault.db.scope import scope
from vault.errors import NotFound
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Membership, Role, Vault

VAULT, ACTOR, SPONSOR = direct.Row(Vault, "vault"), direct.Row(Identity, "actor"), direct.Row(Identity, "sponsor")
MEMBERSHIP = f"""
    SELECT role, {VAULT} FROM vault_membership JOIN vault_vault vault ON vault.id = vault_id WHERE account_id = %s
"""
IDENTITY = f"""
    SELECT {ACTOR}, {SPONSOR} FROM vault_identity actor
    LEFT JOIN vault_identity sponsor ON sponsor.id = actor.sponsor_id
    WHERE actor.revoked_at IS NULL
"""


@dataclass(frozen=True)
class Caller:
    """What a session or token proves: an account, its service key, or one agent that it sponsors."""

    account_id: int
    vault_id: int | None = None
    agent_id: int | None = None
    is_service: bool = False

    is_authenticated = True

    def memberships(self) -> QuerySet[Membership]:
        found = Membership.objects.filter(account_id=self.account_id)
        return found if self.vault_id is None else found.filter(vault_id=self.vault_id)

    def vaults(self) -> QuerySet[Vault]:
        found = Vault.objects.filter(memberships__account_id=self.account_id).annotate(role=F("memberships__role"))
        if self.is_service:  # its end users' vaults, and not its owner's own or those shared with its owner
            return found.filter(role=Role.OWNER, creator=self.account_id, for_end_user=True)
        return found if self.vault_id is None else found.filter(pk=self.vault_id)


@contextmanager
def enter(caller: Caller, vault: UUID | None = None) -> Iterator[Actor]:
    """Open a transaction in a vault of the caller's. An agent need not name its vault."""
    which = "vault.uuid" if vault else "vault.id"
    found = direct.rows(f"{MEMBERSHIP} AND {which} = %s", caller.account_id, vault or caller.vault_id)
    if not found:
        raise NotFound("vault")
    values = iter(found[0])
    role, entered = next(values), VAULT.take(values)
    if caller.vault_id not in (None, entered.pk):
        raise NotFound("vault")
    if caller.is_service and not caller.vaults().filter(pk=entered.pk).exists():
        raise NotFound("vault")
    with scope(entered.pk):
        whose = "actor.id" if caller.agent_id else "actor.account_id"
        found = direct.rows(f"{IDENTITY} AND {whose} = %s", caller.agent_id or caller.account_id)
        if not found:
            raise NotFound("vault")
        values = iter(found[0])
        identity = ACTOR.take(values)
        identity.sponsor = SPONSOR.take(values) if identity.sponsor_id else None
        yield Actor.of(entered, identity, role)


def actor_for(identity: Identity) -> Actor | None:
    """The present rights of someone who acted earlier, or None if they have since lost access."""
    if identity.kind == Identity.Kind.SYSTEM:
        return Actor.of_job(identity.vault, identity)
    account_id = (identity.sponsor or identity).account_id
    membership = (
        Membership.objects.filter(vault_id=identity.vault_id, account=account_id, account__is_active=True)
        .select_related("vault")
        .first()
    )
    if membership is None or identity.revoked_at:
        return None
    return Actor.of(membership.vault, identity, membership.role)
