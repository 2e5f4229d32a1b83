"""Bearer tokens. Only their digests are stored, and revoking one deletes it."""

import hashlib
import secrets
from datetime import timedelta
from typing import LiteralString, cast
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from vault.accounts.models import Account, Credential
from vault.db import direct
from vault.errors import Forbidden, NotFound
from vault.tenancy.access import Caller
from vault.tenancy.models import Identity

USE_NOTED_EVERY = timedelta(minutes=5)


def new_secret(prefix: str) -> tuple[str, str]:
    """A token and its digest. With 256 random bits it needs no slow hash."""
    token = f"{prefix}_{secrets.token_hex(32)}"
    return token, digest_of(token)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def authenticate(authorization: str) -> Caller | None:
    """The caller that an `Authorization` header proves, if any."""
    scheme, _, token = authorization.partition(" ")
    return holder_of("digest = %s", digest_of(token.strip())) if scheme.lower() == "bearer" else None


def holder_of(condition: LiteralString, *parameters: object) -> Caller | None:
    """Whoever has the credential that this SQL selects. Its use is noted."""
    found = direct.rows(
        f"""
        SELECT credential.id, used_at, account_id, vault_id, agent, is_service
        FROM vault_credential credential JOIN vault_account account ON account.id = account_id
        WHERE is_active AND {condition}
        """,
        *parameters,
    )
    if not found:
        return None
    [(credential, used_at, *caller)], now = found, timezone.now()
    if used_at is None or now - used_at > USE_NOTED_EVERY:
        direct.rows("UPDATE vault_credential SET used_at = %s WHERE id = %s", now, credential)
    return Caller(*caller)


def account_of(caller: Caller) -> Account:
    if caller.agent_id is not None:
        raise Forbidden("This needs a person's token, not an agent's.")
    return Account.objects.get(pk=caller.account_id)


def personal_tokens(account: Account) -> QuerySet[Credential]:
    return Credential.objects.filter(account=account, agent=None, is_service=False)


def create_personal_token(account: Account, name: str) -> tuple[Credential, str]:
    token, digest = new_secret("skp")
    return Credential.objects.create(account=account, name=name, digest=digest), token


def revoke_personal_token(account: Account, token_id: UUID) -> None:
    if not personal_tokens(account).filter(uuid=token_id).delete()[0]:
        raise NotFound("token")


def create_agent_token(sponsor: Identity, agent: Identity) -> str:
    token, digest = new_secret("ska")
    Credential.objects.create(
        account_id=cast("int", sponsor.account_id), vault_id=agent.vault_id, agent=agent.pk, digest=digest
    )
    return token
