"""All that `starkeep atlas` serves."""

from pathlib import Path

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import include, path

from frontend.atlas import urls as pages
from projections.atlas import api
from projections.atlas.folder.tree import Disk, InvalidRoot
from vault.rest.problems import problem


def urls_for(root: Path) -> type:
    """A URLconf."""

    def health(request: HttpRequest) -> HttpResponse:
        try:
            Disk(root)
        except InvalidRoot as error:
            return problem(error.status, error.code, error.detail)
        return JsonResponse({"status": "ok"})

    class Urls:
        urlpatterns = [
            path("api/v1/atlas/", include(api.folder_patterns(root))),
            path("healthz", health),
            *pages.folder_patterns(root),
        ]

        @staticmethod
        def handler400(request: HttpRequest, exception: Exception) -> HttpResponse:
            if isinstance(exception, DisallowedHost):
                return problem(400, "unknown_host", "The Atlas answers only as localhost or 127.0.0.1.")
            return problem(400, "bad_request", "The request is malformed or too large.")

        @staticmethod
        def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
            return problem(404, "route_not_found", "No such route.")

        @staticmethod
        def handler500(request: HttpRequest) -> HttpResponse:
            return problem(500, "internal_error", "Something went wrong on the server.")

    return Urls
