from rest_framework.request import Request
from rest_framework.response import Response

from governance.intake.actions import take_in
from governance.intake.serializers import IntakeInput, IntakeOutput
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Intakes(VaultView):
    @operation("intake", body=IntakeInput, reply=IntakeOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        """A retry gets 200 and the first result."""
        outcome, created = take_in(self.actor, self.body(IntakeInput))
        return Response(outcome, 201 if created else 200)
