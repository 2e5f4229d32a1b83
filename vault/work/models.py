import uuid

from django.db import models
from django.utils import timezone

from vault.db.constraints import isolated
from vault.db.models import Private
from vault.log.models import Event
from vault.tenancy.actor import Actor


class Cursor(models.Model):
    """How far one consumer has read one vault's log, and how it has fared with the next event."""

    vault = models.ForeignKey("vault.Vault", models.CASCADE, related_name="cursors", db_index=False)
    consumer = models.TextField()
    position = models.BigIntegerField(default=0)
    steps = models.BigIntegerField(default=0)  # tells a message that is out of date
    # Since the last result: steps that raised an error, that never ended, and that were put off for any reason.
    failures = models.IntegerField(default=0)
    deaths = models.IntegerField(default=0)
    waits = models.IntegerField(default=0)
    suspect = models.BigIntegerField(default=0)  # up to this event it takes one at a time, to find the one at fault
    rests_until = models.DateTimeField(null=True)  # at its own wish
    due_at = models.DateTimeField(null=True)  # when the sweep should wake it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["vault", "consumer"], name="cursor_once")]
        indexes = [models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="cursor_due")]


class SetAsideQuerySet(models.QuerySet["SetAside"]):
    def readable_by(self, actor: Actor) -> "SetAsideQuerySet":
        return self.filter(seq__in=Event.objects.readable_by(actor).values("seq"))


class SetAside(Private):
    """An event that a consumer gave up on, so that it does not block those behind it."""

    uuid = models.UUIDField(default=uuid.uuid4)
    consumer = models.TextField()
    seq = models.BigIntegerField()
    error = models.TextField()  # the exception's class: its message might quote content
    at = models.DateTimeField(default=timezone.now)
    retrying = models.BooleanField(default=False)

    objects = SetAsideQuerySet.as_manager()

    class Meta:
        constraints = isolated("setaside", public=True)
        indexes = [models.Index(fields=["vault", "consumer", "seq"], name="setaside_event")]
