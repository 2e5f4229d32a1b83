"""The steps that every write of a memory shares. They run under the vault's lock, after the permission checks."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Q

from vault import limits
from vault.connections import merges
from vault.connections.linker import DEPENDS_ON, relink
from vault.db import bulk
from vault.errors import Conflict, Invalid
from vault.log.writer import Log
from vault.memories.models import Memory, Revision, Status, derived_title
from vault.screening.models import Hold
from vault.screening.screen import carried_over, hold_revisions, screen, suspects_in
from vault.screening.text import Screened
from vault.search import index
from vault.text import digest, fold, new_salt

CREATED, UPDATED, TRASHED, RESTORED = (f"memory.{verb}" for verb in ("created", "updated", "trashed", "restored"))


def draft(log: Log, fields: dict[str, Any], origin: str = "") -> Memory:
    memory = Memory(
        vault_id=log.actor.vault.pk,
        author=log.actor.identity,
        created_at=log.now,
        updated_at=log.now,
        origin=origin,
        **fields,
    )
    _complete(memory)
    screen(log.actor, memory)
    return memory


def create(log: Log, drafts: Sequence[Memory]) -> list[tuple[Memory, bool]]:
    """Each memory, and whether it is new. The unique constraints decide what is a repeat."""
    bulk.insert_unless_present(drafts)
    earlier = _earlier([memory for memory in drafts if memory.pk is None])
    new = [memory for memory in drafts if memory.pk]
    seqs = _record(log, CREATED, new)
    index.add(log, [(seqs[memory.pk], index.Document.of(memory)) for memory in new if memory.status == Status.ACTIVE])
    relink(new, new=True)
    results = []
    for memory in drafts:
        if memory.pk:
            results.append((memory, True))
            continue
        key = (memory.external_id, memory.fingerprint)
        other = earlier[key]
        if other.present_status == Status.TRASHED and other.expires_at != memory.expires_at:
            trash(log, other)  # it has expired, and so gives up its external id
            results += create(log, [memory])
            earlier[key] = memory
        elif _repeats(log, memory, other):
            results.append((other, False))
        else:
            raise _external_id_in_use(memory)
    return results


def revise(log: Log, changes: Sequence[tuple[Memory, dict[str, Any]]]) -> list[Memory]:
    """Give each memory that really changes a new revision, and return those."""
    revised, reindexed, relinked = [], [], []
    for memory, fields in changes:
        before, indexed, screened, status = memory.written(), _document(memory), Screened.of(memory), memory.status
        if memory.held_for_id and fields.get("title") == memory.title == derived_title(memory.content):
            fields = {name: value for name, value in fields.items() if name != "title"}  # it may have part of a value
        if "title" not in fields and memory.title == derived_title(memory.content):
            memory.title = derived_title(fields.get("content", memory.content)) or memory.title
        for name, value in fields.items():
            setattr(memory, name, value)
        _complete(memory)
        if digest(memory.written()) != digest(before):
            _screen_again(log, memory, screened)
            memory.revision += 1
            memory.updated_at = log.now
            _save(memory)
            revised.append(memory)
            if _document(memory) != indexed:
                reindexed.append(memory)
            if memory.status != status or any(before[name] != getattr(memory, name) for name in DEPENDS_ON):
                relinked.append(memory)
    seqs = _record(log, UPDATED, revised)
    for memory in revised:
        if memory.held_for_id:  # the edit may only have said what an earlier number was
            hold_revisions(memory, suspects_in(Screened.of(memory).text, memory.to_hold))
    index.remove(log, memory__in=reindexed)
    index.add(log, [(seqs[memory.pk], document) for memory in reindexed if (document := _document(memory))])
    relink(relinked)
    return revised


def _document(memory: Memory) -> index.Document | None:
    return index.Document.of(memory) if memory.status == Status.ACTIVE else None


def _screen_again(log: Log, memory: Memory, before: Screened) -> None:
    """The model's verdict stands for as long as the text that it quoted is there, so a small edit lifts no hold."""
    now = Screened.of(memory)
    if now == before and not memory.held_for_id:
        return
    held = Hold.objects.filter(revision__memory=memory, revision__number=memory.revision) if memory.held_for_id else ()
    screen(log.actor, memory, [finding for hold in held for finding in carried_over(hold, before, now)])


