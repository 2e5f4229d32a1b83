import uuid

from django.db import models

from governance.claims.models import Claim
from governance.world.models import Entity
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private, TextRow
from vault.memories.models import Memory, is_live
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity
from vault.text import digest


class Disposition(models.TextChoices):
    EVIDENCE_ONLY = "evidence_only"
    RUNTIME_ONLY = "runtime_only"
    WORLD_UPDATE = "world_update"
    WIKI_UPDATE = "wiki_update"
    PROPOSAL_FOR_CANON = "proposal_for_canon"
    QUEUED_REVIEW = "queued_review"
    DIAGNOSTIC_ONLY = "diagnostic_only"


class Intake(TextRow):
    """One input, and what became of it."""

    uuid = models.UUIDField(default=uuid.uuid4)
    kind = models.TextField()
    observation = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    claim = models.ForeignKey(Claim, null=True, related_name="+", **SAME_VAULT)
    outcome = models.JSONField()  # the dispositions and the ids of what they made, as the reply has them
    fingerprint = models.TextField()
    salt = models.TextField()
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    created_at = models.DateTimeField()
    seq = models.BigIntegerField()

    class Meta:
        constraints = isolated("intake", "claim", "author", cascade=("observation",), referenced=True, public=True)
        indexes = [
            models.Index(fields=["vault", key], name=f"intake_{key}") for key in ("observation", "claim", "fingerprint")
        ]

    def digest(self) -> str:
        return digest(self.salt, self.kind, self.outcome, self.claim and self.claim.contents())


class ObservedQuerySet[M: models.Model](models.QuerySet[M]):
    def readable_by(self, actor: Actor) -> "ObservedQuerySet[M]":
        """As readable as its observation, and gone while that is in the trash."""
        projects = actor.within_projects("observation__project_key") & actor.within_projects(
            "claim__slot__name__project"
        )
        return self.filter(is_live("observation__"), projects) if actor.reads_memories else self.none()


class Observed(Private):
    uuid = models.UUIDField(default=uuid.uuid4)
    observation = models.ForeignKey(Memory, related_name="+", **SAME_VAULT)
    claim = models.ForeignKey(Claim, related_name="+", **SAME_VAULT)

    class Meta:
        abstract = True


class Relation(Observed):
    """It holds for as long as its claim does."""

    source = models.ForeignKey(Entity, related_name="+", **SAME_VAULT)
    target = models.ForeignKey(Entity, related_name="+", **SAME_VAULT)
    type = models.TextField()

    objects = ObservedQuerySet.as_manager()

    class Meta:
        constraints = isolated(
            "relation", "claim", "source", "target", cascade=("observation",), referenced=True, public=True
        )
        indexes = [
            models.Index(fields=["vault", key], name=f"relation_{key}")
            for key in ("observation", "claim", "source", "target")
        ]


class Episode(Observed):
    summary = models.TextField()
    valid_from = models.DateTimeField()
    valid_to = models.DateTimeField(null=True)

    objects = ObservedQuerySet.as_manager()

    class Meta:
        constraints = isolated("episode", "claim", cascade=("observation",), referenced=True, public=True)
        indexes = [models.Index(fields=["vault", key], name=f"episode_{key}") for key in ("observation", "claim")]
