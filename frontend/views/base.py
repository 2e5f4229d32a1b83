from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from governance.proposals.queries import waiting_count
from vault.errors import Refusal
from vault.mail.mailbox import unread_count
from vault.pages import caller_of, shown
from vault.tenancy.actor import Actor, Right


def page(
    request: HttpRequest, actor: Actor, template: str, error: Refusal | None = None, **context: Any
) -> HttpResponse:
    """A page in a vault. With `error`, it is a form shown again."""
    if request.session.get("vault") != str(actor.vault.uuid):
        request.session["vault"] = str(actor.vault.uuid)
    waiting = waiting_count(actor) if actor.can(Right.CURATE) else 0
    return shown(request, actor, template, error, **{"waiting": waiting, "unread": unread_count(actor)} | context)


@login_required
def home(request: HttpRequest) -> HttpResponse:
    vaults = caller_of(request).vaults().order_by("pk")
    last_visited = request.session.get("vault")
    vault = (last_visited and vaults.filter(uuid=last_visited).first()) or vaults.first()
    return redirect("overview", vault.uuid) if vault else redirect("vaults")
