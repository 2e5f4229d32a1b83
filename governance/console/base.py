"""What every page of the console shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from governance.contradictions.models import Contradiction
from governance.proposals.queries import waiting_count
from vault.errors import Refusal
from vault.pages import VAULTS_SHOWN, caller_of, form_data, shown, vault_page
from vault.rest.inputs import Input, validated
from vault.screening.actions import list_held
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Role, Vault

PAGE = 25


def curated(request: HttpRequest) -> list[Vault]:
    memberships = caller_of(request).memberships().filter(role__in=[Role.OWNER, Role.CURATOR])
    return [membership.vault for membership in memberships.select_related("vault").order_by("pk")[:VAULTS_SHOWN]]


def console_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @vault_page
    @wraps(view)
    def for_curators(request: HttpRequest, actor: Actor, **kwargs: Any) -> HttpResponse:
        actor.require(Right.CURATE)
        return view(request, actor, **kwargs)

    return for_curators


def filled_in(shape: type[Input], request: HttpRequest, *others: str) -> dict[str, Any]:
    """A form's fields, but for the empty ones and the `others`."""
    return validated(shape, {name: value for name, value in form_data(request).items() if value and name not in others})


def page(
    request: HttpRequest, actor: Actor, template: str, error: Refusal | None = None, **context: Any
) -> HttpResponse:
    common: dict[str, Any] = {
        "section": template,
        "waiting": waiting_count(actor),
        "disputes": Contradiction.objects.readable_by(actor).open().count(),
        "held": list_held(actor).count(),
        "is_owner": actor.can(Right.MANAGE),
    }
    return shown(request, actor, f"console/{template}.html", error, **common | context)
