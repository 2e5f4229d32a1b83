"""What the app's pages and the console share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from vault.errors import Refusal
from vault.tenancy.access import Caller, enter

VAULTS_SHOWN = 20


def caller_of(request: HttpRequest) -> Caller:
    return Caller(cast("int", request.user.pk))


def form_data(request: HttpRequest) -> dict[str, str]:
    """A browser sends every line break as CRLF."""
    return {k: str(v).replace("\r\n", "\n") for k, v in request.POST.items() if k != "csrfmiddlewaretoken"}


def vault_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Run a view as one transaction in the vault that its URL names, and give it the actor."""

    @login_required
    @wraps(view)
    def inside(request: HttpRequest, vault: UUID, **kwargs: Any) -> HttpResponse:
        try:
            with enter(caller_of(request), vault) as actor:
                return view(request, actor, **kwargs)
        except Refusal as error:
            return render(request, "error.html", {"status": error.status, "detail": error.detail}, status=error.status)

    return inside
