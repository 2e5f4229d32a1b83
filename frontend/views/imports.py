"""An upload, its preview, its progress and its report."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import Count, F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from frontend.views.base import page
from frontend.views.forms import paged, posted
from vault import limits
from vault.errors import Invalid
from vault.imports import actions, formats, queries
from vault.imports.models import Import, Remark
from vault.imports.serializers import ImportInput, ItemChanges, ItemOutput
from vault.memories.models import Type
from vault.pages import vault_page
from vault.rest.inputs import validated
from vault.rest.outputs import show
from vault.tenancy.actor import Actor

EARLIER_SHOWN = 20
GROUPS_OFFERED = 2000
REMARKS = {
    Remark.Kind.QUARANTINED: "In quarantine",
    Remark.Kind.SKIPPED: "Skipped",
    Remark.Kind.WARNING: "Warnings",
    Remark.Kind.REPLACED: "Updated",
    Remark.Kind.KEPT: "Kept by the undo",
}


@vault_page
def imports(request: HttpRequest, actor: Actor) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            given = posted(ImportInput, request)
            upload = given.pop("file")
            return redirect("import", actor.vault.uuid, actions.start_import(actor, upload.name, upload, **given).uuid)
        except Invalid as refusal:
            error = refusal
    jobs, cursor = paged(request, queries.list_imports(actor), limit=EARLIER_SHOWN)
    context = {"formats": formats.NAMES, "most_bytes": limits.UPLOAD_BYTES}
    return page(request, actor, "imports/list.html", error, jobs=jobs, cursor=cursor, **context)


@vault_page
def one(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    job = queries.get_import(actor, id)
    if "polling" in request.GET:
        if job.stage is None:
            return HttpResponse(status=204, headers={"HX-Refresh": "true"})
        return page(request, actor, "imports/running.html#progress", job=job)
    if job.stage:
        return page(request, actor, "imports/running.html", job=job)
    counts = dict(queries.list_remarks(actor, id).order_by().values_list("kind").annotate(Count("pk")))
    kinds = [(kind, label, counts[kind]) for kind, label in REMARKS.items() if kind in counts]
    is_preview, kind = job.dry_run and job.status == Import.Status.DONE, request.GET.get("kind")
    if kind not in counts:
        kind = None if is_preview or not kinds else kinds[0][0]
    context: dict[str, Any] = {"job": job, "kinds": kinds, "kind": kind}
    if kind:
        remarks = queries.list_remarks(actor, id, kind).annotate(memory_uuid=F("memory__uuid"))
        context["remarks"], context["cursor"] = paged(request, remarks, "id")
    elif is_preview:
        groups, group = queries.list_groups(actor, id)[:GROUPS_OFFERED], _chosen_group(request, actor, id)
        items, context["cursor"] = paged(request, queries.list_items(actor, id, **group), "id")
        context |= {"groups": groups, "group": group, "items": [show(ItemOutput, item) for item in items]}
    return page(request, actor, f"imports/{'preview' if is_preview else 'report'}.html", types=Type.values, **context)


def _chosen_group(request: HttpRequest, actor: Actor, id: UUID) -> dict[str, Any]:
    """An address names a group by one of its items, since the name may be empty."""
    if not request.GET.get("group"):
        return {}
    ids = validated(ItemChanges, {"items": [request.GET["group"]]})["items"]
    item = queries.list_items(actor, id).filter(pk__in=ids).first()
    if item is None:
        raise Invalid.field("group", "The preview has no such group.")
    return {"group": item.group}


@require_POST
@vault_page
def change_items(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    """Every button saves the rows on its page first, so that no choice is lost."""
    job = queries.get_preview(actor, id)
    _save_rows(request, actor, job)
    if "confirm" in request.POST:
        actions.confirm_import(actor, id)
        return redirect("import", actor.vault.uuid, id)
    for_all: dict[str, dict[str, Any]] = {
        "retype": {"type": request.POST.get("type", "")},
        "drop": {"dropped": True},
        "take": {"dropped": False},
    }
    if changes := for_all.get(request.POST.get("all", "")):
        group = _chosen_group(request, actor, id)
        actions.change_items(actor, id, **group, **validated(ItemChanges, changes))
    if request.headers.get("HX-Request"):
        return page(request, actor, "imports/preview.html#counts", job=queries.get_preview(actor, id))
    return redirect(reverse("import", args=[actor.vault.uuid, id], query=request.GET))


def _save_rows(request: HttpRequest, actor: Actor, job: Import) -> None:
    for kind in job.extras.keys() & request.POST.getlist("extras"):
        actions.change_items(actor, job.uuid, extras=[kind], dropped=kind not in request.POST.getlist("keep"))
    rows = validated(ItemChanges, {"items": request.POST.getlist("items")})["items"]
    kept, changed = set(request.POST.getlist("keep")), defaultdict[tuple[str, Any], list[int]](list)
    for item in queries.list_items(actor, job.uuid).filter(pk__in=rows):
        was = show(ItemOutput, item)
        wanted = {"type": request.POST.get(f"type-{item.pk}", was["type"]), "dropped": str(item.pk) not in kept}
        for name, value in wanted.items():
            if value != was[name]:
                changed[name, value].append(item.pk)
    for (name, value), items in changed.items():
        actions.change_items(actor, job.uuid, **validated(ItemChanges, {"items": items, name: value}))


@require_POST
@vault_page
def discard(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.discard_import(actor, id)
    messages.success(request, "Discarded, with its upload.")
    return redirect("imports", actor.vault.uuid)


@require_POST
@vault_page
def undo(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.undo_import(actor, id)
    return redirect("import", actor.vault.uuid, id)
