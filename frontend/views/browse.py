"""Lists of memories: all of them, a search, the trash and the tags."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from frontend import finding
from frontend.passages import Highlighter, Summary
from frontend.views.base import page
from projections.recall.recall import recall
from vault import limits
from vault.errors import Conflict, Forbidden, Invalid, NotFound
from vault.memories import bulk, tags
from vault.memories.bulk_api import BulkChangeInput, RenameInput, SelectionInput
from vault.memories.models import Status, Type
from vault.memories.queries import list_memories
from vault.memories.serializers import MemoryListInput
from vault.pages import vault_page
from vault.rest import fields
from vault.rest.inputs import Input, from_strings, validated
from vault.rest.paging import page_of
from vault.tenancy.actor import Actor

PAGE = 50
SEARCH_RESULTS = 20
CANON_RESULTS = 4
TITLE_RESULTS = 5
OFFERED = 8
TAGS_SHOWN = 500
# The field that each choice in the bulk bar fills.
BULK_FIELDS = {"tag": "add_tags", "untag": "remove_tags", "move": "project"}


class TypedInput(Input):
    query = fields.Optional(limits.QUERY_CHARS)


@vault_page
def memories(request: HttpRequest, actor: Actor, status: str = Status.ACTIVE) -> HttpResponse:
    context: dict[str, Any] = {"status": status, "types": Type.values, "chosen_types": request.GET.getlist("types")}
    try:
        given = from_strings(MemoryListInput, request.GET)
    except Invalid as error:
        return page(request, actor, "memories/list.html", error, **context)
    limit, cursor = given.pop("limit", PAGE), given.pop("cursor", None)
    context["status"] = status = given.pop("status", status)
    context["highlighter"] = Highlighter(given.get("query") or "")
    context["is_narrowed"] = bool(given)
    if given.get("query") and status == Status.ACTIVE:
        context |= _search(actor, **given)
    else:
        found = finding.briefly(list_memories(actor, status=status, **given))
        context["memories"], context["cursor"] = page_of(found, limit, cursor)
    return page(request, actor, "memories/list.html", **context)


def _search(actor: Actor, query: str, **filters: Any) -> dict[str, Any]:
    result = recall(actor, query, SEARCH_RESULTS, **filters)
    leading = {found.memory.pk for found in result.memories[:TITLE_RESULTS]}
    return {
        "result": result,
        "canon": [record for record, _ in result.canon[:CANON_RESULTS]],
        "titles": [each for each in finding.by_title(actor, query, TITLE_RESULTS, **filters) if each.pk not in leading],
    }


@vault_page
def find(request: HttpRequest, actor: Actor) -> HttpResponse:
    """What Ctrl-K, `[[` and the connection box offer: matching titles, then what recall finds."""
    query = from_strings(TypedInput, request.GET).get("query") or ""
    found = {each.uuid: (each, vars(each)["opening"]) for each in finding.by_title(actor, query, OFFERED)}
    for each in recall(actor, query, OFFERED).memories if query else ():
        found.setdefault(each.memory.uuid, (each.memory, each.memory.content))
    offers = [
        {
            "id": memory.uuid,
            "title": memory.title,
            "label": Summary.of(memory.title, text).heading,
            "type": memory.type,
            "url": reverse("memory", args=[actor.vault.uuid, memory.uuid]),
        }
        for memory, text in found.values()
    ]
    return JsonResponse({"results": offers[: OFFERED + 2]})


def _said(request: HttpRequest, verb: str, count: int) -> None:
    messages.success(request, f"{verb} {count:,} {pluralize(count, 'memory,memories')}.")


@require_POST
@vault_page
def change_many(request: HttpRequest, actor: Actor) -> HttpResponse:
    action, selection = request.POST.get("action", ""), {"ids": request.POST.getlist("ids")}
    try:
        if action == "trash":
            _said(request, "Trashed", bulk.trash_memories(actor, **validated(SelectionInput, selection)))
        elif action == "restore":
            _said(request, "Restored", bulk.restore_memories(actor, **validated(SelectionInput, selection)))
        elif action == "unmove":
            given = validated(BulkChangeInput, selection | {"project": None})
            _said(request, "Changed", bulk.change_memories(actor, **given))
        elif action == "move" and not request.POST.get("value", "").strip():
            raise Invalid.field("project", "Name the project.")  # with none, everyone could read them
        elif action in BULK_FIELDS:
            given = validated(BulkChangeInput, selection | {BULK_FIELDS[action]: request.POST.get("value", "")})
            _said(request, "Changed", bulk.change_memories(actor, **given))
        else:
            raise Invalid.field("action", "Choose what to do with them.")
    except (Invalid, Conflict, Forbidden, NotFound) as error:
        messages.error(request, f"Nothing was changed. {error.detail}")
    back = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(back, {request.get_host()})
    return redirect(back if is_ours else reverse("memories", args=[actor.vault.uuid]))


@vault_page
def tag_list(request: HttpRequest, actor: Actor) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            given = validated(RenameInput, {"tags": request.POST.getlist("tags"), "to": request.POST.get("to", "")})
            _said(request, "Retagged", tags.rename_tags(actor, **given))
            return redirect("tags", actor.vault.uuid)
        except (Invalid, Conflict, NotFound) as refusal:
            error = refusal
    wanted = fields.tag(request.GET.get("query", ""))
    found = [tag for tag in tags.list_tags(actor) if wanted in tag["name"]]
    return page(request, actor, "memories/tags.html", error, tags=found[:TAGS_SHOWN], total=len(found))
