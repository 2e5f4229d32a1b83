from django.db import models
from django.utils import timezone

from vault.db.constraints import isolated
from vault.db.models import Private


class Cursor(models.Model):
    """How far one consumer has read one vault's log, and how often the next event has failed."""

    vault = models.ForeignKey("vault.Vault", models.CASCADE, related_name="cursors", db_index=False)
    consumer = models.TextField()
    position = models.BigIntegerField(default=0)
    failures = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["vault", "consumer"], name="cursor_once")]


class SetAside(Private):
    """An event that a consumer gave up on, so that it does not block those behind it."""

    consumer = models.TextField()
    seq = models.BigIntegerField()
    error = models.TextField()  # the exception's class: its message might quote content
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = isolated("setaside")
        indexes = [models.Index(fields=["vault", "consumer", "seq"], name="setaside_event")]
