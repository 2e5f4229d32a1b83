from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from governance.proposals.decide import amend, decide, undo
from governance.proposals.models import Status
from governance.proposals.propose import propose
from governance.proposals.queries import get_proposal, list_proposals
from governance.proposals.serializers import (
    AmendmentInput,
    DecisionInput,
    NewProposalOutput,
    ProposalInput,
    ProposalListInput,
    ProposalOutput,
    RatificationInput,
    RejectionInput,
)
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Proposals(VaultView):
    @operation("list_proposals", query=ProposalListInput, page=ProposalOutput)
    def get(self, request: Request) -> Response:
        return self.page(ProposalOutput, ProposalListInput, lambda **given: list_proposals(self.actor, **given))

    @operation("propose", body=ProposalInput, reply=NewProposalOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        """One that fails a gate for good is stored as `rejected`. A repeat gets 200 and the earlier proposal."""
        proposal, created = propose(self.actor, self.body(ProposalInput))
        return Response(show(NewProposalOutput, proposal), 201 if created else 200)


class OneProposal(VaultView):
    @operation("get_proposal", reply=ProposalOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(ProposalOutput, get_proposal(self.actor, id)))


class Ratify(VaultView):
    @operation("ratify", body=RatificationInput, reply=ProposalOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """The gates run again, so check `status`: a proposal that now fails one for good comes back `rejected`."""
        return Response(show(ProposalOutput, decide(self.actor, id, Status.RATIFIED, **self.body(RatificationInput))))


class Reject(VaultView):
    @operation("reject", body=RejectionInput, reply=ProposalOutput)
    def post(self, request: Request, id: UUID) -> Response:
        return Response(show(ProposalOutput, decide(self.actor, id, Status.REJECTED, **self.body(RejectionInput))))


class Defer(VaultView):
    @operation("defer", body=DecisionInput, reply=ProposalOutput)
    def post(self, request: Request, id: UUID) -> Response:
        return Response(show(ProposalOutput, decide(self.actor, id, Status.DEFERRED, **self.body(DecisionInput))))


class Amend(VaultView):
    @operation("amend", body=AmendmentInput, reply=ProposalOutput, status=201)
    def post(self, request: Request, id: UUID) -> Response:
        """Ratify it with these fields changed, as a new proposal of your own. The original is rejected."""
        return Response(show(ProposalOutput, amend(self.actor, id, **self.body(AmendmentInput))), 201)


class Undo(VaultView):
    @operation("undo_decision", body=DecisionInput, reply=ProposalOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """A new decision that puts it back in the queue, and canon back as it was."""
        return Response(show(ProposalOutput, undo(self.actor, id, **self.body(DecisionInput))))
