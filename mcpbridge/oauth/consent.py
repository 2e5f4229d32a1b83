"""The page on which a person approves a client."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csp import csp_override
from django.views.decorators.http import require_http_methods

from mcpbridge.oauth import redirects
from mcpbridge.oauth.asking import Asking
from vault.agents import actions, forms
from vault.agents.serializers import AccessInput
from vault.errors import Invalid, NotFound, Refusal
from vault.memories.models import Memory
from vault.pages import caller_of
from vault.rest.inputs import validated
from vault.tenancy.access import enter
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity, Vault

VAULTS_OFFERED = 200
PROJECTS_NAMED = 30
# Chromium holds every redirect after a form to `form-action`, and a client's callback may lead anywhere.
POLICY: dict[str, Any] = {name: sources for name, sources in settings.SECURE_CSP.items() if name != "form-action"}


@never_cache
@require_http_methods(["GET", "POST"])
@login_required
@csp_override(POLICY)
def authorize(request: HttpRequest) -> HttpResponse:
    """The form is sent to the same address, so the request is checked again and is never taken from the form."""
    try:
        asking = Asking.read(request)
        if asking.fault:
            return asking.refuse(*asking.fault)
        if request.POST.get("decision") == "deny":
            return asking.refuse("access_denied", "The person said no.")
        vaults = _vaults(request)
        chosen = next((each for each in vaults if request.POST.get("vault") in (None, str(each.uuid))), None)
        if chosen is None:
            raise NotFound("vault") if vaults else Refusal("You are in no vault. Create one, and connect again.")
        with enter(caller_of(request), chosen.uuid) as actor:
            return _decide(request, asking, actor, vaults)
    except Refusal as error:
        return render(request, "error.html", {"status": error.status, "detail": error.detail}, status=error.status)


def _vaults(request: HttpRequest) -> list[Vault]:
    """The one last visited comes first."""
    visited = Case(When(uuid__in=filter(None, [request.session.get("vault")]), then=0), default=1)
    return list(caller_of(request).vaults().order_by(visited, "pk")[:VAULTS_OFFERED])


def _projects(actor: Actor) -> list[str | None]:
    named = Memory.objects.readable_by(actor).exclude(project_key="").order_by("project_key").distinct("project_key")
    return list(named.values_list("project", flat=True)[:PROJECTS_NAMED])


def _decide(request: HttpRequest, asking: Asking, actor: Actor, vaults: list[Vault]) -> HttpResponse:
    agent, error = actions.agent_of_client(actor, asking.client.name, asking.origin), None
    # Connecting again widens nothing unless the person ticks it.
    access: Any = agent or Identity(scopes=asking.scopes)
    if request.POST.get("decision") == "approve":
        access = forms.ticked(request)
        try:
            given = validated(AccessInput, access)
            return asking.grant(actions.approve_client(actor, asking.client.name, asking.origin, given))
        except Invalid as refusal:
            error = refusal
    context = {
        "client": asking.client,
        "publisher": asking.document and urlsplit(asking.document).hostname,
        "destination": redirects.destination(asking.redirect_uri),
        "is_local": redirects.is_local(asking.redirect_uri),
        "vaults": vaults,
        "chosen": actor.vault,
        "is_reader": not actor.can(Right.WRITE),
        "agent": agent,
        "more": [scope for scope in asking.scopes if agent and scope not in agent.scopes],
        "scopes": forms.MEANINGS,
        "access": access,
        "known_projects": _projects(actor),
        "error": error,
    }
    return render(request, "oauth/consent.html", context, status=error.status if error else 200)
