"""The same pages in a vault's frame, and in a frame of their own for a folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from frontend.atlas.pages import PAGES, Context, Visit
from frontend.views.base import page as in_frame
from projections.atlas.folder.source import FolderSource
from projections.atlas.vault.source import VaultSource
from vault.errors import Refusal
from vault.pages import vault_page, zone_of
from vault.tenancy.actor import Actor

type Page = Callable[[Visit], Context]
type Show = Callable[[str, Context], HttpResponse]


def _answer(page: Page, visit: Visit, show: Show) -> HttpResponse:
    common = {"root": visit.root, "page": page.__name__}
    try:
        return show(f"atlas/{page.__name__}.html", common | page(visit))
    except Refusal as error:
        response = show("atlas/refused.html", common | {"refusal": error})
        response.status_code = error.status
        response["HX-Reselect"], response["HX-Reswap"] = "#refusal", "innerHTML"
        return response


def _in_vault(page: Page) -> Callable[..., HttpResponse]:
    def view(request: HttpRequest, actor: Actor) -> HttpResponse:
        # Someone who reads on while an agent writes would otherwise never reach a second page.
        source = partial(VaultSource, actor, pins_cursors=False)
        visit = Visit(source, reverse("atlas", args=[actor.vault.uuid]), request.GET)
        return _answer(page, visit, lambda name, given: in_frame(request, actor, name, frame="base.html", **given))

    return never_cache(vault_page(require_safe(view)))


def _in_folder(page: Page, root: Path) -> Callable[..., HttpResponse]:
    def view(request: HttpRequest) -> HttpResponse:
        frame = {"frame": "atlas/alone.html", "folder": root.name}
        visit = Visit(partial(FolderSource.at, root), "/", request.GET)
        with timezone.override(zone_of(request)):
            return _answer(page, visit, lambda name, given: render(request, name, frame | given))

    return never_cache(require_safe(view))


def folder_patterns(root: Path) -> list[URLPattern]:
    return [path(address, _in_folder(page, root)) for address, page in PAGES.items()]


urlpatterns = [path(address, _in_vault(page), name=None if address else "atlas") for address, page in PAGES.items()]
