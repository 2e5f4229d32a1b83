from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from frontend.views.base import page
from vault.errors import Conflict, Invalid, Refusal
from vault.mappings.actions import reset_mapping, take_mapping
from vault.mappings.queries import other_takers, taker_of
from vault.mappings.serializers import ANSWER_CHARS, AnswersInput, TakerInput
from vault.mappings.showing import get_entry, list_mappings
from vault.markers.queries import list_markers
from vault.pages import form_data, vault_page
from vault.rest.inputs import validated
from vault.tenancy.actor import Actor

AGENTS_OFFERED = 100


def _whose(request: HttpRequest) -> dict[str, Any]:
    return validated(TakerInput, {"taker": request.GET.get("taker") or None})


def _agent(actor: Actor, whose: dict[str, Any]) -> Any:
    """The agent whose results are asked for, if they are not the actor's own."""
    taker = taker_of(actor, whose.get("taker"))
    return taker if taker.sponsor_id else None


@require_GET
@vault_page
def mappings(request: HttpRequest, actor: Actor) -> HttpResponse:
    whose = _whose(request)
    context = {"agent": _agent(actor, whose), "agents": other_takers(actor)[:AGENTS_OFFERED], "me": actor.identity}
    return page(request, actor, "mappings/list.html", None, entries=list_mappings(actor, **whose), **context)


@require_GET
@vault_page
def markers(request: HttpRequest, actor: Actor) -> HttpResponse:
    slots = list_markers(actor)
    earned = {slot.kind: slot.marker for slot in slots if slot.marker}
    return page(request, actor, "markers/list.html", slots=slots, markers=earned, me=actor.identity)


@require_GET
@vault_page
def result(request: HttpRequest, actor: Actor, name: str) -> HttpResponse:
    whose = _whose(request)
    entry, agent = get_entry(actor, name, **whose), _agent(actor, whose)
    if entry.result is None:
        return redirect("mappings", actor.vault.uuid) if agent else redirect("take-mapping", actor.vault.uuid, name)
    most = max((each.total for each in entry.result.scores), default=0)
    return page(request, actor, "mappings/result.html", entry=entry, result=entry.result, agent=agent, most=most)


@require_http_methods(["GET", "POST"])
@vault_page
def take(request: HttpRequest, actor: Actor, name: str) -> HttpResponse:
    entry, given = get_entry(actor, name), form_data(request)
    answers = [given.get(f"q{place}", "") for place in range(len(entry.mapping.questions))]
    error: Refusal | None = None
    if request.method == "POST":
        try:
            take_mapping(actor, name, **validated(AnswersInput, {"answers": answers, "prose": "prose" in given}))
            return redirect("mapping", actor.vault.uuid, name)
        except (Invalid, Conflict) as refusal:
            error = refusal
    faults = error.errors if isinstance(error, Invalid) else {}
    questions = [
        (question, answer, faults.get(f"answers[{place}]"))
        for place, (question, answer) in enumerate(zip(entry.mapping.questions, answers, strict=True))
    ]
    return page(request, actor, "mappings/take.html", error, entry=entry, questions=questions, longest=ANSWER_CHARS)


@require_POST
@vault_page
def reset(request: HttpRequest, actor: Actor, name: str) -> HttpResponse:
    reset_mapping(actor, name, **_whose(request))
    messages.success(request, "The result and its answers are gone.")
    return redirect("mappings", actor.vault.uuid)
