from typing import Any

from django.db.models import Min, Q, QuerySet
from django.db.models.fields.json import KT

from vault.erasure.extent import Extent
from vault.imports.actions import recount
from vault.imports.models import (
    Import,
    ImportedConnection,
    Remark,
    Source,
    Stage,
    StagedEdge,
    StagedExtra,
    StagedItem,
    Upload,
    UploadChunk,
)
from vault.log.writer import Log
from vault.memories.models import Memory, Revision
from vault.parts import Part, Receipt
from vault.tenancy.actor import Actor

ERASED = "(erased)"


class Imports(Part):
    archived = (Import, Remark, Source, ImportedConnection)
    not_archived = (Upload, UploadChunk, StagedItem, StagedEdge, StagedExtra)
    erased = (Import, Remark, Source, Upload, UploadChunk, StagedItem, StagedEdge, StagedExtra)
    wordless = (ImportedConnection,)

    def tidy(self, log: Log) -> None:
        for job in Import.objects.filter(expires_at__lte=log.now).select_for_update(no_key=True)[:1]:
            if job.dry_run:
                job.delete()
            else:
                job.end(Import.Status.FAILED, "It did not finish within a day. Import it again to go on.")
        log.tidy_by(Import.objects.aggregate(at=Min("expires_at"))["at"])

    def adjust(self, actor: Actor, extent: Extent) -> None:
        if extent.names:
            extent.memories.update(Source.objects.filter(extent.named_in("text")).values_list("memory", flat=True))

    def erase(self, log: Log, extent: Extent) -> Receipt:
        Upload.objects.filter(extent.named_in("context")).update(context={})
        redacted = set(Revision.objects.filter(pk__in=extent.revisions).values_list("memory", flat=True))
        keys = Source.objects.filter(memory__in=extent.memories | redacted).values("key")
        if not extent.purge:
            self._erase_in_transit(extent, keys)
        Remark.objects.filter(key__in=keys).delete()
        # The source of a single file is named after it.
        files = Memory.objects.filter(pk__in=extent.memories).values("source_ref")
        Import.objects.filter(Q(source__in=files) | extent.named_in("source")).update(source=ERASED)
        Source.objects.filter(memory__in=redacted).update(text="")
        if extent.names:
            Remark.objects.filter(extent.named_in("path", "reason")).delete()
            Import.objects.filter(extent.named_in("error")).update(error=ERASED)
            Import.objects.filter(extent.named_in("project")).update(project=ERASED)
        return {}

    def _erase_in_transit(self, extent: Extent, keys: QuerySet[Any, Any]) -> None:
        waiting = list(Import.objects.exclude(expires_at=None).select_for_update(no_key=True))
        if not waiting:
            return
        texts = Revision.objects.filter(Q(memory__in=extent.memories) | Q(pk__in=extent.revisions)).exclude(content="")
        copies = StagedItem.objects.annotate(content=KT("fields__content")).filter(
            Q(key__in=keys)
            | Q(content__in=texts.values("content"))
            | extent.named_in("path", "group", "fields", "text")
        )
        found = list(copies.values_list("pk", "key", "job"))
        Remark.objects.filter(key__in=[key for _, key, _ in found]).delete()
        StagedItem.objects.filter(pk__in=[pk for pk, _, _ in found]).delete()
        StagedEdge.objects.filter(extent.named_in("path", "label")).delete()
        StagedExtra.objects.filter(extent.named_in("path", "fields", "warnings")).delete()
        for job in waiting:
            # What has not been read cannot be searched.
            is_unread = job.stage == Stage.READING and (extent.names or keys.exists())
            if is_unread or Import.objects.filter(extent.named_in("project"), pk=job.pk).exists():
                job.end(
                    Import.Status.FAILED, "An erasure removed the upload, which may have held a copy. Upload it again."
                )
            elif job.dry_run and job.status == Import.Status.DONE:
                recount(job)
