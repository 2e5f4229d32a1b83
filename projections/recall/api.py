from rest_framework.request import Request
from rest_framework.response import Response

from projections.recall.reply import RecallInput, RecallOutput, recall_reply
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Recall(VaultView):
    @operation("recall", body=RecallInput, reply=RecallOutput, safe=True)
    def post(self, request: Request) -> Response:
        """Search by words and by meaning. Canon comes first."""
        return Response(recall_reply(self.actor, **self.body(RecallInput)))
