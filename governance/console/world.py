"""Contradictions side by side, and each subject's timeline."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from governance.canon.models import Period
from governance.canon.queries import get_record
from governance.canon.serializers import ExclusivityInput
from governance.console.base import PAGE, console_page, filled_in, page
from governance.console.cards import cards
from governance.contradictions import actions
from governance.contradictions.api import ResolutionInput
from governance.contradictions.models import Contradiction
from governance.proposals import decide
from governance.proposals.models import WAITING, Decision, Proposal
from governance.world import actions as world
from governance.world import queries
from governance.world.serializers import EntityListInput
from vault.errors import Conflict, Invalid, Refusal
from vault.pages import form_data
from vault.rest import fields
from vault.rest.inputs import Input, from_strings
from vault.rest.paging import PageInput, page_of
from vault.tenancy.actor import Actor

TIMELINE = 100


class NamingForm(Input):
    alias = fields.Label(required=False)
    into = fields.Label(required=False)


@console_page
def contradictions(request: HttpRequest, actor: Actor) -> HttpResponse:
    still_open = actions.list_contradictions(actor, [Contradiction.Status.OPEN])
    found, cursor = page_of(still_open, PAGE, from_strings(PageInput, request.GET).get("cursor"), "id")
    sides = cards(actor, [side for each in found for side in (each.existing, each.candidate)])
    pairs = list(zip(found, sides[::2], sides[1::2], strict=True))
    return page(request, actor, "contradictions", pairs=pairs, cursor=cursor)


@require_POST
@console_page
def resolve(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.get_contradiction(actor, id)
    try:
        resolved = actions.resolve(actor, id, **filled_in(ResolutionInput, request))
        messages.success(request, f"The contradiction is {resolved.status}.")
    except (Invalid, Conflict) as refusal:
        messages.error(request, refusal.detail)
    return redirect("admin:contradictions", actor.vault.uuid)


@console_page
def subjects(request: HttpRequest, actor: Actor) -> HttpResponse:
    given = from_strings(EntityListInput, request.GET)
    position = given.pop("limit", TIMELINE), given.pop("cursor", None)
    found, cursor = page_of(queries.list_entities(actor, **given), *position)
    return page(request, actor, "subjects", entities=found, cursor=cursor)


@console_page
def subject(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    entity = queries.get_entity(actor, id)
    error: Refusal | None = None
    if request.method == "POST":
        try:
            return redirect("admin:subject", actor.vault.uuid, _rename(actor, id, **filled_in(NamingForm, request)))
        except (Invalid, Conflict) as refusal:
            error = refusal
    proposals = Proposal.objects.readable_by(actor).filter(claim__slot__entity=entity)
    decisions = Decision.objects.filter(proposal__in=proposals).select_related("actor", "text", "proposal__claim__text")
    timeline, cursor = page_of(decisions, TIMELINE, from_strings(PageInput, request.GET).get("cursor"), "-seq")
    periods = Period.objects.believed().filter(actor.within_projects("slot__name__project"), slot__entity=entity)
    canon = periods.select_related("record__claim__text").order_by(
        "slot__name__attribute", "slot__name__project", "valid"
    )
    waiting = proposals.filter(status__in=WAITING).select_related("claim__text").order_by("pk")
    shown = {"canon": canon[: 10 * TIMELINE], "proposals": waiting[:TIMELINE], "timeline": timeline, "cursor": cursor}
    return page(request, actor, "subject", error, entity=entity, **shown)


def _rename(actor: Actor, entity_id: UUID, alias: str | None = None, into: str | None = None) -> UUID:
    if into is None:
        return world.change_entity(actor, entity_id, aliases=[alias] if alias else []).uuid
    other = queries.list_entities(actor, name=into).first()
    if other is None:
        raise Invalid.field("into", "No subject has that name.")
    return world.merge(actor, entity_id, other.uuid).uuid


@require_POST
@console_page
def record(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    entity = get_record(actor, id).claim.slot.entity
    if "exclusive" not in form_data(request):
        decide.confirm(actor, id)
        return redirect("admin:diagnostics", actor.vault.uuid)
    try:
        decide.set_exclusive(actor, id, **filled_in(ExclusivityInput, request))
    except Conflict as refusal:
        messages.error(request, refusal.detail)
    return redirect("admin:subject", actor.vault.uuid, entity.uuid)
