import uuid

from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.memories.models import Memory, is_live
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity


class Basis(models.TextChoices):
    MANUAL = "manual"
    LINK = "link"
    TITLE = "title"
    SUGGESTED = "suggested"


class ConnectionQuerySet(models.QuerySet["Connection"]):
    def readable_by(self, actor: Actor) -> "ConnectionQuerySet":
        """Those whose two ends are readable and not in the trash."""
        ends = [is_live(end) & actor.within_projects(f"{end}project_key") for end in ("source__", "target__")]
        return self.filter(*ends, removed=False) if actor.reads_memories else self.none()

    def with_ends(self) -> "ConnectionQuerySet":
        ends = (f"{end}__{name}" for end in ("source", "target") for name in ("uuid", "title"))
        return self.select_related("source", "target").only("uuid", "label", "basis", "author", *ends)


class Connection(Private):
    uuid = models.UUIDField(default=uuid.uuid4)
    source = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    target = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    label = models.TextField(default="")
    basis = models.TextField(choices=Basis)
    author = models.ForeignKey(Identity, null=True, related_name="+", **SAME_VAULT)  # null where it is derived
    removed = models.BooleanField(default=False)  # a manual one stays, so that its removal can be rolled back

    objects = ConnectionQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("connection", "author", cascade=("source", "target"), referenced=True, public=True),
            models.UniqueConstraint(fields=["vault", "source", "target", "label", "basis"], name="connection_once"),
            models.CheckConstraint(condition=~models.Q(source=models.F("target")), name="connection_two_ends"),
        ]
        indexes = [models.Index(fields=["vault", "target"], name="connection_target")]


class Name(Private):
    """Finds the memories that a link might mean: one row for each key of a title, file name or alias."""

    pk = models.CompositePrimaryKey("vault", "memory", "key")
    memory = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    key = models.BigIntegerField()

    class Meta:
        constraints = isolated("name", cascade=("memory",))
        indexes = [models.Index(fields=["vault", "key"], name="name_key")]


class Link(Private):
    """A link as written. One that leads nowhere waits here for its note."""

    source = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    text = models.TextField()
    key = models.BigIntegerField()
    label = models.TextField()
    target = models.BigIntegerField(null=True)

    class Meta:
        constraints = isolated("link", cascade=("source",))
        indexes = [
            models.Index(fields=["vault", "source"], name="link_source"),
            models.Index(fields=["vault", "key"], name="link_key"),
        ]
