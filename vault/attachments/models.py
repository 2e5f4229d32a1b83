import uuid

from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, TextRow
from vault.memories.models import Memory
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity
from vault.text import digest


class AttachmentQuerySet(models.QuerySet["Attachment"]):
    def readable_by(self, actor: Actor) -> "AttachmentQuerySet":
        return self.filter(memory__in=Memory.objects.readable_by(actor))


class Attachment(TextRow):
    """A file that came with a memory, kept as it came."""

    uuid = models.UUIDField(default=uuid.uuid4)
    memory = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    name = models.TextField()
    media_type = models.TextField()
    size = models.IntegerField()
    sha256 = models.TextField()
    salt = models.TextField()
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    created_at = models.DateTimeField()
    seq = models.BigIntegerField()
    data = models.BinaryField()

    objects = AttachmentQuerySet.as_manager()

    class Meta:
        constraints = isolated("attachment", "author", cascade=("memory",), referenced=True, public=True)
        indexes = [models.Index(fields=["vault", "memory"], name="attachment_memory")]

    def digest(self) -> str:
        return digest(self.salt, self.name, self.media_type, self.size, self.sha256)
