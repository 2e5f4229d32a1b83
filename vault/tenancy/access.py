"""The one way into a vault, for every interface."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from django.db.models import F, QuerySet

from vault.db.scope import scope
from vault.errors import NotFound
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Membership, Vault


@dataclass(frozen=True)
class Caller:
    """What a session or token proves: an account, or one agent that it sponsors."""

    account_id: int
    vault_id: int | None = None
    agent_id: int | None = None

    is_authenticated = True

    def memberships(self) -> QuerySet[Membership]:
        found = Membership.objects.filter(account_id=self.account_id)
        return found if self.vault_id is None else found.filter(vault_id=self.vault_id)

    def vaults(self) -> QuerySet[Vault]:
        found = Vault.objects.filter(memberships__account_id=self.account_id).annotate(role=F("memberships__role"))
        return found if self.vault_id is None else found.filter(pk=self.vault_id)


@contextmanager
def enter(caller: Caller, vault: UUID | None = None) -> Iterator[Actor]:
    """Open a transaction in a vault of the caller's. An agent need not name its vault."""
    memberships = caller.memberships().select_related("vault")
    membership = (memberships.filter(vault__uuid=vault) if vault else memberships.filter(vault=caller.vault_id)).first()
    if membership is None:
        raise NotFound("vault")
    with scope(membership.vault_id):
        whose = {"account_id": caller.account_id} if caller.agent_id is None else {"pk": caller.agent_id}
        identity = Identity.objects.select_related("sponsor").filter(revoked_at=None, **whose).first()
        if identity is None:
            raise NotFound("vault")
        yield Actor.of(membership.vault, identity, membership.role)


def actor_for(identity: Identity) -> Actor | None:
    """The present rights of someone who acted earlier, or None if they have since lost access."""
    account_id = (identity.sponsor or identity).account_id
    membership = (
        Membership.objects.filter(vault_id=identity.vault_id, account=account_id, account__is_active=True)
        .select_related("vault")
        .first()
    )
    if membership is None or identity.revoked_at:
        return None
    return Actor.of(membership.vault, identity, membership.role)
