"""What screening has held back."""

from dataclasses import dataclass
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from governance.claims.models import Claim
from governance.console.base import PAGE, console_page, page
from vault.erasure.actions import erase
from vault.errors import Conflict, Invalid, Refusal, StaleRevision
from vault.memories.models import Memory
from vault.memories.queries import get_memory
from vault.pages import form_data
from vault.rest.inputs import from_strings, validated
from vault.rest.paging import PageInput, page_of
from vault.screening import actions
from vault.screening.api import RedactionInput, ScreeningInput
from vault.screening.models import Hold
from vault.screening.patterns import Category
from vault.screening.text import Screened, masked
from vault.tenancy.actor import Actor

CONTEXT_CHARS, VALUE_CHARS, SHOWN = 160, 400, 20
CATEGORIES = {
    Category.FINANCIAL: "Payment cards and bank accounts",
    Category.GOVERNMENT_ID: "Government ids",
    Category.MEDICAL: "Medical records and insurance",
    Category.SECRET: "Keys, tokens and passwords",
}


@dataclass(frozen=True)
class Passage:
    kind: str
    before: str
    value: str
    after: str


def _passages(hold: Hold) -> list[Passage]:
    text = Screened.of(hold.revision).text
    return [
        Passage(kind, text[:start][-CONTEXT_CHARS:], text[start:end][:VALUE_CHARS], text[end:][:CONTEXT_CHARS])
        for _, kind, start, end in hold.found()[:SHOWN]
    ]


@console_page
def quarantine(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        off = [category for category in Category if category not in request.POST.getlist("on")]
        actions.set_screening(actor, **validated(ScreeningInput, {"off": off}))
        messages.success(request, "Saved.")
        return redirect("admin:quarantine", actor.vault.uuid)
    cursor = from_strings(PageInput, request.GET).get("cursor")
    # Titles and text stay off the list: they may be the very thing that was found.
    held, cursor = page_of(actions.list_held(actor).defer("content"), PAGE, cursor, "id")
    unchecked = Memory.objects.readable_by(actor).filter(unchecked=True).count()
    return page(request, actor, "quarantine", memories=held, cursor=cursor, unchecked=unchecked, categories=CATEGORIES)


@console_page
def held(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    memory = get_memory(actor, id)
    error: Refusal | None = None
    if request.method == "POST":
        try:
            messages.success(request, _act(actor, id, form_data(request)))
        except (Invalid, Conflict, StaleRevision) as refusal:
            error = refusal
        else:
            following = actions.list_held(actor).order_by("id").values_list("uuid", flat=True).first()
            vault = actor.vault.uuid
            return redirect("admin:held", vault, following) if following else redirect("admin:quarantine", vault)
    holds = actions.holds(actor).filter(revision__memory=memory).select_related("revision__author")
    found = list(holds.order_by("-revision__number")[:SHOWN])
    shown = {
        "memory": memory,
        "holds": [(hold.revision, _passages(hold)) for hold in found],
        "wording": masked(memory.content, [value for hold in found for value in actions.values_of(hold)]),
        "receipt": erase(actor, memories=[id], dry_run=True) if "erase" in request.GET else None,
        "at_stake": _at_stake(actor, id),
        "section": "quarantine",
    }
    return page(request, actor, "quarantine_memory", error, **shown)


def _at_stake(actor: Actor, memory_id: UUID) -> list[str]:
    """The statements of the claims that a plain redaction would erase."""
    try:
        _, receipt = actions.redact(actor, memory_id, dry_run=True)
    except Refusal:
        return []
    return list(Claim.objects.filter(uuid__in=receipt["claims"]).values_list("text__statement", flat=True))


def _act(actor: Actor, memory_id: UUID, form: dict[str, str]) -> str:
    outcome = form.pop("outcome", "")
    given = validated(RedactionInput, form)
    if outcome == "released":
        actions.release(actor, memory_id, given.get("revision"))
    elif outcome == "redacted":
        actions.redact(actor, memory_id, **given)
    elif outcome == "erased":
        erase(actor, memories=[memory_id])
    else:
        raise Invalid.field("outcome", "Press one of the buttons.")
    return f"{outcome.capitalize()}."
