import uuid

from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Progress


class ThreadQuerySet(models.QuerySet["Thread"]):
    def readable_by(self, actor: Actor) -> "ThreadQuerySet":
        return self.filter(actor.within_projects()) if actor.reads_memories else self.none()


class Thread(Private, Progress):
    """What is known of a conversation besides its turns, which are the memories with this `thread`."""

    uuid = models.UUIDField(default=uuid.uuid4)
    name = models.TextField()
    project = models.TextField(null=True)
    project_key = models.TextField(default="")
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    updated_at = models.DateTimeField()

    objects = ThreadQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("thread", "author", referenced=True, public=True),
            models.UniqueConstraint(fields=["vault", "name", "project_key"], name="thread_once"),
        ]
