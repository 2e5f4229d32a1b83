import uuid

from django.db import models
from django.utils import timezone

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.memories.models import Memory
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity


class ImportQuerySet(models.QuerySet["Import"]):
    def readable_by(self, actor: Actor) -> "ImportQuerySet":
        """A report names files, so it is for the importer and the owner."""
        return self.all() if actor.can(Right.MANAGE) else self.filter(author=actor.identity)


class Import(Private):
    """An upload, and then its report."""

    class Status(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    uuid = models.UUIDField(default=uuid.uuid4)
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    file_name = models.TextField()
    options = models.JSONField()
    status = models.TextField(choices=Status, default=Status.RUNNING)
    error = models.TextField(null=True)
    report = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    objects = ImportQuerySet.as_manager()

    class Meta:
        constraints = isolated("import", "author", referenced=True, public=True)


class UploadChunk(Private):
    """An upload waits here until its import ends, so that any worker can take it up."""

    job = models.ForeignKey(Import, related_name="+", **SAME_VAULT)
    data = models.BinaryField()

    class Meta:
        constraints = isolated("uploadchunk", cascade=("job",))
        indexes = [models.Index(fields=["vault", "job"], name="uploadchunk_job")]


class Source(Private):
    """The file that a memory came from, verbatim, and the key by which a later import knows it again."""

    memory = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    key = models.TextField()
    wrapper = models.TextField()  # the folder around its ZIP's contents
    text = models.TextField()
    digests = models.JSONField()  # of each field, so that a later import changes only those that the file has changed
    created_by = models.UUIDField()  # the import
    updated_by = models.UUIDField()

    class Meta:
        constraints = [
            *isolated("source", cascade=("memory",)),
            models.UniqueConstraint(fields=["vault", "key"], name="source_key"),
        ]
        indexes = [models.Index(fields=["vault", "memory"], name="source_memory")]
