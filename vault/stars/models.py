from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.memories.models import Memory
from vault.tenancy.actor import Actor


class Hold(models.TextChoices):
    """How firmly a star keeps its place."""

    PROVISIONAL = "provisional"  # to be placed once more, when no embedding is still to come
    SETTLED = "settled"
    DRAGGED = "dragged"  # a person put it there, and no layout moves it


class PositionQuerySet(models.QuerySet["Position"]):
    def readable_by(self, actor: Actor) -> "PositionQuerySet":
        return self.filter(memory__in=Memory.objects.readable_by(actor).live())


class Position(Private):
    """Where a memory's star is, for every member. It appends no event."""

    memory = models.OneToOneField(Memory, related_name="position", **SAME_VAULT)
    x = models.FloatField()
    y = models.FloatField()
    hold = models.TextField(choices=Hold)
    moved_at = models.DateTimeField()

    objects = PositionQuerySet.as_manager()

    class Meta:
        constraints = isolated("position", cascade=("memory",))
        indexes = [models.Index(fields=["vault", "moved_at"], name="position_moved")]
