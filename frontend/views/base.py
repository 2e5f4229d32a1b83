from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from governance.proposals.queries import waiting_count
from vault.errors import Refusal
from vault.pages import VAULTS_SHOWN, caller_of
from vault.tenancy.actor import Actor, Right


def page(
    request: HttpRequest, actor: Actor, template: str, error: Refusal | None = None, **context: Any
) -> HttpResponse:
    """A page in a vault. With `error`, it is a form shown again."""
    common = {
        "vault": actor.vault,
        "vaults": caller_of(request).vaults().order_by("pk")[:VAULTS_SHOWN],
        "can": {right.name.lower(): True for right in actor.rights},
        "waiting": waiting_count(actor) if actor.can(Right.CURATE) else 0,
        "error": error,
    }
    return render(request, template, common | context, status=error.status if error else 200)


@login_required
def home(request: HttpRequest) -> HttpResponse:
    vaults = caller_of(request).vaults().order_by("pk")
    last_visited = request.session.get("vault")
    vault = (last_visited and vaults.filter(uuid=last_visited).first()) or vaults.first()
    if vault is None:
        return render(request, "error.html", {"detail": "You are not a member of any vault."})
    return redirect("memories", vault.uuid)
