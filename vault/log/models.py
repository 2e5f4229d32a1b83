from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Ledger
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity
from vault.text import digest


class EventQuerySet(models.QuerySet["Event"]):
    def readable_by(self, actor: Actor) -> "EventQuerySet":
        """An event does not say what project it is in, so a limited actor sees only its own."""
        sees_everything = actor.reads_memories and actor.projects is None
        return self.all() if sees_everything else self.filter(actor=actor.identity)


class Event(Ledger):
    pk = models.CompositePrimaryKey("vault", "seq")
    seq = models.BigIntegerField()
    at = models.DateTimeField()
    actor = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    action = models.TextField()
    object = models.UUIDField()
    digest = models.TextField()
    hash = models.TextField()

    objects = EventQuerySet.as_manager()

    class Meta:
        constraints = isolated("event", "actor")

    def hash_after(self, previous: str) -> str:
        return digest(previous, self.seq, self.at, self.actor.uuid, self.action, self.object, self.digest)
