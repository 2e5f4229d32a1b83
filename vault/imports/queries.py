from typing import Any
from uuid import UUID

from django.db.models import Count, Min, Q, QuerySet

from vault.errors import Conflict, NotFound
from vault.imports.models import Import, ImportQuerySet, Remark, StagedItem
from vault.tenancy.actor import Actor


def list_imports(actor: Actor) -> ImportQuerySet:
    return Import.objects.readable_by(actor).select_related("author")


def get_import(actor: Actor, import_id: UUID, *, lock: bool = False) -> Import:
    found = list_imports(actor).filter(uuid=import_id)
    job = (found.select_for_update(no_key=True, of=["self"]) if lock else found).first()
    if job is None:
        raise NotFound("import")
    return job


def get_preview(actor: Actor, import_id: UUID, *, lock: bool = False) -> Import:
    job = get_import(actor, import_id, lock=lock)
    if not job.dry_run or job.status != Import.Status.DONE:
        raise Conflict("Only a dry run that is done has a preview.", code="no_preview")
    return job


def list_remarks(actor: Actor, import_id: UUID, kind: str | None = None) -> QuerySet[Remark]:
    remarks = get_import(actor, import_id).remarks
    return remarks.filter(kind=kind) if kind else remarks


def list_items(actor: Actor, import_id: UUID, **which: Any) -> QuerySet[StagedItem]:
    """`which` may be a `group`, an `outcome`, or whether they are `dropped`."""
    return StagedItem.objects.filter(job=get_preview(actor, import_id), **which).defer("text").order_by("pk")


def list_groups(actor: Actor, import_id: UUID) -> QuerySet[Any]:
    """The preview's folders, conversations or users, each with its counts of `items` and of those `left_out`."""
    items = list_items(actor, import_id).order_by()
    left_out = Count("pk", filter=Q(dropped=True))
    groups = items.values("group").annotate(items=Count("pk"), left_out=left_out, first=Min("pk")).order_by("first")
    return groups.values_list("group", "items", "left_out", "first", named=True)
