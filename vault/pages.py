"""What the app's pages and the console share."""

from collections.abc import Callable
from datetime import datetime
from functools import cache, wraps
from typing import Any, cast
from uuid import UUID
from zoneinfo import ZoneInfo, available_timezones

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone

from vault.errors import Refusal
from vault.llm import switch
from vault.tenancy.access import Caller, enter
from vault.tenancy.actor import Actor

VAULTS_SHOWN = 20

_zones = cache(available_timezones)


def caller_of(request: HttpRequest) -> Caller:
    return Caller(cast("int", request.user.pk))


def is_confirmed(request: HttpRequest, name: str) -> bool:
    """A confirmation counts only for the value that was previewed."""
    return "confirm" in request.POST and request.POST.get(name, "") == request.POST.get("previewed", "")


def form_data(request: HttpRequest) -> dict[str, str]:
    """A browser sends every line break as CRLF."""
    return {k: str(v).replace("\r\n", "\n") for k, v in request.POST.items() if k != "csrfmiddlewaretoken"}


def zone_of(request: HttpRequest) -> ZoneInfo:
    """The reader's time zone, which their browser leaves in a cookie."""
    name = request.COOKIES.get("starkeep_zone", "")
    return ZoneInfo(name if name in _zones() else "UTC")


def local(moment: datetime) -> datetime:
    """In the reader's zone, unless that would take it out of the years 1 to 9999."""
    try:
        return timezone.localtime(moment)
    except OverflowError:
        return moment


def shown(
    request: HttpRequest, actor: Actor, template: str, error: Refusal | None = None, **context: Any
) -> HttpResponse:
    """A template in the vault's frame. With `error`, it has that one's status."""
    common = {
        "vault": actor.vault,
        "vaults": caller_of(request).vaults().order_by("pk")[:VAULTS_SHOWN],
        "can": {right.name.lower(): True for right in actor.rights},
        "has_model": switch.is_on(actor.vault),
        "error": error,
    }
    return render(request, template, common | context, status=error.status if error else 200)


def vault_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Run a view as one transaction in the vault that its URL names, and give it the actor.

    Times are read and shown in the reader's zone.
    """

    @login_required
    @wraps(view)
    def inside(request: HttpRequest, vault: UUID, **kwargs: Any) -> HttpResponse:
        actor = None
        try:
            with timezone.override(zone_of(request)), enter(caller_of(request), vault) as actor:
                return view(request, actor, **kwargs)
        except Refusal as error:
            context: dict[str, Any] = {"status": error.status, "detail": error.detail}
            if request.headers.get("HX-Request"):  # only the words, in place of the part that was asked for
                words = render_to_string("error.html#detail", context)
                return HttpResponse(words, status=error.status, headers={"HX-Reselect": "p", "HX-Reswap": "innerHTML"})
            if actor is None:
                return render(request, "error.html", context, status=error.status)
            return shown(request, actor, "error.html", error, **context)

    return inside
