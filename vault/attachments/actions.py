import hashlib
from typing import Any
from uuid import UUID

from vault import limits
from vault.attachments.models import Attachment, AttachmentQuerySet
from vault.errors import Conflict, Invalid
from vault.log.writer import Log, writing
from vault.memories.actions import require_changeable
from vault.memories.models import Memory, Status
from vault.memories.queries import get_memory
from vault.tenancy.actor import Actor
from vault.text import new_salt

ADDED = "attachment.added"


def attachments_of(actor: Actor, memory: Memory) -> AttachmentQuerySet:
    return Attachment.objects.readable_by(actor).filter(memory=memory).defer("data")


def attach(actor: Actor, memory_id: UUID, **file: Any) -> tuple[Attachment, bool]:
    with writing(actor) as log:
        memory = get_memory(actor, memory_id)
        require_changeable(actor, memory)
        if memory.present_status == Status.TRASHED:
            raise Conflict("The memory is in the trash. Restore it first.", code="in_trash")
        return store_attachment(log, memory, **file)


def store_attachment(
    log: Log, memory: Memory, name: str, data: bytes, media_type: str = "application/octet-stream"
) -> tuple[Attachment, bool]:
    """The attachment, and whether it is new."""
    sha256 = hashlib.sha256(data).hexdigest()
    present = list(Attachment.objects.filter(memory=memory).defer("data"))
    if same := next((each for each in present if (each.name, each.sha256) == (name, sha256)), None):
        return same, False
    if len(present) >= limits.ATTACHMENTS:
        raise Invalid.field("data", f"A memory may have at most {limits.ATTACHMENTS} attachments.")
    attachment = Attachment(
        vault_id=memory.vault_id,
        memory=memory,
        name=name,
        media_type=media_type,
        size=len(data),
        sha256=sha256,
        salt=new_salt(),
        author=log.actor.identity,
        created_at=log.now,
        data=data,
    )
    attachment.seq = log.append(ADDED, attachment.uuid, attachment.digest())
    attachment.save()
    return attachment, True
