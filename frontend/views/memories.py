from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from frontend import markdown
from frontend.views.base import page
from projections.recall.recall import recall
from vault.attachments.actions import attachments_of
from vault.attachments.api import download
from vault.connections.actions import link_targets, list_connections
from vault.connections.syntax import strings
from vault.errors import Conflict, Forbidden, Invalid, Refusal, StaleRevision
from vault.memories import actions
from vault.memories.models import Memory, Status, Type, derived_title
from vault.memories.queries import get_memory, list_memories, revisions_of
from vault.memories.serializers import MemoryInput, MemoryListInput
from vault.pages import form_data, vault_page
from vault.rest.inputs import from_strings, validated
from vault.rest.paging import page_of
from vault.tenancy.actor import Actor, Right

PAGE = 50
SEARCH_RESULTS = 20
RELATED_SHOWN = 200


@vault_page
def memories(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.session.get("vault") != str(actor.vault.uuid):
        request.session["vault"] = str(actor.vault.uuid)
    given = from_strings(MemoryListInput, request.GET)
    limit, cursor = given.pop("limit", PAGE), given.pop("cursor", None)
    in_trash = given.get("status") == Status.TRASHED
    if given.get("query") and given.pop("status", Status.ACTIVE) == Status.ACTIVE:
        return page(request, actor, "memories/search.html", result=recall(actor, limit=SEARCH_RESULTS, **given))
    found, cursor = page_of(list_memories(actor, **given), limit, cursor)
    return page(request, actor, "memories/list.html", memories=found, cursor=cursor, in_trash=in_trash)


@vault_page
def memory(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = get_memory(actor, id)
    targets = {text: reverse("memory", args=[actor.vault.uuid, to]) for text, to in link_targets(actor, found).items()}
    return page(
        request,
        actor,
        "memories/memory.html",
        memory=found,
        body=markdown.render(found.content, targets),
        properties=[(name, _property(value, targets)) for name, value in found.metadata.items()],
        attachments=attachments_of(actor, found),
        connections=list_connections(actor, id).order_by("label", "pk")[:RELATED_SHOWN],
        revisions=revisions_of(actor, found).defer("content").order_by("-number")[:RELATED_SHOWN],
    )


def _property(value: Any, targets: dict[str, str]) -> str:
    text = ", ".join(strings(value))
    return markdown.render(text, targets) if "[[" in text else text or ("" if value in (None, [], {}) else str(value))


@vault_page
def write(request: HttpRequest, actor: Actor, id: UUID | None = None) -> HttpResponse:
    existing = get_memory(actor, id) if id else None
    actor.require(Right.WRITE)
    if request.method != "POST":
        return _form(request, actor, existing, _values(existing) if existing else {"type": Type.EPISODE})
    values = form_data(request)
    try:
        fields = validated(MemoryInput, values | {"pinned": "pinned" in values})
        if id:
            revision = values.get("revision", "")
            saved = actions.update_memory(actor, id, fields, int(revision[:9]) if revision.isdecimal() else None)
        else:
            saved, _ = actions.create_memory(actor, fields)
    except StaleRevision as error:
        newer = get_memory(actor, id) if id else None
        return _form(request, actor, newer, values | {"revision": error.extra["revision"]}, error)
    except (Invalid, Conflict, Forbidden) as error:
        return _form(request, actor, existing, values, error)
    return redirect("memory", actor.vault.uuid, saved.uuid)


def _values(memory: Memory) -> dict[str, Any]:
    title = "" if memory.title == derived_title(memory.content) else memory.title
    return memory.written() | {"title": title, "tags": ", ".join(memory.tags), "revision": memory.revision}


def _form(
    request: HttpRequest, actor: Actor, memory: Memory | None, values: dict[str, Any], error: Refusal | None = None
) -> HttpResponse:
    return page(request, actor, "memories/write.html", error, memory=memory, values=values, types=Type.values)


@require_POST
@vault_page
def trash(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.trash_memory(actor, id)
    messages.success(request, "Moved to the trash.")
    return redirect("memory", actor.vault.uuid, id)


@require_POST
@vault_page
def restore(request: HttpRequest, actor: Actor, id: UUID, number: int | None = None) -> HttpResponse:
    if number is None:
        actions.restore_memory(actor, id)
    else:
        actions.restore_revision(actor, id, number)
    messages.success(request, "Restored.")
    return redirect("memory", actor.vault.uuid, id)


@vault_page
def attachment(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return download(actor, id)
