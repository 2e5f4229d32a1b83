import uuid
from datetime import datetime

from django.db import models
from django.db.models import Q

from governance.claims.models import not_held_from
from governance.proposals.models import Proposal, Resolution
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.tenancy.actor import Actor


class ContradictionQuerySet(models.QuerySet["Contradiction"]):
    def readable_by(self, actor: Actor) -> "ContradictionQuerySet":
        """Its two sides are in one project."""
        sides = (not_held_from(actor, f"{side}__claim") for side in ("existing", "candidate"))
        found = self.filter(actor.within_projects("candidate__claim__slot__name__project"), *sides)
        return found if actor.reads_memories else self.none()

    def open(self, as_of: datetime | None = None) -> "ContradictionQuerySet":
        if as_of is None:
            return self.filter(closed_at=None)
        return self.filter(Q(closed_at=None) | Q(closed_at__gt=as_of), opened_at__lte=as_of)

    def involving(self, proposal: models.OuterRef) -> Q:
        """Whether one of these has that proposal on either side."""
        return Q(models.Exists(self.filter(existing=proposal))) | Q(models.Exists(self.filter(candidate=proposal)))


class Contradiction(Private):
    """Two claims that cannot both hold. `candidate` waits; `existing` is canon, or has waited longer."""

    GRANTS = "SELECT, INSERT, UPDATE"

    class Status(models.TextChoices):
        OPEN = "open"
        RESOLVED = "resolved"
        DISMISSED = "dismissed"

    uuid = models.UUIDField(default=uuid.uuid4)
    existing = models.ForeignKey(Proposal, related_name="+", **SAME_VAULT)
    candidate = models.ForeignKey(Proposal, related_name="+", **SAME_VAULT)
    status = models.TextField(choices=Status, default=Status.OPEN)
    resolution = models.TextField(choices=Resolution, default=Resolution.MANUAL_REVIEW)
    reason = models.TextField(null=True)  # of a dismissal; other resolutions are decisions, which have their own
    opened_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True)

    objects = ContradictionQuerySet.as_manager()

    class Meta:
        constraints = isolated("contradiction", "existing", "candidate", referenced=True, public=True)
        indexes = [
            models.Index(fields=["vault", side], name=f"contradiction_{side}") for side in ("existing", "candidate")
        ]

    @property
    def suggested(self) -> str:
        starts = {side.claim.valid_from for side in (self.existing, self.candidate)}
        return Resolution.COEXIST_TEMPORALLY if len(starts - {None}) == 2 else Resolution.MANUAL_REVIEW
