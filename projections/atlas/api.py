"""One table of routes, served for a vault and for a folder."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from projections.atlas import bounds, inputs, outputs, routes
from projections.atlas.errors import TooLarge
from projections.atlas.folder.source import FolderSource
from projections.atlas.source import Source
from projections.atlas.vault.source import VaultSource
from vault.db.scope import scope
from vault.errors import Refusal
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.problems import problem
from vault.rest.schema import Shape, operation
from vault.rest.views import VaultView

_unstored = cache_control(no_store=True)


@dataclass(frozen=True)
class Route:
    path: str
    read: Callable[..., routes.Reply]
    takes: type[Input]
    gives: Shape

    def answer(self, source: Source, request: HttpRequest) -> HttpResponse:
        body = JSONRenderer().render(show(self.gives, self.read(source, **inputs.given(self.takes, request.GET))))
        if len(body) > bounds.RESPONSE_BYTES:
            raise TooLarge("A reply may have at most 256 KiB. Ask for less at once.", code="response_too_large")
        return HttpResponse(body, content_type="application/json")


ROUTES = [
    Route("outline", routes.outline, inputs.OutlineInput, outputs.AtlasOutlineOutput),
    Route("catalog", routes.catalog, inputs.CatalogInput, outputs.AtlasCatalogOutput),
    Route("document", routes.document, inputs.DocumentInput, outputs.AtlasDocumentOutput),
    Route("history", routes.history, inputs.HistoryInput, outputs.AtlasHistoryOutput),
    Route("history/event", routes.event, inputs.EventInput, outputs.AtlasSnapshotOutput),
    Route("history/diff", routes.diff, inputs.DiffInput, outputs.AtlasDiffOutput),
    Route("search", routes.search, inputs.SearchInput, outputs.AtlasSearchOutput),
    Route("graph", routes.graph, inputs.GraphInput, outputs.AtlasGraphOutput),
    Route("dialogue", routes.dialogue, inputs.DialogueInput, outputs.AtlasDialogueOutput),
]


def _in_vault(route: Route) -> URLPattern:
    class Atlas(VaultView):
        @operation(f"get_atlas_{route.read.__name__}", query=route.takes, reply=route.gives)
        def get(self, request: Request) -> HttpResponse:
            self.commit()  # the revision and the data have to come from one snapshot
            with scope(self.actor.vault.pk, snapshot=True):
                return route.answer(VaultSource(self.actor), request)

        get.__doc__ = route.read.__doc__

    return path(route.path, _unstored(Atlas.as_view()))


def _in_folder(route: Route, root: Path) -> URLPattern:
    @_unstored
    @require_safe
    def view(request: HttpRequest) -> HttpResponse:
        try:
            return route.answer(FolderSource.at(root), request)
        except Refusal as error:
            return problem(error.status, error.code, error.detail, **error.extra)

    return path(route.path, view)


def folder_patterns(root: Path) -> list[URLPattern]:
    return [_in_folder(route, root) for route in ROUTES]


urlpatterns = [_in_vault(route) for route in ROUTES]
