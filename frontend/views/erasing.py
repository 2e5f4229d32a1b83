"""Choose, preview, confirm. Every step is a POST, so that a name to be erased gets into no address."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from frontend.views.base import page
from frontend.views.forms import posted
from governance.receipts import lines_of
from vault.agents.actions import agents
from vault.erasure import confirming
from vault.erasure.serializers import EraseInput, ReceiptOutput
from vault.errors import Conflict, Forbidden, Invalid, Refusal
from vault.memories.models import Type
from vault.pages import vault_page
from vault.tenancy.actions import members
from vault.tenancy.actor import Actor, Right

AUTHORS_OFFERED = 200


@never_cache
@vault_page
def erase(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.require(Right.DELETE)
    if request.method != "POST":
        return _choose(request, actor)
    try:
        what = posted(EraseInput, request, memories=request.POST.getlist("ids") or None, dry_run=None)
        if "seal" not in request.POST:
            return _preview(request, actor, what)
        try:
            receipt = confirming.confirm(actor, request.POST["seal"], **what)
        except Conflict as error:
            return _preview(request, actor, what, error)
    except (Invalid, Forbidden) as error:
        return _choose(request, actor, error)
    lines = [line._replace(names=[]) for line in lines_of(actor, receipt, ReceiptOutput)]
    return page(request, actor, "settings/erased.html", lines=lines, receipt=receipt, me=actor.identity)


def _choose(request: HttpRequest, actor: Actor, error: Refusal | None = None) -> HttpResponse:
    return page(
        request,
        actor,
        "settings/erase.html",
        error,
        types=Type.values,
        chosen_types=request.POST.getlist("types"),
        authors=[each for rows in (members(actor), agents(actor)) for each in rows.order_by("-pk")[:AUTHORS_OFFERED]],
        is_limited=actor.projects is not None,
    )


def _preview(request: HttpRequest, actor: Actor, what: dict[str, Any], error: Refusal | None = None) -> HttpResponse:
    receipt, seal = confirming.preview(actor, **what)
    given = [(name, value) for name in (*what, "ids") for value in request.POST.getlist(name)]
    context = {"lines": lines_of(actor, receipt, ReceiptOutput), "subject": what.get("subject")}
    return page(request, actor, "settings/erase_preview.html", error, seal=seal, given=given, **context)
