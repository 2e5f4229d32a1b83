"""What belongs to a person, whichever vaults they are in."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast
from uuid import UUID

from allauth.mfa.models import Authenticator
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from frontend.views.base import page
from frontend.views.forms import paged, posted
from vault.accounts import service_keys, tokens
from vault.accounts.models import Account, Credential
from vault.accounts.passwords import limited_guessing
from vault.accounts.serializers import TokenInput
from vault.archive.api import RestoreInput
from vault.archive.restore import restore_vault
from vault.erasure.closing import delete_account
from vault.erasure.serializers import PasswordInput
from vault.errors import Invalid, Refusal
from vault.pages import caller_of, vault_page, zone_of
from vault.tenancy.actions import create_vault
from vault.tenancy.actor import Actor
from vault.tenancy.models import Membership, Role
from vault.tenancy.serializers import VaultChanges


def account_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @never_cache
    @login_required
    @wraps(view)
    def signed_in(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            with timezone.override(zone_of(request)):
                return view(request, cast("Account", request.user), **kwargs)
        except Refusal as error:
            return render(request, "error.html", {"status": error.status, "detail": error.detail}, status=error.status)

    return signed_in


def _shown(request: HttpRequest, name: str, error: Refusal | None, **context: Any) -> HttpResponse:
    return render(request, f"settings/{name}.html", context | {"error": error}, status=error.status if error else 200)


@vault_page
def overview(request: HttpRequest, actor: Actor) -> HttpResponse:
    factors = list(Authenticator.objects.filter(user=request.user).values_list("type", flat=True))
    context: dict[str, Any] = {
        "has_app": Authenticator.Type.TOTP in factors,
        "keys": factors.count(Authenticator.Type.WEBAUTHN),
    }
    token_count = tokens.personal_tokens(cast("Account", request.user)).count()
    return page(request, actor, "settings/account.html", token_count=token_count, **context)


def _vaults(request: HttpRequest, error: Refusal | None = None) -> HttpResponse:
    found, cursor = paged(request, caller_of(request).vaults(), "id")
    return _shown(request, "vaults", error, mine=found, cursor=cursor)


@account_page
def vaults(request: HttpRequest, account: Account) -> HttpResponse:
    if request.method != "POST":
        return _vaults(request)
    try:
        vault, _ = create_vault(account, **posted(VaultChanges, request))
    except Invalid as error:
        return _vaults(request, error)
    return redirect("overview", vault.uuid)


@require_POST
@account_page
def restore(request: HttpRequest, account: Account) -> HttpResponse:
    try:
        vault = restore_vault(account, **posted(RestoreInput, request))
    except Refusal as error:
        return _vaults(request, error)
    messages.success(
        request, "Restored, and its log verifies. You are its only member, and its agents need connecting anew."
    )
    return redirect("overview", vault.uuid)


def _credentials(
    request: HttpRequest, noun: str, mine: QuerySet[Credential], create: Callable[..., tuple[Credential, str]]
) -> HttpResponse:
    error = token = None
    if request.method == "POST":
        try:
            _, token = create(request.user, **posted(TokenInput, request))
        except Invalid as refusal:
            error = refusal
    found, cursor = paged(request, mine)
    return _shown(request, f"{noun}s", error, noun=noun, tokens=found, cursor=cursor, new_token=token)


@account_page
def personal_tokens(request: HttpRequest, account: Account) -> HttpResponse:
    return _credentials(request, "token", tokens.personal_tokens(account), tokens.create_personal_token)


@account_page
def keys(request: HttpRequest, account: Account) -> HttpResponse:
    return _credentials(request, "key", service_keys.keys_of(account), service_keys.create)


@require_POST
@account_page
def revoke_key(request: HttpRequest, account: Account, id: UUID) -> HttpResponse:
    service_keys.revoke(account, id)
    messages.success(request, "Revoked. The agents that it made go on working.")
    return redirect("service-keys")


@require_POST
@account_page
def revoke_token(request: HttpRequest, account: Account, id: UUID) -> HttpResponse:
    tokens.revoke_personal_token(account, id)
    messages.success(request, "Revoked.")
    return redirect("tokens")


@sensitive_post_parameters()
@account_page
def delete(request: HttpRequest, account: Account) -> HttpResponse:
    caller, error = caller_of(request), None
    if request.method == "POST":
        try:
            with limited_guessing(request, caller):
                delete_account(account, **posted(PasswordInput, request))
            auth.logout(request)
            messages.success(request, "Your account has been deleted.")
            return redirect("account_login")
        except Refusal as refusal:
            error = refusal
    others = Membership.objects.filter(vault=OuterRef("pk")).exclude(account=account)
    fates = caller.vaults().annotate(is_shared=Exists(others), has_other_owner=Exists(others.filter(role=Role.OWNER)))
    found, cursor = paged(request, fates, "id")
    return _shown(request, "delete_account", error, mine=found, cursor=cursor)
