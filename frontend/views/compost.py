from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from frontend.views.base import page
from frontend.views.forms import paged, posted
from vault.compost import actions, distilling
from vault.compost.models import MEANINGS, LessonType
from vault.compost.serializers import LessonListInput, PruneInput
from vault.errors import Invalid, Refusal, StaleRevision
from vault.pages import caller_of, vault_page
from vault.rest.inputs import from_strings
from vault.tenancy.access import enter
from vault.tenancy.actor import Actor
from vault.tenancy.selves import household

SHOWN_CHARS = 3000
TYPES = [(type.value, type.label, meaning) for type, meaning in MEANINGS.items()]


@vault_page
def lessons(request: HttpRequest, actor: Actor) -> HttpResponse:
    chosen = from_strings(LessonListInput, request.GET).get("types", [])
    found, cursor = paged(request, actions.list_lessons(actor, chosen), "-place")
    context: dict[str, Any] = {"types": LessonType.choices, "chosen": chosen, "wards": set(household(actor.identity))}
    return page(request, actor, "compost/list.html", lessons=found, cursor=cursor, **context)


@login_required
def prune(request: HttpRequest, vault: UUID, id: UUID) -> HttpResponse:
    """The language model is asked before the page's transaction begins."""
    if "draft" not in request.POST:
        return _prune(request, vault=vault, id=id)
    try:
        with enter(caller_of(request), vault) as actor:
            pass
        return _prune(request, vault=vault, id=id, draft=distilling.distil(actor, id))
    except Refusal as error:
        return _prune(request, vault=vault, id=id, error=error)


@vault_page
def _prune(
    request: HttpRequest, actor: Actor, id: UUID, draft: distilling.Draft | None = None, error: Refusal | None = None
) -> HttpResponse:
    if request.method == "POST" and not (draft or error):
        try:
            actions.prune(actor, **posted(PruneInput, request, memory=id))
        except (Invalid, StaleRevision, actions.LessonNeeded) as refusal:
            error = refusal
        else:
            messages.success(request, "Pruned. The memory stays in the trash for 30 days.")
            return redirect("compost", actor.vault.uuid)
    memory = actions.prunable(actor, id)
    context: dict[str, Any] = {"opening": memory.content[:SHOWN_CHARS], "types": TYPES, "draft": draft}
    return page(
        request,
        actor,
        "compost/prune.html",
        error,
        memory=memory,
        values=asdict(draft) if draft else request.POST,
        **context,
    )


@require_POST
@vault_page
def release(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.release(actor, id)
    messages.success(request, "The lesson is released.")
    return redirect("compost", actor.vault.uuid)


@require_POST
@vault_page
def undo(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    memory = actions.undo_prune(actor, id)
    messages.success(request, "The memory is back, and its lesson is released.")
    return redirect("memory", actor.vault.uuid, memory.uuid)
