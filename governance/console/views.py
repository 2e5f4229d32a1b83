from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from governance.console.cards import cards
from governance.proposals.decide import decide
from governance.proposals.models import Proposal, Status
from governance.proposals.queries import get_proposal, list_proposals
from governance.proposals.serializers import RatificationInput
from vault.errors import Conflict, Invalid
from vault.pages import VAULTS_SHOWN, caller_of, form_data, vault_page
from vault.rest import fields
from vault.rest.inputs import from_strings, validated
from vault.rest.paging import PageInput, page_of
from vault.tenancy.access import enter
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Role, Vault

PAGE = 25
OUTCOMES = [Status.RATIFIED, Status.REJECTED, Status.DEFERRED]


class QueueInput(PageInput):
    status = fields.Choice(Status.values, default=Status.PROPOSED.value)


class DecisionForm(RatificationInput):
    outcome = fields.Choice(OUTCOMES)


def _curated(request: HttpRequest) -> list[Vault]:
    memberships = caller_of(request).memberships().filter(role__in=[Role.OWNER, Role.CURATOR])
    return [membership.vault for membership in memberships.select_related("vault").order_by("pk")[:VAULTS_SHOWN]]


def index(request: HttpRequest) -> HttpResponse:
    """The queue of the first vault in which something waits."""
    vaults = _curated(request)
    if not vaults:
        raise PermissionDenied("The console is for a vault's owners and curators.")
    for vault in vaults:
        with enter(caller_of(request), vault.uuid) as actor:
            if Proposal.objects.readable_by(actor).filter(status=Status.PROPOSED).exists():
                return queue(request, vault=vault.uuid)
    return queue(request, vault=vaults[0].uuid)


def _render(request: HttpRequest, actor: Actor, status: int = 200, **context: Any) -> HttpResponse:
    common = {"vault": actor.vault, "vaults": _curated(request), "statuses": Status.choices, "has_permission": True}
    return render(request, "console/queue.html", common | context, status=status)


@vault_page
def queue(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.require(Right.CURATE)
    given = from_strings(QueueInput, request.GET)
    proposals = list_proposals(actor, [given["status"]])
    oldest_first = given["status"] in (Status.PROPOSED, Status.DEFERRED)
    found, cursor = page_of(proposals, PAGE, given.get("cursor"), "id" if oldest_first else "-id")
    return _render(
        request, actor, cards=cards(actor, found), cursor=cursor, shown=given["status"], count=proposals.count()
    )


@vault_page
def proposal(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actor.require(Right.CURATE)
    error = None
    if request.method == "POST":
        try:
            given = validated(DecisionForm, {k: v for k, v in form_data(request).items() if v})
            decided = decide(actor, id, **given)
        except (Invalid, Conflict) as refusal:
            error = refusal
        else:
            if decided.status == given["outcome"]:
                messages.success(request, f"{decided.status.capitalize()}: {decided.claim.text.statement[:200]}")
            else:
                messages.error(request, f"Rejected by the gates. {decided.trail[-1].text.reason}")
            return redirect("admin:queue", actor.vault.uuid)
    shown = cards(actor, [get_proposal(actor, id)])
    return _render(request, actor, error.status if error else 200, cards=shown, error=error, single=True)
