"""Writing and editing a memory."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from frontend import markdown
from frontend.views.base import page
from frontend.views.memories import addresses, differences
from vault.connections.linker import draft_targets
from vault.errors import Conflict, Forbidden, Invalid, NotFound, Refusal, StaleRevision
from vault.memories import actions
from vault.memories.models import Memory, Revision, Type, Written, derived_title
from vault.memories.queries import get_memory, revisions_of
from vault.memories.serializers import MemoryChanges, MemoryInput
from vault.pages import form_data, local, vault_page
from vault.rest.inputs import validated
from vault.tenancy.actor import Actor, Right


def _values(written: Written) -> dict[str, Any]:
    """As the form shows them, and sends them back if they are left alone."""
    return {
        "title": "" if written.title == derived_title(written.content) else written.title,
        "content": written.content.replace("\r\n", "\n"),
        "type": written.type,
        "tags": ", ".join(written.tags),
        "project": written.project or "",
        "expires_at": local(written.expires_at).isoformat()[:16] if written.expires_at else "",
        "pinned": written.pinned,
    }


def _as_input(values: dict[str, Any]) -> dict[str, Any]:
    return values | {"expires_at": None} if values.get("expires_at") == "" else values


@vault_page
def write(request: HttpRequest, actor: Actor, id: UUID | None = None) -> HttpResponse:
    actor.require(Right.WRITE)
    try:
        memory = get_memory(actor, id) if id else None
    except NotFound as error:
        if "content" not in request.POST:
            raise
        error.detail = "That memory is no longer one that you can read. Save your text as a new one."
        return _form(request, actor, None, form_data(request) | {"revision": ""}, error, as_new=True)
    if request.method != "POST":
        values = _values(memory) if memory else {"type": Type.EPISODE, "title": request.GET.get("title", "")}
        return _form(request, actor, memory, values | {"revision": memory and memory.revision})
    sent: dict[str, Any] = form_data(request) | {"pinned": "pinned" in request.POST}
    try:
        if memory:
            return _edit(request, actor, memory, sent)
        memory, _ = actions.create_memory(actor, validated(MemoryInput, _as_input(sent)))
    except (Invalid, Conflict, Forbidden) as error:
        return _form(request, actor, memory, sent, error)
    return redirect("memory", actor.vault.uuid, memory.uuid)


def _edit(request: HttpRequest, actor: Actor, memory: Memory, sent: dict[str, Any]) -> HttpResponse:
    """Only what the writer changed is saved, so that in a conflict the other's changes to other fields stay."""
    number = int(sent["revision"][:9]) if sent.get("revision", "").isdecimal() else memory.revision
    base: Revision | Memory = revisions_of(actor, memory).filter(number=number).first() or memory
    edited = {name: sent[name] for name, value in _values(base).items() if sent.get(name, value) != value}
    try:
        if edited:
            actions.update_memory(actor, memory.uuid, validated(MemoryChanges, _as_input(edited)), number)
    except StaleRevision as error:
        memory = get_memory(actor, memory.uuid)
        newest = revisions_of(actor, memory).filter(number=memory.revision).first()
        values = _values(memory) | edited | {"revision": memory.revision}
        return _form(request, actor, memory, values, error, newest=newest, changes=differences(base, memory))
    return redirect("memory", actor.vault.uuid, memory.uuid)


def _form(
    request: HttpRequest,
    actor: Actor,
    memory: Memory | None,
    values: dict[str, Any],
    error: Refusal | None = None,
    **context: Any,
) -> HttpResponse:
    return page(
        request, actor, "memories/write.html", error, memory=memory, values=values, types=Type.values, **context
    )


@require_POST
@vault_page
def preview(request: HttpRequest, actor: Actor, id: UUID | None = None) -> HttpResponse:
    sent, draft = form_data(request), get_memory(actor, id) if id else Memory()
    given = validated(MemoryChanges, {name: sent.get(name, "") for name in ("content", "project")})
    draft.content, draft.project = given["content"], given["project"]
    return HttpResponse(markdown.render(draft.content, addresses(actor, draft_targets(actor, draft))))
