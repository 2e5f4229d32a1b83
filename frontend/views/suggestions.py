from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models.functions import Left
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.http import require_POST

from frontend.views.base import page
from frontend.views.forms import paged, posted
from vault.differences import by_line
from vault.errors import Conflict, Invalid, NotFound
from vault.pages import vault_page
from vault.suggestions import actions
from vault.suggestions.api import AcceptInput, SuggestionIdsInput
from vault.suggestions.models import Kind
from vault.tenancy.actor import Actor

PAGE = 25
OPENING_CHARS = 400
MOST_COUNTED = 1000


def _kind(request: HttpRequest) -> Kind:
    return Kind.DUPLICATE if request.GET.get("kind") == Kind.DUPLICATE else Kind.CONNECTION


def _back(actor: Actor, kind: str) -> HttpResponse:
    return redirect(reverse("suggestions", args=[actor.vault.uuid], query={"kind": kind}))


@vault_page
def suggestions(request: HttpRequest, actor: Actor) -> HttpResponse:
    rows = actions.list_suggestions(actor, _kind(request))
    openings = {f"{end}_opening": Left(f"{end}__content", OPENING_CHARS) for end in ("source", "target")}
    found, cursor = paged(request, rows.annotate(**openings), limit=PAGE)
    for each in found:
        each.source.opening, each.target.opening = each.source_opening, each.target_opening
    counts = {kind: actions.list_suggestions(actor, kind)[:MOST_COUNTED].count() for kind in Kind.values}
    context: dict[str, Any] = {"kind": _kind(request), "counts": counts, "most_counted": MOST_COUNTED}
    return page(request, actor, "suggestions/list.html", suggestions=found, cursor=cursor, **context)


@require_POST
@vault_page
def decide_many(request: HttpRequest, actor: Actor) -> HttpResponse:
    is_accepted = "accept" in request.POST
    try:
        ids = posted(SuggestionIdsInput, request)["ids"]
        (actions.accept_suggestions if is_accepted else actions.dismiss_suggestions)(actor, ids)
        messages.success(
            request, f"{'Accepted' if is_accepted else 'Dismissed'} {len(ids)} suggestion{pluralize(ids)}."
        )
    except NotFound:
        messages.error(request, "Nothing was changed. Some of those no longer wait.")
    except (Invalid, Conflict) as error:
        differ = error.code == "choose_which_to_keep"
        cause = "Memories that differ are merged one pair at a time: compare them first." if differ else error.detail
        messages.error(request, f"Nothing was changed. {cause}")
    return _back(actor, _kind(request))


@vault_page
def suggestion(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = actions.list_suggestions(actor).filter(uuid=id).first()
    if found is None:
        raise NotFound("waiting suggestion")
    if request.method != "POST":
        parts = by_line(found.target.content, found.source.content)
        sides = [
            (age, memory, memory.metadata.items(), [part for part in parts if part[0] != others])
            for age, memory, others in (("older", found.target, "new"), ("newer", found.source, "gone"))
        ]
        return page(request, actor, "suggestions/compare.html", suggestion=found, sides=sides)
    try:
        if "dismiss" in request.POST:
            actions.dismiss_suggestions(actor, [id])
            messages.success(request, "Dismissed. The pair is not suggested again.")
        elif actions.accept_suggestion(actor, id, **posted(AcceptInput, request)).kept:
            messages.success(request, "Merged. Restoring the other from the trash undoes it.")
        else:
            messages.success(request, "Connected.")
    except (Invalid, Conflict) as error:
        messages.error(request, f"Nothing was changed. {error.detail}")
    return _back(actor, found.kind)
