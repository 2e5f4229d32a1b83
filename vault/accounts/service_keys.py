"""A product's credential for keeping a vault for each of its end users."""

from uuid import UUID

from django.db.models import QuerySet

from vault.accounts.models import Account, Credential
from vault.accounts.tokens import new_secret
from vault.errors import Forbidden, NotFound

# All that a key may call, so a new route is closed to it. `Caller` says in which vaults.
OPERATIONS = frozenset(
    {"create_vault", "list_vaults", "get_vault", "delete_vault", "create_agent", "list_agents", "revoke_agent"}
)


def require_allowed(operation: str | None) -> None:
    if operation not in OPERATIONS:
        raise Forbidden(
            "A service key only manages vaults and their agents. Make an agent, and use its token.", code="service_key"
        )


def keys_of(account: Account) -> QuerySet[Credential]:
    return Credential.objects.filter(account=account, is_service=True)


def create(account: Account, name: str) -> tuple[Credential, str]:
    token, digest = new_secret("sks")
    return Credential.objects.create(account=account, name=name, digest=digest, is_service=True), token


def revoke(account: Account, key_id: UUID) -> None:
    if not keys_of(account).filter(uuid=key_id).delete()[0]:
        raise NotFound("service key")
