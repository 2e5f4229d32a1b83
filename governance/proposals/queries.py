from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Prefetch

from governance.canon.models import Record
from governance.claims.models import Evidence
from governance.proposals.models import Decision, Proposal, ProposalQuerySet, Status
from vault.errors import NotFound
from vault.tenancy.actor import Actor
from vault.text import fold


def list_proposals(
    actor: Actor,
    status: Sequence[str] = (),
    author: UUID | None = None,
    kind: str | None = None,
    project: str | None = None,
) -> ProposalQuerySet:
    given = {
        "status__in": status,
        "claim__author__uuid": author,
        "claim__kind": kind,
        "claim__slot__name__project__in": project and ["", fold(project)],
    }
    found = Proposal.objects.readable_by(actor).filter(**{lookup: value for lookup, value in given.items() if value})
    return in_full(found, actor)


def in_full(found: ProposalQuerySet, actor: Actor) -> ProposalQuerySet:
    """With all that is shown of each, in a fixed number of queries."""
    decisions: Any = Prefetch(
        "decisions", Decision.objects.select_related("actor", "text").order_by("seq"), to_attr="trail"
    )
    return found.select_related("claim__text", "claim__author", "claim__slot__name").prefetch_related(
        Prefetch("claim__record", Record.objects.in_full()),
        Prefetch("claim__evidence", Evidence.objects.readable_by(actor).order_by("position"), to_attr="quotes"),
        decisions,
    )


def get_proposal(actor: Actor, proposal_id: UUID, *, bare: bool = False) -> Proposal:
    found = list_proposals(actor).prefetch_related(None) if bare else list_proposals(actor)
    proposal = found.filter(uuid=proposal_id).first()
    if proposal is None:
        raise NotFound("proposal")
    return proposal


def waiting_count(actor: Actor) -> int:
    """Of those that nobody has looked at: a deferred one does not count."""
    return Proposal.objects.readable_by(actor).filter(status=Status.PROPOSED).count()
