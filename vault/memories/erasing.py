"""Removing memories and revisions for good, and the trash's own clock."""

from itertools import batched

from django.db.models import Min

from vault.connections.linker import relink
from vault.erasure.actions import carry_out, settled
from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.memories import store
from vault.memories.models import Memory, Revision, Status
from vault.parts import Receipt
from vault.screening.screen import mark
from vault.screening.text import Screened
from vault.search import index

ERASED = "memory.erased"
AT_ONCE = 200


def erase(log: Log, extent: Extent) -> Receipt:
    erased = []
    for ids in batched(sorted(extent.memories), AT_ONCE, strict=False):
        for seq, uuid in Revision.objects.filter(memory__in=ids).order_by("seq").values_list("seq", "memory__uuid"):
            log.erased(seq, uuid)
        memories = list(Memory.objects.filter(pk__in=ids).order_by("pk").only("vault", "uuid"))
        for memory in memories:
            memory.status = Status.TRASHED  # so that links look for another target
            log.append(ERASED, memory.uuid)
            erased.append(memory.uuid)
        index.remove(log, memory__in=ids)
        relink(memories)
        Memory.objects.filter(pk__in=ids).delete()
    _erase_revisions(log, extent)
    return {"memories": erased}


def _erase_revisions(log: Log, extent: Extent) -> None:
    revisions = Revision.objects.filter(pk__in=extent.revisions)
    rows = list(revisions.order_by("seq").values_list("seq", "memory__uuid", "number", "memory__revision"))
    revisions.delete()
    for seq, uuid, number, newest in rows:
        log.erased(seq, uuid)
        if number == newest:  # only in the trash: the purge has kept an earlier one, which canon quotes
            kept = Revision.objects.filter(memory__uuid=uuid).latest("number")
            memory = Memory.objects.get(uuid=uuid)
            vars(memory).update(kept.written(), revision=kept.number, project_key=kept.project_key)
            mark(memory, Screened.of(memory), kept.hold.found() if hasattr(kept, "hold") else [], kept.author_id)
            memory.save()


def expire_and_purge(log: Log) -> None:
    outside = Memory.objects.exclude(status=Status.TRASHED)
    for memory in outside.filter(expires_at__lte=log.now)[:AT_ONCE]:
        store.trash(log, memory)
    if due := set(Memory.objects.filter(purge_at__lte=log.now).values_list("pk", flat=True)[:AT_ONCE]):
        Memory.objects.filter(pk__in=due).update(purge_at=None)
        carry_out(log, settled(log.actor, Extent(memories=due, purge=True)))
    log.tidy_by(outside.filter(expires_at__isnull=False).aggregate(first=Min("expires_at"))["first"])
    log.tidy_by(Memory.objects.filter(purge_at__isnull=False).aggregate(first=Min("purge_at"))["first"])
