from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from governance.canon.queries import list_canon
from governance.canon.serializers import CanonListInput, RecordOutput
from governance.canon.why import WhyOutput, why
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Canon(VaultView):
    @operation("list_canon", query=CanonListInput, page=RecordOutput)
    def get(self, request: Request) -> Response:
        return self.page(RecordOutput, CanonListInput, lambda **given: list_canon(self.actor, **given))


class Why(VaultView):
    @operation("why", reply=WhyOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(WhyOutput, why(self.actor, id)))
