import uuid

from django.db import models
from django.db.models import Exists, F, OuterRef, Q

from vault.connections.models import Connection, between, between_live_memories
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.memories.models import Memory
from vault.tenancy.actor import Actor


class Kind(models.TextChoices):
    CONNECTION = "connection"
    DUPLICATE = "duplicate"


class Pair(Private):
    """Two memories, of which `source` is the newer."""

    source = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    target = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)

    class Meta:
        abstract = True


class SuggestionQuerySet(models.QuerySet["Suggestion"]):
    def readable_by(self, actor: Actor) -> "SuggestionQuerySet":
        allowed = actor.reads_memories and not actor.is_agent
        return self.current().filter(between_live_memories(actor)) if allowed else self.none()

    def current(self) -> "SuggestionQuerySet":
        """An edit, or a connection of the pair, ends a suggestion at once. The worker deletes it later."""
        connected = Exists(Connection.objects.filter(between(OuterRef("source"), OuterRef("target"))))
        unedited = Q(source_revision=F("source__revision"), target_revision=F("target__revision"))
        return self.filter(unedited, Q(kind=Kind.DUPLICATE) | ~connected)


class Suggestion(Pair):
    """It waits for a person. Accepting or dismissing it deletes it."""

    uuid = models.UUIDField(default=uuid.uuid4)
    source_revision = models.IntegerField()
    target_revision = models.IntegerField()
    kind = models.TextField(choices=Kind)
    score = models.FloatField()
    reason = models.TextField()
    differs = models.BooleanField(default=False)  # duplicates, of which neither says all that the other does
    label = models.TextField(null=True)
    labelled_by = models.TextField(null=True)  # the language model's name

    objects = SuggestionQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("suggestion", cascade=("source", "target"), referenced=True, public=True),
            models.UniqueConstraint(fields=["vault", "source", "target"], name="suggestion_once"),
        ]
        indexes = [models.Index(fields=["vault", "target"], name="suggestion_target")]


class Dismissal(Pair):
    """A pair that is not to be suggested again, whatever becomes of its texts."""

    class Meta:
        constraints = [
            *isolated("dismissal", cascade=("source", "target")),
            models.UniqueConstraint(fields=["vault", "source", "target"], name="dismissal_once"),
        ]
        indexes = [models.Index(fields=["vault", "target"], name="dismissal_target")]
