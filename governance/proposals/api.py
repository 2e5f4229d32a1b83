from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from governance.proposals.decide import decide
from governance.proposals.models import Status
from governance.proposals.propose import propose
from governance.proposals.queries import get_proposal, list_proposals
from governance.proposals.serializers import (
    DecisionInput,
    ProposalInput,
    ProposalListInput,
    ProposalOutput,
    RatificationInput,
)
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Proposals(VaultView):
    @operation("list_proposals", query=ProposalListInput, page=ProposalOutput)
    def get(self, request: Request) -> Response:
        return self.page(ProposalOutput, ProposalListInput, lambda **given: list_proposals(self.actor, **given))

    @operation("propose", body=ProposalInput, reply=ProposalOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        """One that fails a gate for good is stored as `rejected`. A repeat gets 200 and the earlier proposal."""
        proposal, created = propose(self.actor, self.body(ProposalInput))
        return Response(show(ProposalOutput, proposal), 201 if created else 200)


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
    @operation("reject", body=DecisionInput, reply=ProposalOutput)
    def post(self, request: Request, id: UUID) -> Response:
        return Response(show(ProposalOutput, decide(self.actor, id, Status.REJECTED, **self.body(DecisionInput))))


class Defer(VaultView):
    @operation("defer", body=DecisionInput, reply=ProposalOutput)
    def post(self, request: Request, id: UUID) -> Response:
        return Response(show(ProposalOutput, decide(self.actor, id, Status.DEFERRED, **self.body(DecisionInput))))
