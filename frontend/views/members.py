from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from frontend.views.base import page
from frontend.views.forms import PAGE, paged, posted
from vault.accounts import invitations
from vault.accounts.serializers import InvitationInput
from vault.addresses import absolute
from vault.agents.forms import project_limit
from vault.errors import Conflict, Invalid, NotFound
from vault.pages import vault_page
from vault.tenancy import actions
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Role
from vault.tenancy.serializers import MemberChanges

ROLES = {
    Role.READER: "Reads, and can connect agents that read",
    Role.WRITER: "Also writes, imports and proposes",
    Role.CURATOR: "Also ratifies, and decides what leaves quarantine",
    Role.OWNER: "Also manages members and settings, in every project",
}


@never_cache
@vault_page
def members(request: HttpRequest, actor: Actor) -> HttpResponse:
    context: dict[str, Any] = {"roles": ROLES, "me": actor.identity}
    if request.method == "POST":
        _, token = invitations.invite(actor, **posted(InvitationInput, request))
        context["invitation_url"] = absolute(request, reverse("join", args=[token]))
    if actor.can(Right.MANAGE):
        context["invitations"] = invitations.open_invitations(actor).select_related("invited_by").order_by("-pk")[:PAGE]
    found, cursor = paged(request, actions.members(actor), "id")
    return page(request, actor, "settings/members.html", members=found, cursor=cursor, **context)


@vault_page
def member(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actor.require(Right.MANAGE)
    found, error = actions.members(actor).filter(uuid=id).first(), None
    if found is None:
        raise NotFound("member")
    access: Any = found
    if request.method == "POST":
        access = {"role": request.POST.get("role"), "projects": project_limit(request)}
        try:
            actions.change_member(actor, id, posted(MemberChanges, request, **access))
            messages.success(request, f"Saved {found.name}.")
            return redirect("members", actor.vault.uuid)
        except (Invalid, Conflict) as refusal:
            error = refusal
    context = {"member": found, "access": access, "roles": ROLES, "is_me": found == actor.identity}
    return page(request, actor, "settings/member.html", error, **context)


@require_POST
@vault_page
def remove(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.remove_member(actor, id)
    messages.success(request, "Removed. What they wrote stays.")
    return redirect("home") if id == actor.identity.uuid else redirect("members", actor.vault.uuid)


@require_POST
@vault_page
def withdraw(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    invitations.withdraw(actor, id)
    messages.success(request, "Withdrawn. The link no longer works.")
    return redirect("members", actor.vault.uuid)
