from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from vault.accounts.models import Credential
from vault.accounts.tokens import create_agent_token
from vault.agents.models import Rollback
from vault.errors import NotFound
from vault.log.writer import writing
from vault.parts import Receipt, parts
from vault.screening.screen import require_clean
from vault.tenancy.actor import DEFAULT_SCOPES, SCOPES, Actor, Right
from vault.tenancy.models import Identity


def agents(actor: Actor) -> QuerySet[Identity]:
    """Owners and curators see every agent, other members their own, and an agent itself."""
    found = Identity.objects.filter(kind=Identity.Kind.AGENT).select_related("sponsor")
    if actor.can(Right.CURATE) and actor.projects is None:
        return found
    return found.filter(pk=actor.identity.pk) if actor.is_agent else found.filter(sponsor=actor.identity)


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
        actor.require(Right.SPONSOR if agent.sponsor_id == actor.identity.pk else Right.MANAGE)
        if agent.revoked_at is None:
            agent.revoked_at = timezone.now()
            agent.save(update_fields=["revoked_at"])
            Credential.objects.filter(vault=actor.vault, agent=agent.pk).delete()
            log.append("agent.revoked", agent.uuid)


def describe_agent(actor: Actor, agent_id: UUID, progress: dict[str, Any]) -> Identity:
    with writing(actor) as log:
        agent = get_agent(actor, agent_id)
        actor.require(Right.WRITE)
        require_clean(actor.vault, **progress)
        vars(agent).update(progress)
        agent.save(update_fields=list(progress))
        log.append("agent.described", agent.uuid)
        return agent


def roll_back(actor: Actor, agent_id: UUID, since: datetime | None = None, dry_run: bool = False) -> Receipt:
    """A preview does the same work and takes it back, so it cannot differ from the real thing."""
    with writing(actor) as log, log.attempt() as attempt:
        agent = get_agent(actor, agent_id)
        actor.require(Right.SPONSOR)
        actor.require(Right.DELETE)
        log.append("agent.rolled_back", agent.uuid)
        since = since or datetime.min.replace(tzinfo=UTC)
        Rollback.objects.create(vault=actor.vault, agent=agent, since=since, at=log.now)
        receipt: Receipt = {}
        for part in parts:
            receipt |= part.roll_back(log, agent, since)
        attempt.keep = not dry_run
        return receipt
