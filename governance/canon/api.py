from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from governance.canon.queries import get_record, list_canon
from governance.canon.serializers import CanonListInput, ExclusivityInput, RecordOutput
from governance.canon.why import WhyOutput, why
from governance.proposals import decide
from governance.proposals.serializers import ProposalOutput, StatementInput
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Canon(VaultView):
    @operation("list_canon", query=CanonListInput, page=RecordOutput)
    def get(self, request: Request) -> Response:
        return self.page(RecordOutput, CanonListInput, lambda **given: list_canon(self.actor, **given))

    @operation("state_fact", body=StatementInput, reply=ProposalOutput, status=201)
    def post(self, request: Request) -> Response:
        """For a curator: store the statement as a memory, propose it and ratify it, in one step."""
        return Response(show(ProposalOutput, decide.state(self.actor, **self.body(StatementInput))), 201)


class OneRecord(VaultView):
    @operation("get_record", reply=RecordOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(RecordOutput, get_record(self.actor, id)))


class Exclusivity(VaultView):
    @operation("set_exclusive", body=ExclusivityInput, reply=RecordOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """Say whether this record's slot holds one value at a time."""
        decide.set_exclusive(self.actor, id, **self.body(ExclusivityInput))
        return Response(show(RecordOutput, get_record(self.actor, id)))


class Confirm(VaultView):
    @operation("confirm_record", reply=RecordOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """Clear `needs_review`."""
        decide.confirm(self.actor, id)
        return Response(show(RecordOutput, get_record(self.actor, id)))


class Why(VaultView):
    @operation("why", reply=WhyOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(WhyOutput, why(self.actor, id)))
