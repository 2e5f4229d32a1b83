"""One memory: reading it, its history, its thread and its connections."""

import json
from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from frontend import finding, markdown
from frontend.passages import Summary
from frontend.templatetags.starkeep import when
from frontend.views.base import page
from governance.canon.models import Record
from governance.canon.stale import stale_memories
from governance.claims.models import Evidence
from governance.proposals.queries import list_proposals
from vault.attachments.actions import attachments_of
from vault.attachments.api import download
from vault.connections import actions as connections
from vault.connections.api import ConnectionInput
from vault.connections.syntax import strings
from vault.differences import by_line
from vault.errors import Invalid, NotFound
from vault.memories import actions
from vault.memories.models import Memory, Written, derived_title
from vault.memories.queries import get_memory, revisions_of
from vault.pages import form_data, vault_page
from vault.rest import fields
from vault.rest.inputs import Input, validated
from vault.tenancy.actor import Actor

RELATED_SHOWN = 200
CLAIMS_SHOWN = 50
SHORT_TITLE = 60
TURNS_BESIDE = 2
TURNS_AROUND = 50


class DisconnectInput(Input):
    connection = fields.Id()


def addresses(actor: Actor, targets: dict[str, UUID]) -> dict[str, str]:
    return {text: reverse("memory", args=[actor.vault.uuid, to]) for text, to in targets.items()}


@vault_page
def memory(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = get_memory(actor, id)
    targets = addresses(actor, connections.link_targets(actor, found))
    heading = Summary.of(found.title, found.content).heading
    # A first line stands as the title only if it is short, and loses no link or emphasis by that.
    is_titled = found.title != derived_title(found.content) or (
        len(heading) < SHORT_TITLE and heading == found.title.lstrip("# ")
    )
    properties = ((name, _property(value, targets)) for name, value in found.metadata.items())
    return page(
        request,
        actor,
        "memories/memory.html",
        memory=found,
        heading=heading,
        is_titled=is_titled,
        body=markdown.render(found.content, targets, heading if is_titled else None),
        properties=[(name, value) for name, value in properties if value],
        attachments=attachments_of(actor, found),
        stale=stale_memories(actor, [id]).get(id),
        claims=_claims(actor, found),
        conversation=found.thread and finding.conversation(actor, found, TURNS_BESIDE),
        **_connections(actor, found),
    )


def _property(value: Any, targets: dict[str, str]) -> str:
    text = ", ".join(strings(value))
    return markdown.render(text, targets) if "[[" in text else text or ("" if value in (None, [], {}) else str(value))


def _connections(actor: Actor, memory: Memory) -> dict[str, Any]:
    sides: dict[str, Any] = {}
    for name, here, there in (("outgoing", "source", "target"), ("incoming", "target", "source")):
        found = connections.list_connections(actor).filter(**{here: memory}).order_by("-pk")
        rows = found.values(
            "uuid", "label", "basis", **{f"end_{f}": F(f"{there}__{f}") for f in ("uuid", "title", "type")}
        )
        shown = list(rows[: RELATED_SHOWN + 1])
        sides[name] = sorted(shown[:RELATED_SHOWN], key=lambda row: (row["label"], row["end_title"].casefold()))
        sides[f"more_{name}"] = len(shown) > RELATED_SHOWN
    return sides


def _claims(actor: Actor, memory: Memory) -> list[tuple[Any, bool]]:
    """Each proposal that quotes it, and whether that is canon now."""
    quoting = Evidence.objects.readable_by(actor).filter(memory=memory.uuid, revision__isnull=False)
    claims = list(quoting.order_by("-pk").values_list("claim", flat=True)[:CLAIMS_SHOWN])
    standing = set(
        Record.objects.readable_by(actor).filter(claim__in=claims).standing().values_list("claim", flat=True)
    )
    proposals = list_proposals(actor).filter(claim__in=claims).order_by("-pk")
    return [(proposal, proposal.claim_id in standing) for proposal in proposals]


def _worded(value: Any) -> str:
    if isinstance(value, datetime):
        return when(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False) if value else ""
    return ", ".join(strings(value))


def differences(old: Written, new: Written) -> dict[str, Any]:
    before, after = old.written(), new.written()
    names = [name for name in after if name != "content" and before[name] != after[name]]
    changed = [(name.replace("_", " "), _worded(before[name]), _worded(after[name])) for name in names]
    return {"fields": changed, "text": by_line(old.content, new.content) if old.content != new.content else []}


@vault_page
def history(request: HttpRequest, actor: Actor, id: UUID, number: int | None = None) -> HttpResponse:
    found = get_memory(actor, id)
    revisions, number = revisions_of(actor, found).order_by("-number"), found.revision if number is None else number
    pair = list(revisions.filter(number__lte=number)[:2])
    if not pair or pair[0].number != number:
        raise NotFound("revision")
    near = revisions.filter(number__lte=number + RELATED_SHOWN // 2).defer("content", "metadata")[:RELATED_SHOWN]
    changes = differences(pair[1], pair[0]) if len(pair) == 2 else None
    return page(
        request, actor, "memories/history.html", memory=found, revision=pair[0], revisions=near, changes=changes
    )


@vault_page
def thread(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = get_memory(actor, id)
    if not found.thread:
        raise NotFound("thread")
    conversation = finding.conversation(actor, found, TURNS_AROUND)
    return page(request, actor, "memories/thread.html", memory=found, conversation=conversation)


@require_POST
@vault_page
def connect(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found, given = get_memory(actor, id), form_data(request)
    try:
        if not given.get("target"):
            raise Invalid.field("target", "Choose a memory from the list.")
        connections.create_connection(actor, **validated(ConnectionInput, given | {"source": found.uuid}))
        messages.success(request, "Connected.")
    except (Invalid, NotFound) as error:
        messages.error(request, error.detail)
    return redirect("memory", actor.vault.uuid, id)


@require_POST
@vault_page
def disconnect(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = get_memory(actor, id)
    connections.delete_connection(actor, validated(DisconnectInput, form_data(request))["connection"])
    messages.success(request, "The connection is removed.")
    return redirect("memory", actor.vault.uuid, found.uuid)


@require_POST
@vault_page
def pin(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.update_memory(actor, id, {"pinned": request.POST.get("pinned") == "true"})
    return redirect("memory", actor.vault.uuid, id)


@require_POST
@vault_page
def trash(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.trash_memory(actor, id)
    return redirect("memory", actor.vault.uuid, id)


@require_POST
@vault_page
def restore(request: HttpRequest, actor: Actor, id: UUID, number: int | None = None) -> HttpResponse:
    restored = actions.restore_memory(actor, id) if number is None else actions.restore_revision(actor, id, number)
    messages.success(request, "Restored.")
    return redirect("memory", actor.vault.uuid, restored.uuid)


@vault_page
def attachment(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return download(actor, id)
