"""Takes an import back, a batch at a time, and leaves what anyone has done since."""

from typing import Any

from django.db.models import Exists, F, OuterRef

from vault.attachments.models import Attachment
from vault.connections.models import DELETED, Connection, Merge
from vault.db import bulk
from vault.erasure.actions import settled
from vault.erasure.extent import Extent
from vault.errors import Refusal
from vault.imports import filing
from vault.imports.models import Import, ImportedConnection, Remark, Source
from vault.log.writer import Log
from vault.memories import store
from vault.memories.actions import require_changeable
from vault.memories.models import Memory, Revision, Status
from vault.tenancy.actor import Right

AT_ONCE = 200
WORKED_ON = "It has since been edited, connected, merged into, given an attachment or quoted in canon."


def undo_some(log: Log, job: Import) -> bool:
    """Whether there was nothing left."""
    return not (filing.take_back_some(log, job) or _disconnect(log, job) or _take_back(log, job))


def _disconnect(log: Log, job: Import) -> bool:
    made = dict(ImportedConnection.objects.filter(job=job).values_list("pk", "connection")[: 5 * AT_ONCE])
    # One that has another author was removed and made again by them.
    standing = Connection.objects.filter(pk__in=list(made.values()), removed=False, author=job.author_id)
    for connection in standing.values_list("uuid", flat=True):
        log.append(DELETED, connection)
    standing.update(removed=True)
    ImportedConnection.objects.filter(pk__in=list(made)).delete()
    return bool(made)


def _take_back(log: Log, job: Import) -> bool:
    waiting = Source.objects.filter(job=job, undone=False).order_by("-pk").defer("text", "digests")
    sources = list(waiting[:AT_ONCE])
    memories = Memory.objects.in_bulk([source.memory_id for source in sources])
    numbers = {
        number
        for source in sources
        if source.revision
        for number in (source.revision - source.written, source.revision)
    }
    revisions = Revision.objects.readable_by(log.actor).filter(memory__in=list(memories), number__in=numbers)
    written = {(revision.memory_id, revision.number): revision.written() for revision in revisions}
    in_use, unwanted, changes, remarks = _in_use(log, list(memories)), [], [], []
    for source in sources:
        memory, number = memories[source.memory_id], source.revision or 0
        before, after = written.get((memory.pk, number - source.written), {}), written.get((memory.pk, number), {})
        is_new = number == source.written
        reason = _refusal(log, memory)
        if not number or (is_new and memory.status == Status.TRASHED):
            continue
        if not reason and is_new and after == memory.written() and memory.pk not in in_use:
            unwanted.append(memory)
        elif not reason and (fields := _still_as_imported(memory, before, after)):
            changes.append((memory, {"title": memory.title} | fields))
        else:
            said = {"kind": Remark.Kind.KEPT, "path": memory.source_ref or str(memory.uuid), "key": source.key}
            remarks.append(Remark(vault_id=job.vault_id, job=job, memory=memory, reason=reason or WORKED_ON, **said))
    store.trash(log, *unwanted)
    store.revise(log, changes)
    bulk.insert(remarks)
    job.trashed, job.reverted, job.kept = (
        job.trashed + len(unwanted),
        job.reverted + len(changes),
        job.kept + len(remarks),
    )
    # Without its own, an updated memory is again known by the source that it had before.
    done = Source.objects.filter(pk__in=[source.pk for source in sources])
    done.exclude(revision=F("written")).delete()
    done.update(undone=True)
    return bool(sources)


def _still_as_imported(memory: Memory, before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """The earlier values of the fields that the import changed and nobody has changed since."""
    return {
        name: before[name] for name in before.keys() & after if before[name] != after[name] == getattr(memory, name)
    }


def _in_use(log: Log, memories: list[int]) -> set[int]:
    purgeable = settled(log.actor, Extent(memories=set(memories), purge=True)).memories  # less what canon quotes
    by_hand = Connection.objects.filter(author__isnull=False, removed=False).exclude(
        Exists(ImportedConnection.objects.filter(connection=OuterRef("pk")))
    )
    return {
        *set(memories) - purgeable,
        *Attachment.objects.filter(memory__in=memories).values_list("memory", flat=True),
        *Merge.objects.filter(kept__in=memories).values_list("kept", flat=True),
        *by_hand.filter(source__in=memories).values_list("source", flat=True),
        *by_hand.filter(target__in=memories).values_list("target", flat=True),
    }


def _refusal(log: Log, memory: Memory) -> str:
    try:
        log.actor.require_project(memory.project)
        require_changeable(log.actor, memory, Right.DELETE)
    except Refusal as error:
        return error.detail
    return ""