def trash(log: Log, *memories: Memory) -> None:
    purge_at = log.now + timedelta(days=limits.TRASH_DAYS)
    values = {"status": Status.TRASHED, "trashed_at": log.now, "purge_at": purge_at, "fingerprint": None}
    Memory.objects.filter(pk__in=[memory.pk for memory in memories]).update(trashed_by=log.actor.identity, **values)
    for memory in memories:
        vars(memory).update(values)
        memory.trashed_by = log.actor.identity
        log.tidy_by(purge_at)
    announce(log, TRASHED, *memories)


def restore(log: Log, memory: Memory) -> None:
    memory.status, memory.trashed_at, memory.trashed_by, memory.purge_at = memory.untrashed_status, None, None, None
    log.tidy_by(memory.expires_at)
    _complete(memory)
    _save(memory)
    announce(log, RESTORED, memory)
    if undone := merges.undo(log, memory):
        revise(log, undone)


def announce(log: Log, action: str, *memories: Memory) -> None:
    """After a change of status: log it, and bring the index and the links into line."""
    documents = [(log.append(action, memory.uuid), _document(memory)) for memory in memories]
    index.remove(log, memory__in=memories)
    index.add(log, [(seq, document) for seq, document in documents if document])
    relink(memories)


def _complete(memory: Memory) -> None:
    memory.title = memory.title or derived_title(memory.content)
    if not memory.title:
        raise Invalid.field("content", "Give a content or a title.")
    memory.project_key = fold(memory.project or "")
    # People do say the same thing twice in a conversation; and the others have keys of their own.
    has_no_repeats = memory.external_id or memory.origin or memory.block or (memory.thread and not memory.occurred_at)
    fields = memory.written() | {"project": memory.project_key}
    memory.fingerprint = None if has_no_repeats or memory.trashed_at else digest(memory.author_id, fields)[:32]


def _save(memory: Memory) -> None:
    others = (
        Memory.objects.none() if memory.trashed_at else Memory.objects.exclude(pk=memory.pk).filter(trashed_at=None)
    )
    if memory.external_id and others.filter(external_id=memory.external_id).exists():
        raise _external_id_in_use(memory)
    if memory.block and others.filter(block=memory.block, project_key=memory.project_key).exists():
        raise Conflict(f"There is another block named {memory.block!r} in that project.", code="block_in_use")
    if memory.fingerprint and others.filter(fingerprint=memory.fingerprint).exists():
        memory.fingerprint = None
    memory.save()


def _earlier(refused: Sequence[Memory]) -> dict[tuple[str | None, str | None], Memory]:
    if not refused:
        return {}
    same_id = Q(external_id__in=[memory.external_id for memory in refused], trashed_at=None)
    same_fields = Q(fingerprint__in=[memory.fingerprint for memory in refused])
    found = Memory.objects.filter(same_id | same_fields).select_related("author")
    return {(memory.external_id, memory.fingerprint): memory for memory in found}


def _repeats(log: Log, memory: Memory, other: Memory) -> bool:
    return (
        other.author_id == memory.author_id
        and (other.content or other.title) == (memory.content or memory.title)
        and log.actor.reaches(other.project)
        and other.held_for_id in (None, memory.author_id)
    )


def _external_id_in_use(memory: Memory) -> Conflict:
    return Conflict(f"external_id: {memory.external_id!r} is in use by another memory.", code="external_id_in_use")


def _record(log: Log, action: str, memories: Sequence[Memory]) -> dict[int, int]:
    """Store the memories' present state as revisions, and return the sequence number of each memory's event."""
    revisions = []
    for memory in memories:
        revision = Revision(
            vault_id=memory.vault_id,
            memory_id=memory.pk,
            number=memory.revision,
            author_id=log.actor.identity.pk,
            created_at=log.now,
            salt=new_salt(),
            project_key=memory.project_key,
            **memory.written(),
        )
        revision.seq = log.append(action, memory.uuid, revision.digest())
        revisions.append(revision)
        log.tidy_by(memory.expires_at)
    bulk.insert(revisions)
    pairs = zip(memories, revisions, strict=True)
    bulk.insert([Hold(vault_id=m.vault_id, revision_id=r.pk, findings=m.to_hold) for m, r in pairs if m.held_for_id])
    return {revision.memory_id: revision.seq for revision in revisions}
