"""Pages that give and take away access: agents, invitations and personal tokens."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from frontend.clients import snippets
from frontend.views.base import page
from vault.accounts import invitations, tokens
from vault.accounts.serializers import InvitationInput, TokenInput
from vault.addresses import absolute
from vault.agents import actions
from vault.agents.serializers import AgentInput
from vault.errors import Invalid
from vault.pages import caller_of, form_data, vault_page
from vault.rest.inputs import validated
from vault.tenancy.actions import members
from vault.tenancy.actor import DEFAULT_SCOPES, Actor, Right
from vault.tenancy.models import Role


@never_cache
@vault_page
def agents(request: HttpRequest, actor: Actor) -> HttpResponse:
    context: dict[str, Any] = {"scopes": [*DEFAULT_SCOPES, Right.DELETE], "chosen": DEFAULT_SCOPES}
    if request.method == "POST":
        context["chosen"] = request.POST.getlist("scopes")
        try:
            given = validated(AgentInput, form_data(request) | {"scopes": context["chosen"]})
        except Invalid as error:
            context["error"] = error
        else:
            agent, token = actions.create_agent(actor, **given)
            setup = snippets(absolute(request, "/mcp"), token)
            return page(request, actor, "settings/connect.html", agent=agent, token=token, snippets=setup)
    return page(request, actor, "settings/agents.html", agents=actions.agents(actor).order_by("-pk"), **context)


@require_POST
@vault_page
def revoke_agent(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.revoke_agent(actor, id)
    return redirect("agents", actor.vault.uuid)


def _settings(request: HttpRequest, actor: Actor, **context: Any) -> HttpResponse:
    own_tokens = tokens.personal_tokens(tokens.account_of(caller_of(request))).order_by("-pk")
    lists: dict[str, Any] = {"members": members(actor).order_by("pk"), "tokens": own_tokens, "roles": Role.values}
    return page(request, actor, "settings/settings.html", **lists | context)


@vault_page
def settings(request: HttpRequest, actor: Actor) -> HttpResponse:
    return _settings(request, actor)


@never_cache
@require_POST
@vault_page
def invite(request: HttpRequest, actor: Actor) -> HttpResponse:
    _, token = invitations.invite(actor, **validated(InvitationInput, form_data(request)))
    return _settings(request, actor, invitation_url=absolute(request, reverse("join", args=[token])))


@never_cache
@require_POST
@vault_page
def create_token(request: HttpRequest, actor: Actor) -> HttpResponse:
    try:
        given = validated(TokenInput, form_data(request))
    except Invalid as error:
        return _settings(request, actor, error=error)
    _, token = tokens.create_personal_token(tokens.account_of(caller_of(request)), **given)
    return _settings(request, actor, new_token=token)


@require_POST
@vault_page
def revoke_token(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    tokens.revoke_personal_token(tokens.account_of(caller_of(request)), id)
    return redirect("settings", actor.vault.uuid)
