import uuid

from django.db import models
from django.db.models import Prefetch

from governance.claims.models import Claim, Evidence
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Ledger, Private, TextRow
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity
from vault.text import digest


class Operation(models.TextChoices):
    CREATE = "create"
    REVISE = "revise"
    SUPERSEDE = "supersede"


class Status(models.TextChoices):
    PROPOSED = "proposed"
    DEFERRED = "deferred"
    RATIFIED = "ratified"
    REJECTED = "rejected"


WAITING = (Status.PROPOSED, Status.DEFERRED)


class Resolution(models.TextChoices):
    SUPERSEDE_EXISTING = "supersede_existing"
    COEXIST_TEMPORALLY = "coexist_temporally"


class ProposalQuerySet(models.QuerySet["Proposal"]):
    def readable_by(self, actor: Actor) -> "ProposalQuerySet":
        found = self.filter(actor.within_projects("claim__slot__name__project"))
        return found if actor.reads_memories else found.filter(claim__author=actor.identity)

    def in_full(self, actor: Actor) -> "ProposalQuerySet":
        """With all that is shown of one, in a fixed number of queries."""
        quotes = Evidence.objects.readable_by(actor).order_by("position")
        decisions = Decision.objects.select_related("actor", "text").order_by("seq")
        return self.select_related(
            "claim__text", "claim__author", "claim__slot__name", "claim__record__decision"
        ).prefetch_related(
            "claim__record__periods",
            Prefetch("claim__evidence", quotes, to_attr="quotes"),
            Prefetch("decisions", decisions, to_attr="trail"),
        )


class Proposal(Private):
    GRANTS = "SELECT, INSERT, UPDATE (status, gates)"

    uuid = models.UUIDField(default=uuid.uuid4)
    claim = models.OneToOneField(Claim, related_name="proposal", **SAME_VAULT)
    operation = models.TextField(choices=Operation)
    target = models.UUIDField(null=True)  # a canon record, as the proposer gave it
    exclusive = models.BooleanField()
    status = models.TextField(choices=Status, default=Status.PROPOSED)
    gates = models.JSONField(default=list)  # from their latest run
    created_at = models.DateTimeField()
    seq = models.BigIntegerField()

    objects = ProposalQuerySet.as_manager()

    trail: list["Decision"]

    class Meta:
        constraints = isolated("proposal", "claim", referenced=True, public=True)
        indexes = [models.Index(fields=["vault", "status", "id"], name="proposal_status")]

    @property
    def decision(self) -> "Decision | None":
        return self.trail[-1] if self.trail else None

    @property
    def is_waiting(self) -> bool:
        return self.status in WAITING

    def digest(self) -> str:
        return digest(self.claim.contents(), self.operation, self.target, self.exclusive)


class Decision(Ledger):
    uuid = models.UUIDField(default=uuid.uuid4)
    proposal = models.ForeignKey(Proposal, related_name="decisions", **SAME_VAULT)
    outcome = models.TextField(choices=Status)
    actor = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    at = models.DateTimeField()
    seq = models.BigIntegerField()
    gates = models.JSONField()
    resolution = models.TextField(choices=Resolution, null=True)

    class Meta:
        constraints = isolated("decision", "proposal", "actor", referenced=True, public=True)
        indexes = [models.Index(fields=["vault", "proposal"], name="decision_proposal")]


class DecisionText(TextRow):
    decision = models.OneToOneField(Decision, related_name="text", **SAME_VAULT)
    reason = models.TextField()
    salt = models.TextField()

    class Meta:
        constraints = isolated("decisiontext", "decision")
