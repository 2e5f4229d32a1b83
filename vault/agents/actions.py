from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from vault.accounts.models import Credential
from vault.accounts.tokens import create_agent_token
from vault.errors import NotFound
from vault.log.writer import writing
from vault.tenancy.actor import DEFAULT_SCOPES, SCOPES, Actor, Right
from vault.tenancy.models import Identity


def agents(actor: Actor) -> QuerySet[Identity]:
    """An owner's view of every agent, or a member's view of their own."""
    actor.require(Right.SPONSOR)
    found = Identity.objects.filter(kind=Identity.Kind.AGENT).select_related("sponsor")
    return found if actor.can(Right.MANAGE) else found.filter(sponsor=actor.identity)


def get_agent(actor: Actor, agent_id: UUID) -> Identity:
    agent = agents(actor).filter(uuid=agent_id).first()
    if agent is None:
        raise NotFound("agent")
    return agent


def create_agent(
    actor: Actor,
    name: str,
    scopes: Sequence[str] = DEFAULT_SCOPES,
    projects: list[str] | None = None,
    canon_only: bool = False,
) -> tuple[Identity, str]:
    """The agent and its token, which cannot be read again."""
    actor.require(Right.SPONSOR)
    with writing(actor) as log:
        agent = Identity.objects.create(
            vault=actor.vault,
            kind=Identity.Kind.AGENT,
            name=name,
            sponsor=actor.identity,
            scopes=[scope.value for scope in SCOPES if scope in scopes],
            projects=projects,
            canon_only=canon_only,
        )
        log.append("agent.created", agent.uuid)
        return agent, create_agent_token(actor.identity, agent)


def revoke_agent(actor: Actor, agent_id: UUID) -> None:
    with writing(actor) as log:
        agent = get_agent(actor, agent_id)
        if agent.revoked_at is None:
            agent.revoked_at = timezone.now()
            agent.save(update_fields=["revoked_at"])
            Credential.objects.filter(vault=actor.vault, agent=agent.pk).delete()
            log.append("agent.revoked", agent.uuid)
