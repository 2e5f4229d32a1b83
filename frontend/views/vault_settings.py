"""The vault as a whole: its name, its export, leaving it and deleting it."""

from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from frontend.views.base import page
from frontend.views.forms import posted
from governance.console.quarantine import CATEGORIES
from vault.accounts.passwords import limited_guessing
from vault.archive.api import ExportInput, download
from vault.archive.export import is_restorable_for
from vault.erasure.closing import delete_vault
from vault.erasure.serializers import PasswordInput
from vault.errors import Conflict, Invalid, Refusal
from vault.pages import caller_of, vault_page
from vault.rest.inputs import from_strings
from vault.tenancy.actions import members, remove_member, rename_vault
from vault.tenancy.actor import Actor, Right
from vault.tenancy.serializers import VaultChanges


def _general(request: HttpRequest, actor: Actor, error: Refusal | None = None) -> HttpResponse:
    me = members(actor).get(pk=actor.identity.pk)
    return page(request, actor, "settings/vault.html", error, me=me, categories=CATEGORIES)


@vault_page
def general(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method != "POST":
        return _general(request, actor)
    actor.require(Right.MANAGE)
    try:
        rename_vault(actor, **posted(VaultChanges, request))
    except Invalid as error:
        return _general(request, actor, error)
    messages.success(request, "Renamed.")
    return redirect("settings", actor.vault.uuid)


@require_POST
@vault_page
def leave(request: HttpRequest, actor: Actor) -> HttpResponse:
    try:
        remove_member(actor, actor.identity.uuid)
    except Conflict as error:
        return _general(request, actor, error)
    messages.success(request, f"You have left {actor.vault.name}.")
    return redirect("home")


@sensitive_post_parameters()
@vault_page
def delete(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.require(Right.MANAGE)
    error = None
    if request.method == "POST":
        try:
            with limited_guessing(request, caller_of(request)):
                delete_vault(actor, **posted(PasswordInput, request))
            messages.success(request, f"Deleted {actor.vault.name}.")
            return redirect("home")
        except Refusal as refusal:
            error = refusal
    return page(request, actor, "settings/delete_vault.html", error, others=actor.vault.memberships.count() - 1)


@vault_page
def export(request: HttpRequest, actor: Actor) -> HttpResponse:
    if "format" in request.GET:
        return cast("HttpResponse", download(actor, **from_strings(ExportInput, request.GET)))
    return page(request, actor, "settings/export.html", is_restorable=is_restorable_for(actor))
