"""Who may sign up: the holder of an invitation, or anyone once the operator has opened it."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from vault.accounts import invitations, tokens
from vault.accounts.actions import open_account
from vault.accounts.models import Account, Invitation
from vault.errors import NotFound

SESSION_KEY = "invitation"
USED = "This link has been used or has expired."


def _invitation(request: HttpRequest) -> Invitation | None:
    return invitations.find(request.session.get(SESSION_KEY, ""))


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.STARKEEP_SIGNUP == "open" or _invitation(request) is not None

    def save_user(self, request: HttpRequest, user: Account, form: Any, commit: bool = True) -> Account:
        super().save_user(request, user, form, commit=False)
        invitation = _invitation(request)
        if invitation is None and settings.STARKEEP_SIGNUP != "open":
            raise PermissionDenied(USED)
        try:
            open_account(user, invitation)
        except NotFound:
            raise PermissionDenied(USED) from None
        if invitation and invitation.vault:
            request.session["vault"] = str(invitation.vault.uuid)
        return user


def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = invitations.find(tokens.digest_of(token))
    if invitation is None:
        return render(request, "error.html", {"status": 404, "detail": USED}, status=404)
    if request.user.is_anonymous:
        request.session[SESSION_KEY] = invitation.digest
        if invitation.vault is None:
            return redirect("account_signup")
    if request.method != "POST" or invitation.vault is None or not isinstance(request.user, Account):
        return render(request, "join.html", {"invitation": invitation})
    try:
        invitations.accept(request.user, invitation)
    except NotFound:
        raise PermissionDenied(USED) from None
    return redirect("overview", invitation.vault.uuid)
