"""The owner's switch, and the pages that anyone can open."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from frontend.views.base import page
from frontend.views.forms import paged, posted
from vault.errors import Invalid, Refusal
from vault.pages import vault_page
from vault.public import actions
from vault.public.api import NAME_CHARS, PublishInput, url_of
from vault.public.models import PublicStarfield
from vault.tenancy.actor import Actor, Right

LISTED = 24


@vault_page
def publishing(request: HttpRequest, actor: Actor) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            if "withdraw" in request.POST:
                actions.unpublish(actor)
                messages.success(request, "It is private again, and its address is gone.")
            else:
                actions.publish(actor, **posted(PublishInput, request))
                messages.success(request, "Saved.")
            return redirect("publishing", actor.vault.uuid)
        except Invalid as refusal:
            error = refusal
    public = actions.own_starfield(actor)
    context = {"public": public, "url": public and url_of(request, public), "longest": NAME_CHARS}
    starfield = public or (actions.preview(actor) if actor.can(Right.MANAGE) else None)
    return page(request, actor, "public/publishing.html", error, starfield=starfield, **context)


def _open_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """It enters no vault. Nothing keeps a copy, so switching a starfield off takes effect at once."""

    @gzip_page
    @never_cache
    @require_safe
    @wraps(view)
    def inside(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except Refusal as error:
            return render(request, "error.html", {"status": error.status, "detail": error.detail}, status=error.status)

    return inside


@_open_page
def directory(request: HttpRequest) -> HttpResponse:
    starfields, cursor = paged(request, PublicStarfield.objects.all(), limit=LISTED)
    return render(request, "public/directory.html", {"starfields": starfields, "cursor": cursor})


@_open_page
def starfield(request: HttpRequest, address: str) -> HttpResponse:
    return render(request, "public/starfield.html", {"starfield": actions.visit(address)})
