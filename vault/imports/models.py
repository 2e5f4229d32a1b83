import uuid
from datetime import timedelta
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

from vault.connections.models import Connection
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.imports.takers import takers
from vault.memories.models import Memory
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity
from vault.text import digest, fold

WAITS = timedelta(days=1)
READING_SHARE = 0.25  # of the whole time, roughly


class Stage(models.TextChoices):
    READING = "reading"
    COMPARING = "comparing"  # what a dry run does instead of storing
    STORING = "storing"
    FILING = "filing"  # what is not a memory
    CONNECTING = "connecting"
    FINISHING = "finishing"
    UNDOING = "undoing"


class Outcome(models.TextChoices):
    """What becomes of an item. The first three are also counts of its import."""

    CREATED = "created"
    UPDATED = "updated"
    UNCHANGED = "unchanged"
    SKIPPED = "skipped"


class ImportQuerySet(models.QuerySet["Import"]):
    def readable_by(self, actor: Actor) -> "ImportQuerySet":
        """A report names files, so it is for the importer and the owner. A dry run is for the importer alone."""
        own = Q(author=actor.identity)
        return self.filter(own | Q(dry_run=False) if actor.can(Right.MANAGE) else own).annotate(is_own=own)


class Import(Private):
    """A job, and then its report."""

    class Status(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        UNDONE = "undone"

    uuid = models.UUIDField(default=uuid.uuid4)
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    undone_by = models.ForeignKey(Identity, null=True, related_name="+", **SAME_VAULT)
    source = models.TextField()
    project = models.TextField(null=True)
    format = models.TextField()
    dry_run = models.BooleanField()
    status = models.TextField(choices=Status, default=Status.RUNNING)
    stage = models.TextField(choices=Stage, null=True)  # null unless it is running
    error = models.TextField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True)  # when its upload goes; null once that has gone
    share_read = models.FloatField(default=0)
    total = models.IntegerField(default=0)
    processed = models.IntegerField(default=0)
    created = models.IntegerField(default=0)
    updated = models.IntegerField(default=0)
    unchanged = models.IntegerField(default=0)
    dropped = models.IntegerField(default=0)
    links = models.IntegerField(default=0)
    unresolved_links = models.IntegerField(default=0)
    # By kind: the counts of what is not a memory, and the ids that an undo needs.
    extras = models.JSONField(default=dict)
    extras_made = models.JSONField(default=dict)
    # What an undo did.
    trashed = models.IntegerField(default=0)
    reverted = models.IntegerField(default=0)
    kept = models.IntegerField(default=0)

    is_own = False  # whether whoever read it is its importer

    objects = ImportQuerySet.as_manager()

    class Meta:
        constraints = isolated("import", "author", "undone_by", referenced=True, public=True)

    @property
    def progress(self) -> float:
        if self.status != Import.Status.RUNNING:
            return 1
        if self.stage == Stage.UNDOING:
            return min(1, (self.trashed + self.reverted + self.kept) / max(1, self.created + self.updated))
        return READING_SHARE * self.share_read + (1 - READING_SHARE) * self.processed / max(1, self.total)

    @property
    def remarks(self) -> "models.QuerySet[Remark]":
        found = Remark.objects.filter(job=self).order_by("pk")
        return found if self.is_own else found.filter(private=False)

    @property
    def own_extras(self) -> list[dict[str, Any]]:
        shown = [taker for taker in takers.values() if taker.kind in self.extras and self.is_own]
        return [{"kind": taker.kind, "label": taker.label} | self.extras[taker.kind] for taker in shown]

    def end(self, status: str, error: str | None = None) -> None:
        """Stop, and let go of all that was uploaded."""
        for model in (Upload, UploadChunk, StagedItem, StagedEdge, StagedExtra):
            model.objects.filter(job=self).delete()
        self.status, self.error, self.stage = status, error, None
        self.expires_at = self.expires_at if self.dry_run else None
        self.save()


class Remark(Private):
    """A line of the report."""

    class Kind(models.TextChoices):
        SKIPPED = "skipped"
        WARNING = "warning"
        REPLACED = "replaced"
        QUARANTINED = "quarantined"
        KEPT = "kept"

    job = models.ForeignKey(Import, related_name="+", **SAME_VAULT)
    memory = models.ForeignKey(Memory, null=True, related_name="+", **SAME_VAULT)
    key = models.TextField()  # of the item that it is about
    kind = models.TextField(choices=Kind)
    path = models.TextField()
    reason = models.TextField()
    private = models.BooleanField(default=False)  # to the importer

    class Meta:
        constraints = isolated("remark", cascade=("job", "memory"))
        indexes = [
            models.Index(fields=["vault", "job", "kind", "id"], name="remark_job"),
            models.Index(fields=["vault", "memory"], name="remark_memory"),
            models.Index(fields=["vault", "key"], name="remark_key"),
        ]


