from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from vault.accounts.models import Credential
from vault.accounts.tokens import create_agent_token, digest_of
from vault.agents.models import Rollback
from vault.errors import Conflict, Forbidden, NotFound
from vault.log.models import Event
from vault.log.writer import Log, writing
from vault.parts import Receipt, parts
from vault.screening.screen import require_clean
from vault.tenancy.actor import DEFAULT_SCOPES, SCOPES, Actor, Right
from vault.tenancy.models import Identity
from vault.text import fold


def agents(actor: Actor) -> QuerySet[Identity]:
    """Owners and curators see every agent, other members their own, and an agent itself."""
    uses = _credentials(actor, OuterRef("pk")).filter(used_at__isnull=False)
    found = Identity.objects.filter(kind=Identity.Kind.AGENT).select_related("sponsor")
    found = found.annotate(used_at=Subquery(uses.order_by("-used_at").values("used_at")[:1]))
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
        agent = _create(log, name, scopes, projects=projects, canon_only=canon_only)
        return get_agent(actor, agent.uuid), create_agent_token(actor.identity, agent)


def agent_of_client(actor: Actor, name: str, client: str) -> Identity | None:
    """The agent that this member's earlier approval of an OAuth client made, while it works."""
    return Identity.objects.filter(sponsor=actor.identity, name=name, client=client, revoked_at=None).first()


def approve_client(actor: Actor, name: str, client: str, access: dict[str, Any]) -> Credential:
    """A credential of the client's agent, for OAuth's tokens to hang on. Nobody learns its own secret."""
    actor.require(Right.SPONSOR)
    with writing(actor) as log:
        if agent := agent_of_client(actor, name, client):
            if _widens(agent, access):  # earlier approvals were for less, and may have gone to a namesake
                _credentials(actor, agent.pk).delete()
            _change(log, agent, access)
        else:
            agent = _create(log, name, client=client, **access)
        log.append("agent.approved", agent.uuid)
        return Credential.objects.get(digest=digest_of(create_agent_token(actor.identity, agent)))


def has_credentials(actor: Actor, agent: Identity) -> bool:
    return _credentials(actor, agent.pk).exists()


def _credentials(actor: Actor, agent: int | OuterRef) -> QuerySet[Credential]:
    return Credential.objects.filter(vault=actor.vault, agent=agent)


def _widens(agent: Identity, access: dict[str, Any]) -> bool:
    before, after = agent.projects, access["projects"]
    more_projects = before is not None and (after is None or not {*map(fold, after)} <= {*map(fold, before)})
    return more_projects or not {*access["scopes"]} <= {*agent.scopes} or agent.canon_only > access["canon_only"]


def _create(log: Log, name: str, scopes: Sequence[str], **others: Any) -> Identity:
    agent = Identity.objects.create(
        vault=log.actor.vault,
        kind=Identity.Kind.AGENT,
        name=name,
        sponsor=log.actor.identity,
        scopes=_in_order(scopes),
        **others,
    )
    log.append("agent.created", agent.uuid)
    return agent


def _change(log: Log, agent: Identity, changes: dict[str, Any]) -> None:
    changes = changes | {"scopes": _in_order(changes.get("scopes", agent.scopes))}
    if any(getattr(agent, name) != value for name, value in changes.items()):
        vars(agent).update(changes)
        agent.save(update_fields=list(changes))
        log.append("agent.changed", agent.uuid)


def _in_order(scopes: Sequence[str]) -> list[str]:
    return [scope.value for scope in SCOPES if scope in scopes]


def _in_charge_of(actor: Actor, agent_id: UUID) -> Identity:
    agent = get_agent(actor, agent_id)
    actor.require(Right.SPONSOR if agent.sponsor_id == actor.identity.pk else Right.MANAGE)
    return agent


def _require_working(agent: Identity) -> None:
    if agent.revoked_at:
        raise Conflict("The agent has been revoked. Create a new one.", code="revoked")


def change_agent(actor: Actor, agent_id: UUID, changes: dict[str, Any]) -> Identity:
    """Its scopes and limits, from its next request on. For its sponsor and the owners."""
    with writing(actor) as log:
        agent = _in_charge_of(actor, agent_id)
        _require_working(agent)
        _change(log, agent, changes)
        return agent


def rotate_token(actor: Actor, agent_id: UUID) -> tuple[Identity, str]:
    """A new token, and the old one stops. An owner who held it would be acting in the sponsor's name."""
    with writing(actor) as log:
        agent = get_agent(actor, agent_id)
        if agent.sponsor_id != actor.identity.pk:
            raise Forbidden("Only its sponsor may rotate an agent's token.")
        _require_working(agent)
        _credentials(actor, agent.pk).delete()
        log.append("agent.rotated", agent.uuid)
        return get_agent(actor, agent_id), create_agent_token(actor.identity, agent)


def activity(actor: Actor, agent_id: UUID) -> QuerySet[Event]:
    """Whoever may see an agent may see its events, which hold no words."""
    return Event.objects.filter(actor=get_agent(actor, agent_id)).select_related("actor")


def revoke_agent(actor: Actor, agent_id: UUID) -> None:
    with writing(actor) as log:
        agent = _in_charge_of(actor, agent_id)
        if agent.revoked_at is None:
            agent.revoked_at = timezone.now()
            agent.save(update_fields=["revoked_at"])
            _credentials(actor, agent.pk).delete()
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
