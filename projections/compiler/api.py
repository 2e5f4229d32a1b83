import hashlib

from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import OpenApiParameter
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from projections.compiler.reply import ProjectionInput, ProjectionOutput, bootstrap_reply
from projections.compiler.targets import TARGETS
from vault.errors import NotFound
from vault.rest.schema import operation
from vault.rest.views import VaultView

NAMES = [*TARGETS]


class Projection(VaultView):
    @operation(
        "get_projection",
        query=ProjectionInput,
        reply=ProjectionOutput,
        parameters=[OpenApiParameter("target", str, "path", enum=NAMES)],
    )
    def get(self, request: Request, target: str) -> HttpResponseBase:
        """The files that a runtime loads, or the wiki, with a manifest. `If-None-Match` gives 304 if they are the same."""
        if target not in NAMES:
            raise NotFound("target")
        body = JSONRenderer().render(bootstrap_reply(self.actor, target, **self.query(ProjectionInput)))
        headers = {"ETag": f'"{hashlib.sha256(body).hexdigest()}"', "Cache-Control": "private, no-cache"}
        response = HttpResponse(body, "application/json", headers=headers)
        return get_conditional_response(request, headers["ETag"], response=response) or response
