from collections.abc import Sequence
from uuid import UUID

from governance.proposals.models import Proposal, ProposalQuerySet
from vault.errors import NotFound
from vault.tenancy.actor import Actor


def list_proposals(actor: Actor, status: Sequence[str] = ()) -> ProposalQuerySet:
    found = Proposal.objects.readable_by(actor).in_full(actor)
    return found.filter(status__in=status) if status else found


def get_proposal(actor: Actor, proposal_id: UUID) -> Proposal:
    proposal = list_proposals(actor).filter(uuid=proposal_id).first()
    if proposal is None:
        raise NotFound("proposal")
    return proposal
