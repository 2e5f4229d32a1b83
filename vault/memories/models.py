import uuid
from collections.abc import Sequence
from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone

from vault import limits
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private, TextRow
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity
from vault.text import digest


class Type(models.TextChoices):
    CORE = "core"
    EPISODE = "episode"
    CONCEPT = "concept"
    FACT = "fact"
    EMOTION = "emotion"


class Status(models.TextChoices):
    ACTIVE = "active"
    QUARANTINED = "quarantined"
    TRASHED = "trashed"


class Written(models.Model):
    """What a writer supplies. A memory holds the newest values, and each revision those of its time."""

    title = models.TextField()
    content = models.TextField(default="")
    type = models.TextField(choices=Type, default=Type.EPISODE)
    tags = ArrayField(models.TextField(), default=list)
    pinned = models.BooleanField(default=False)
    source_ref = models.TextField(null=True)
    occurred_at = models.DateTimeField(null=True)
    speaker = models.TextField(null=True)
    thread = models.TextField(null=True)
    project = models.TextField(null=True)
    expires_at = models.DateTimeField(null=True)
    external_id = models.TextField(null=True)
    metadata = models.JSONField(default=dict)

    class Meta:
        abstract = True

    def written(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in WRITTEN}


WRITTEN = tuple(field.name for field in Written._meta.fields)


def derived_title(content: str) -> str:
    return content.lstrip()[: limits.DERIVED_TITLE_CHARS].partition("\n")[0].strip()


def is_live(path: str = "") -> Q:
    """Neither trashed nor expired. `path` leads to the memory from another model."""
    unexpired = Q(**{f"{path}expires_at": None}) | Q(**{f"{path}expires_at__gt": timezone.now()})
    return Q(**{f"{path}status": Status.ACTIVE}) & unexpired


class MemoryQuerySet(models.QuerySet["Memory"]):
    def readable_by(self, actor: Actor) -> "MemoryQuerySet":
        if not actor.reads_memories:
            return self.none()
        found = self.filter(actor.within_projects())
        return found if actor.can(Right.CURATE) else found.filter(Q(held_for=None) | actor.answers_for("held_for"))

    def live(self) -> "MemoryQuerySet":
        return self.filter(is_live())

    def in_trash(self) -> "MemoryQuerySet":
        return self.filter(Q(status=Status.TRASHED) | Q(expires_at__lte=timezone.now()))


class Memory(Private, Written):
    uuid = models.UUIDField(default=uuid.uuid4)
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    revision = models.IntegerField(default=1)
    status = models.TextField(choices=Status, default=Status.ACTIVE)
    created_at = models.DateTimeField()
    updated_at = models.DateTimeField()
    trashed_at = models.DateTimeField(null=True)
    trashed_by = models.ForeignKey(Identity, null=True, related_name="+", **SAME_VAULT)
    purge_at = models.DateTimeField(null=True)  # null too for one that the purge has had to keep
    project_key = models.TextField(default="")
    origin = models.TextField(default="")  # the import source, inside which links resolve first
    block = models.TextField(null=True)  # its name, if it is a working block
    fingerprint = models.TextField(null=True)  # null where a second copy is no repeat
    # Set while its newest revision is in quarantine: who wrote that, and so may still read it, and why it is there.
    held_for = models.ForeignKey(Identity, null=True, related_name="+", **SAME_VAULT)
    findings = models.JSONField(default=list)
    unchecked = models.BooleanField(default=False)  # the language model has yet to look at it

    objects = MemoryQuerySet.as_manager()

    to_hold: Sequence[Any] = ()  # what screening has just found, for the revision that is about to be stored

    class Meta:
        constraints = [
            *isolated("memory", "author", "trashed_by", "held_for", referenced=True, public=True),
            models.UniqueConstraint(
                fields=["vault", "external_id"],
                condition=Q(external_id__isnull=False, trashed_at=None),
                name="memory_external_id",
            ),
            models.UniqueConstraint(
                fields=["vault", "block", "project_key"],
                condition=Q(block__isnull=False, trashed_at=None),
                name="block_once",
            ),
            models.UniqueConstraint(
                fields=["vault", "fingerprint"], condition=Q(fingerprint__isnull=False), name="memory_repeat"
            ),
        ]
        indexes = [
            models.Index(fields=["vault", "expires_at"], condition=Q(expires_at__isnull=False), name="memory_expiry"),
            models.Index(fields=["vault", "purge_at"], condition=Q(purge_at__isnull=False), name="memory_purge"),
            models.Index(fields=["vault", "id"], condition=Q(unchecked=True), name="memory_unchecked"),
            models.Index(fields=["vault", "thread", "id"], condition=Q(thread__isnull=False), name="memory_thread"),
            models.Index(fields=["vault", "id"], condition=~Q(status=Status.ACTIVE), name="memory_not_active"),
        ]

    @property
    def is_read_only(self) -> bool:
        """Of a working block, to agents. Metadata is free JSON, so the value may be anything."""
        return self.metadata.get("read_only") is True

    @property
    def untrashed_status(self) -> str:
        return Status.QUARANTINED if self.held_for_id else Status.ACTIVE

    @property
    def present_status(self) -> str:
        """A memory is in the trash from the moment that it expires."""
        return Status.TRASHED if self.expires_at and self.expires_at <= timezone.now() else self.status


class RevisionQuerySet(models.QuerySet["Revision"]):
    def readable_by(self, actor: Actor) -> "RevisionQuerySet":
        """Moving a memory to another project does not take its history along."""
        if not actor.reads_memories:
            return self.none()
        found = self.filter(actor.within_projects())
        return found if actor.can(Right.CURATE) else found.filter(Q(hold=None) | actor.answers_for("author"))


class Revision(TextRow, Written):
    memory = models.ForeignKey(Memory, related_name="revisions", **SAME_VAULT)
    number = models.IntegerField()
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    created_at = models.DateTimeField()
    seq = models.BigIntegerField()
    salt = models.TextField()
    project_key = models.TextField()

    objects = RevisionQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("revision", "author", cascade=("memory",), referenced=True),
            models.UniqueConstraint(fields=["vault", "memory", "number"], name="revision_number"),
        ]
        indexes = [
            models.Index(fields=["vault", "author", "id"], name="revision_author"),
            models.Index(fields=["vault", "memory"], condition=Q(pinned=True), name="revision_pinned"),
        ]

    def digest(self) -> str:
        return digest(self.salt, self.number, self.written())
