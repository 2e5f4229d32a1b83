"""The queue, and deciding what is in it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import BigIntegerField, Case, F, OuterRef, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from rest_framework import serializers

from governance.claims.models import Kind
from governance.console.base import PAGE, console_page, curated, filled_in, page
from governance.console.cards import cards
from governance.contradictions.models import Contradiction
from governance.policy.actions import proposers
from governance.proposals import decide, gates
from governance.proposals.models import WAITING, Proposal, Status
from governance.proposals.queries import get_proposal, list_proposals, waiting_count
from governance.proposals.serializers import AmendmentInput, ProposalListInput, RatificationInput, StatementInput
from vault.errors import Conflict, Forbidden, Invalid, NotFound, Refusal
from vault.pages import caller_of
from vault.rest import fields
from vault.rest.inputs import Input, from_strings, validated
from vault.rest.paging import page_of
from vault.tenancy.access import actor_for, enter
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity

# Added to the id of a proposal with no conflict, so that one number orders the queue.
NO_CONFLICT = 2**60
# What each button does.
OUTCOMES: dict[str, dict[str, Any]] = {
    "ratified": {"outcome": Status.RATIFIED},
    "supersede_existing": {"outcome": Status.RATIFIED, "resolution": "supersede_existing"},
    "coexist_temporally": {"outcome": Status.RATIFIED, "resolution": "coexist_temporally"},
    "rejected": {"outcome": Status.REJECTED},
    "untrue": {"outcome": Status.REJECTED, "untrue": True},
    "deferred": {"outcome": Status.DEFERRED},
}


class QueueInput(ProposalListInput):
    status = fields.Choice(Status.values, default=Status.PROPOSED.value)  # type: ignore[assignment]
    last = fields.Id(required=False)  # the proposal just decided, for Undo


class BulkInput(Input):
    outcome = fields.Choice(list(OUTCOMES))
    proposals = serializers.ListField(child=fields.Id(), min_length=1, max_length=100)


def _queue(request: HttpRequest, actor: Actor) -> tuple[QuerySet[Any], dict[str, Any]]:
    """What waits comes conflicts first, then oldest first. What is decided comes newest first."""
    given = from_strings(QueueInput, request.GET)
    found = list_proposals(
        actor, [given["status"]], **{k: given[k] for k in ("author", "kind", "project") if k in given}
    )
    in_conflict = Contradiction.objects.open().involving(OuterRef("pk"))
    place = Case(When(in_conflict, then=F("pk")), default=F("pk") + NO_CONFLICT, output_field=BigIntegerField())
    return found.annotate(place=place if given["status"] in WAITING else NO_CONFLICT - F("pk")), given


def index(request: HttpRequest) -> HttpResponse:
    """The queue of the first vault in which something waits."""
    vaults = curated(request)
    if not vaults:
        raise PermissionDenied("The console is for a vault's owners and curators.")
    for vault in vaults:
        with enter(caller_of(request), vault.uuid) as actor:
            if waiting_count(actor):
                return queue(request, vault=vault.uuid)
    return queue(request, vault=vaults[0].uuid)


@console_page
def queue(request: HttpRequest, actor: Actor) -> HttpResponse:
    error = outcomes = None
    if request.method == "POST":
        try:
            given = validated(
                BulkInput, {"outcome": request.POST.get("outcome"), "proposals": request.POST.getlist("proposals")}
            )
            outcomes = [_decide_one_of_many(actor, each, given["outcome"]) for each in given["proposals"]]
        except Invalid as refusal:
            error = refusal
    proposals, given = _queue(request, actor)
    found, cursor = page_of(proposals, PAGE, given.get("cursor"), "place")
    authors = (proposers() | Identity.objects.filter(kind=Identity.Kind.MEMBER)).order_by("kind", "name")
    choices = {"statuses": Status.choices, "kinds": Kind.values, "authors": authors[:500]}
    shown = {"cards": cards(actor, found), "cursor": cursor, "count": proposals.count(), "outcomes": outcomes}
    return page(request, actor, "queue", error, given=given, **choices, **shown)


def _decide_one_of_many(actor: Actor, proposal_id: UUID, outcome: str) -> tuple[Proposal | None, bool, str]:
    try:
        decided = decide.decide(actor, proposal_id, **OUTCOMES[outcome])
    except NotFound as refusal:
        return None, False, refusal.detail
    except Conflict as refusal:
        return get_proposal(actor, proposal_id), False, refusal.detail
    return decided, *_how_it_went(decided, OUTCOMES[outcome]["outcome"])


def _how_it_went(decided: Proposal, wanted: str) -> tuple[bool, str]:
    if decided.status == wanted:
        return True, decided.status.capitalize()
    return False, f"Rejected by the gates. {decided.trail[-1].text.reason}"


@console_page
def proposal(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    shown, error = get_proposal(actor, id), None
    proposals, given = _queue(request, actor)
    others = proposals.exclude(uuid=id).order_by("place").values_list("uuid", flat=True)
    place = proposals.filter(uuid=id).values_list("place", flat=True).first() or 0
    following = others.filter(place__gt=place).first() or others.first()
    filters = {name: given[name] for name in ("status", "author", "kind", "project") if name in given}

    def address(to: UUID | None, **query: Any) -> str:
        view, arguments = ("admin:proposal", [actor.vault.uuid, to]) if to else ("admin:queue", [actor.vault.uuid])
        return reverse(view, args=arguments, query=filters | query)

    if request.method == "POST":
        try:
            decided = _act(request, actor, id)
        except (Invalid, Conflict) as refusal:
            error = refusal
        else:
            return redirect(
                address(decided.uuid) if decided.status == Status.PROPOSED else address(following, last=decided.uuid)
            )
    if shown.is_waiting:  # as they would go now
        shown.gates = gates.review(shown, actor_for(shown.claim.author), timezone.now()).gates
    context = {"card": cards(actor, [shown])[0], "next": address(following), "given": given, "kinds": Kind.values}
    return page(request, actor, "proposal", error, **context)


def _act(request: HttpRequest, actor: Actor, proposal_id: UUID) -> Proposal:
    outcome = request.POST.get("outcome", "")
    if outcome == "undone":
        decided = decide.undo(actor, proposal_id)
        went_well, result = True, "Undone"
    elif outcome == "amended":
        decided = decide.amend(actor, proposal_id, **filled_in(AmendmentInput, request, "outcome"))
        went_well, result = True, "Amended and ratified"
    elif outcome in OUTCOMES:
        details = filled_in(RatificationInput, request, "outcome") | OUTCOMES[outcome]
        decided = decide.decide(actor, proposal_id, **details)
        went_well, result = _how_it_went(decided, details["outcome"])
    else:
        raise Invalid.field("outcome", "Press one of the buttons.")
    if went_well:
        messages.success(request, f"{result}: {decided.claim.text.statement[:200]}")
    else:
        messages.error(request, result)
    return decided


@console_page
def state(request: HttpRequest, actor: Actor) -> HttpResponse:
    error: Refusal | None = None
    if request.method == "POST":
        try:
            stated = decide.state(actor, **filled_in(StatementInput, request))
        except (Invalid, Conflict, Forbidden) as refusal:
            error = refusal
        else:
            messages.success(request, f"Ratified: {stated.claim.text.statement[:200]}")
            return redirect("admin:subject", actor.vault.uuid, stated.claim.slot.entity.uuid)
    return page(request, actor, "state", error, kinds=Kind.values, values=request.POST or request.GET)
