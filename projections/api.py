import hashlib

from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import OpenApiParameter
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from projections.compiler.reply import ProjectionInput, ProjectionOutput, ViewInput, bootstrap_reply
from projections.compiler.targets import TARGETS
from projections.wiki.api import wiki_reply
from vault.errors import NotFound
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Projection(VaultView):
    @operation(
        "get_projection",
        query=ProjectionInput,
        reply=ProjectionOutput,
        parameters=[OpenApiParameter("target", str, "path", enum=[*TARGETS, "wiki"])],
    )
    def get(self, request: Request, target: str) -> HttpResponseBase:
        """A runtime's files, or the wiki, with a manifest. It has an ETag, and honours `If-None-Match`."""
        if target == "wiki":
            reply = wiki_reply(request, self.actor, **self.query(ViewInput))
        elif target in TARGETS:
            reply = bootstrap_reply(self.actor, target, **self.query(ProjectionInput))
        else:
            raise NotFound("target")
        body = JSONRenderer().render(reply)
        headers = {"ETag": f'"{hashlib.sha256(body).hexdigest()}"', "Cache-Control": "private, no-cache"}
        response = HttpResponse(body, "application/json", headers=headers)
        return get_conditional_response(request, headers["ETag"], response=response) or response
