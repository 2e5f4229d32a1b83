from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.http import urlencode
from rest_framework import serializers

from frontend.views.base import page
from projections.compiler.reply import ViewInput
from projections.compiler.view import View
from projections.wiki import pages
from projections.wiki.api import download
from projections.wiki.health import SOON, health
from projections.wiki.paths import ENTITIES, TOPICS
from projections.wiki.summaries import summaries_of
from vault.errors import Invalid
from vault.pages import vault_page
from vault.rest import fields
from vault.rest.inputs import from_strings
from vault.tenancy.actor import Actor
from vault.text import fold

LINKS, STATEMENTS = 120, 100


class BrowseInput(ViewInput):
    as_of = fields.Time(end_of_day=True)
    query = fields.Label(required=False)
    page = serializers.IntegerField(min_value=1, required=False)


def _asked(request: HttpRequest, actor: Actor) -> tuple[View, dict[str, Any]]:
    """The view, and for the template what was asked. `kept` carries the project and date from link to link."""
    given = from_strings(BrowseInput, request.GET)
    kept = urlencode({name: request.GET[name] for name in ("project", "as_of") if given.get(name)})
    return View.of(actor, given.get("project"), given.get("as_of")), {"given": given, "kept": kept and f"?{kept}"}


@vault_page
def index(request: HttpRequest, actor: Actor) -> HttpResponse:
    try:
        view, context = _asked(request, actor)
    except Invalid as error:
        return page(request, actor, "wiki/index.html", error)
    query, number = fold(context["given"].get("query") or ""), context["given"].get("page", 1)
    found = [pair for pair in pages.contents(view) if query in pair[0].order]
    lists = {
        heading: Paginator([pair for pair in found if pair[0].folder == folder], LINKS)
        for heading, folder in (("Entities", ENTITIES), ("Topics", TOPICS))
    }
    part = max(lists.values(), key=lambda links: links.count).get_page(number)
    shown = {name: links.page(part.number) for name, links in lists.items() if links.count > (part.number - 1) * LINKS}
    return page(request, actor, "wiki/index.html", lists=shown, part=part, **context)


@vault_page
def read(request: HttpRequest, actor: Actor, path: str) -> HttpResponse:
    view, context = _asked(request, actor)
    whole = pages.page_at(view, path)
    in_order = [statement for _, statements in whole.sections for statement in statements]
    part = Paginator(in_order, STATEMENTS).get_page(context["given"].get("page"))
    context |= {"wiki": replace(whole, statements=list(part)), "summary": summaries_of([whole]).get(whole.link)}
    return page(request, actor, "wiki/page.html", part=part, **context)


@vault_page
def log(request: HttpRequest, actor: Actor) -> HttpResponse:
    view, context = _asked(request, actor)
    return page(request, actor, "wiki/log.html", changes=pages.log(view), most=pages.LOG_LENGTH, **context)


@vault_page
def needs(request: HttpRequest, actor: Actor) -> HttpResponse:
    return page(request, actor, "wiki/health.html", health=health(actor), days=SOON.days)


@vault_page
def export(request: HttpRequest, actor: Actor) -> HttpResponse:
    given = from_strings(BrowseInput, request.GET)
    return download(request, actor, project=given.get("project"), as_of=given.get("as_of"))
