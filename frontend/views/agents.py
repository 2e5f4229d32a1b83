from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from frontend.clients import recipes, snippets
from frontend.views.base import page
from frontend.views.forms import paged, posted
from governance.receipts import lines_of, names_of
from vault.addresses import absolute
from vault.agents import actions
from vault.agents.forms import MEANINGS, ticked
from vault.agents.serializers import AccessInput, AgentInput, RollbackInput, RollbackOutput
from vault.errors import Conflict, Invalid
from vault.pages import is_confirmed, vault_page
from vault.tenancy.actor import DEFAULT_SCOPES, Actor
from vault.tenancy.models import Identity

EVENTS_SHOWN = 25


def _form(request: HttpRequest, agent: Identity) -> dict[str, Any]:
    return {"scopes": MEANINGS, "access": ticked(request) if request.method == "POST" else agent}


def _connect(request: HttpRequest, actor: Actor, agent: Identity, token: str) -> HttpResponse:
    setup = snippets(absolute(request, "/mcp"), token)
    return page(request, actor, "settings/connect.html", agent=agent, token=token, snippets=setup)


@never_cache
@vault_page
def agents(request: HttpRequest, actor: Actor) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            given = posted(AgentInput, request, **ticked(request))
            return _connect(request, actor, *actions.create_agent(actor, **given))
        except Invalid as refusal:
            error = refusal
    found, cursor = paged(request, actions.agents(actor))
    url = absolute(request, "/mcp")
    form = _form(request, Identity(scopes=DEFAULT_SCOPES)) | {"url": url, "recipes": recipes(url)}
    return page(request, actor, "settings/agents.html", error, agents=found, cursor=cursor, **form)


@vault_page
def agent(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found, error = actions.get_agent(actor, id), None
    if request.method == "POST":
        try:
            actions.change_agent(actor, id, posted(AccessInput, request, **ticked(request)))
            messages.success(request, "Saved. It holds from the agent's next request.")
            return redirect("agent", actor.vault.uuid, id)
        except (Invalid, Conflict) as refusal:
            error = refusal
    events, cursor = paged(request, actions.activity(actor, id), "-seq", EVENTS_SHOWN)
    names = names_of(actor, [event.object for event in events])
    return page(
        request,
        actor,
        "settings/agent.html",
        error,
        agent=found,
        is_signed_in=actions.has_credentials(actor, found),
        is_sponsor=found.sponsor_id == actor.identity.pk,
        events=[
            (event.at, event.action.replace(".", " ").replace("_", " "), names.get(event.object)) for event in events
        ],
        cursor=cursor,
        **_form(request, found),
    )


@never_cache
@require_POST
@vault_page
def rotate(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return _connect(request, actor, *actions.rotate_token(actor, id))


@require_POST
@vault_page
def revoke(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.revoke_agent(actor, id)
    messages.success(request, "Revoked. What it wrote stays.")
    return redirect("agent", actor.vault.uuid, id)


@vault_page
def undo(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found, is_real = actions.get_agent(actor, id), is_confirmed(request, "since")
    try:
        since = posted(RollbackInput, request).get("since")
    except Invalid as error:
        return page(request, actor, "settings/undo.html", error, agent=found)
    lines = lines_of(actor, actions.roll_back(actor, id, since, dry_run=not is_real), RollbackOutput)
    return page(request, actor, "settings/undo.html", agent=found, lines=lines, is_real=is_real)
