import uuid

from django.db import models
from django.db.models import Exists, F, OuterRef, Q

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.memories.models import Memory, is_live
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity

CREATED, DELETED = "connection.created", "connection.deleted"
MENTIONS = "mentions"  # the label of a title link


class Basis(models.TextChoices):
    MANUAL = "manual"
    LINK = "link"
    TITLE = "title"
    SUGGESTED = "suggested"


def ends_within_projects(actor: Actor) -> Q:
    return actor.within_projects("source__project_key") & actor.within_projects("target__project_key")


def between_live_memories(actor: Actor) -> Q:
    return is_live("source__") & is_live("target__") & ends_within_projects(actor)


def between(one: object, other: object) -> Q:
    return Q(source=one, target=other) | Q(source=other, target=one)


class Merge(Private):
    """`gone` is in the trash, and `kept` stands for it. Restoring `gone` deletes this row."""

    kept = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    gone = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    revision = models.IntegerField(null=True)  # the number of the one that the merge gave `kept`, if any
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    at = models.DateTimeField()

    class Meta:
        constraints = [
            *isolated("merge", "author", cascade=("kept", "gone"), referenced=True),
            models.UniqueConstraint(fields=["vault", "gone"], name="merge_once"),
        ]
        indexes = [models.Index(fields=["vault", "kept"], name="merge_kept")]


class ConnectionQuerySet(models.QuerySet["Connection"]):
    def readable_by(self, actor: Actor) -> "ConnectionQuerySet":
        """Those whose two ends are readable and not in the trash."""
        return self.standing().filter(between_live_memories(actor)) if actor.reads_memories else self.none()

    def standing(self) -> "ConnectionQuerySet":
        """A title link gives way to any other connection of its pair. Decided here, it holds whichever came first."""
        other = Q(removed=False) & ~Q(basis=Basis.TITLE)
        along = Connection.objects.filter(source=OuterRef("source"), target=OuterRef("target"))
        back = Connection.objects.filter(source=OuterRef("target"), target=OuterRef("source"))
        alone = ~Exists(along.filter(other)) & ~Exists(back.filter(other | Q(basis=Basis.TITLE, removed=True)))
        # Of two memories that mention each other, the first by title is the source.
        first = Q(source__title__lt=F("target__title")) | ~Exists(back.filter(basis=Basis.TITLE))
        return self.filter(~Q(basis=Basis.TITLE) | (Q(alone) & first), removed=False)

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
    removed = models.BooleanField(default=False)  # it stays, to be rolled back or to keep a title link away
    merge = models.ForeignKey(Merge, null=True, related_name="+", **SAME_VAULT)  # the one that copied it here

    objects = ConnectionQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("connection", "author", cascade=("source", "target", "merge"), referenced=True, public=True),
            models.UniqueConstraint(fields=["vault", "source", "target", "label", "basis"], name="connection_once"),
            models.CheckConstraint(condition=~Q(source=F("target")), name="connection_two_ends"),
        ]
        indexes = [
            models.Index(fields=["vault", "target"], name="connection_target"),
            models.Index(fields=["vault", "merge"], condition=Q(merge__isnull=False), name="connection_merge"),
        ]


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


class Title(Private):
    """A title that links when it is mentioned: a memory's own, or that of one merged into it."""

    pk = models.CompositePrimaryKey("vault", "memory", "key")
    memory = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    project = models.BigIntegerField()
    text = models.TextField()
    key = models.BigIntegerField()
    opening = models.BigIntegerField()
    length = models.IntegerField()

    class Meta:
        constraints = isolated("title", cascade=("memory",))
        indexes = [
            models.Index(fields=["vault", "key", "project"], name="title_key"),
            models.Index(fields=["vault", "opening", "length"], name="title_opening"),
        ]


class TitleMention(Private):
    """A memory that mentions a title. Where a project has too many, only enough are kept to show that."""

    pk = models.CompositePrimaryKey("vault", "key", "memory")
    key = models.BigIntegerField()
    memory = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    project = models.BigIntegerField()

    class Meta:
        constraints = isolated("titlemention", cascade=("memory",))
        indexes = [models.Index(fields=["vault", "memory"], name="titlemention_memory")]


class WordPair(Private):
    """Two words that follow each other in a memory. As with a `Posting`, a foreign key would cost too much."""

    pk = models.CompositePrimaryKey("vault", "key", "memory")
    key = models.BigIntegerField()
    memory = models.BigIntegerField()

    class Meta:
        constraints = isolated("wordpair")


class Wording(Private):
    """The keys of a memory's word pairs, by which they are deleted."""

    pk = models.CompositePrimaryKey("vault", "memory")
    memory = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    keys = models.BinaryField()  # int64

    class Meta:
        constraints = isolated("wording", cascade=("memory",))