class Source(Private):
    """What one import made of one item: its text, verbatim, and what a later import or an undo needs.

    The newest with a key says which memory that item is.
    """

    job = models.ForeignKey(Import, related_name="+", **SAME_VAULT)
    memory = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    revision = models.IntegerField(null=True)  # the last that it wrote, if any
    written = models.IntegerField(default=1)  # how many it wrote
    key = models.TextField()
    wrapper = models.TextField()  # a digest of the folder around its ZIP's contents
    text = models.TextField()
    digests = models.JSONField()  # of each field, so that a later import changes only those that the file has changed
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = isolated("source", "job", cascade=("memory",))
        indexes = [
            models.Index(fields=["vault", "key"], name="source_key"),
            models.Index(fields=["vault", "memory"], name="source_memory"),
            models.Index(fields=["vault", "job", "undone", "id"], name="source_job"),
        ]


class ImportedConnection(Private):
    job = models.ForeignKey(Import, related_name="+", **SAME_VAULT)
    connection = models.ForeignKey(Connection, related_name="+", **SAME_VAULT)

    class Meta:
        constraints = isolated("importedconnection", "job", cascade=("connection",))
        indexes = [
            models.Index(fields=["vault", "job"], name="importedconnection_job"),
            models.Index(fields=["vault", "connection"], name="importedconnection_connection"),
        ]


class InTransit(Private):
    """These wait in the database until their import ends, so that any worker can take the next step."""

    job = models.ForeignKey(Import, related_name="+", **SAME_VAULT)

    class Meta:
        abstract = True


class Upload(InTransit):
    """How far an import has got."""

    reader = models.TextField()
    origin = models.TextField()  # of its memories
    namespace = models.TextField()  # of its keys
    wrapper = models.TextField()
    by_command = models.BooleanField()  # then no worker runs it
    size = models.BigIntegerField(default=0)
    bytes_read = models.BigIntegerField(default=0)  # of the files that are finished
    position = models.BigIntegerField(default=0)  # the last chunk, item or edge that this stage has dealt with
    place = models.JSONField(default=dict)  # in the next file
    context = models.JSONField(default=dict)

    class Meta:
        constraints = [
            *isolated("upload", cascade=("job",)),
            models.UniqueConstraint(fields=["vault", "job"], name="upload_job"),
        ]

    def key(self, name: str) -> str:
        return digest(self.namespace, name)[:32]


class UploadChunk(InTransit):
    """A megabyte of a file, compressed by itself, so that reading can start anywhere."""

    number = models.IntegerField()
    path = models.TextField()
    size = models.BigIntegerField()  # of the whole file
    data = models.BinaryField()

    class Meta:
        constraints = isolated("uploadchunk", cascade=("job",))
        indexes = [models.Index(fields=["vault", "job", "number"], name="uploadchunk_job")]


class StagedItem(InTransit):
    """A memory to be, read and validated."""

    key = models.TextField()
    path = models.TextField()
    group = models.TextField()
    fields = models.JSONField()
    earlier = models.JSONField(default=list)  # the fields of its former versions, which become revisions
    text = models.TextField()
    size = models.IntegerField()
    place = models.JSONField(null=True)  # of its star
    outcome = models.TextField(choices=Outcome, null=True)
    # What its importer chose in the preview.
    type = models.TextField(null=True)
    dropped = models.BooleanField(default=False)

    class Meta:
        constraints = isolated("stageditem", cascade=("job",))
        indexes = [
            models.Index(fields=["vault", "job", "id"], name="stageditem_job"),
            models.Index(fields=["vault", "key"], name="stageditem_key"),
        ]


class StagedEdge(InTransit):
    path = models.TextField()
    source = models.TextField()
    target = models.TextField()
    label = models.TextField()

    class Meta:
        constraints = isolated("stagededge", cascade=("job",))
        indexes = [models.Index(fields=["vault", "job", "id"], name="stagededge_job")]


class StagedExtra(InTransit):
    """Something that is not a memory, for the taker of its kind."""

    kind = models.TextField()
    key = models.TextField()
    path = models.TextField()
    fields = models.TextField()  # JSON, which jsonb might refuse: the taker is the first to validate it
    size = models.IntegerField()
    memories = models.JSONField()  # the keys of those that it links to
    warnings = models.JSONField()

    class Meta:
        constraints = isolated("stagedextra", cascade=("job",))
        indexes = [models.Index(fields=["vault", "job", "id"], name="stagedextra_job")]


def name_digest(name: str) -> str:
    """Stands for the name of a source or folder, which may have to be erased while its other memories stay."""
    return digest(fold(name))[:16]
