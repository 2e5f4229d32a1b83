import uuid
from typing import Any

from django.db import models

from governance.claims.models import Claim, SlotName, not_held_from
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Ledger, Private, TextRow
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity
from vault.text import digest


class Operation(models.TextChoices):
    CREATE = "create"
    REVISE = "revise"
    SUPERSEDE = "supersede"
    SET_EXCLUSIVE = "set_exclusive"  # a curator's, ratified as it is made


class Status(models.TextChoices):
    PROPOSED = "proposed"
    DEFERRED = "deferred"
    RATIFIED = "ratified"
    REJECTED = "rejected"


WAITING = (Status.PROPOSED, Status.DEFERRED)
# The outcome of a decision to erase evidence of canon. It leaves the proposal's status as it is.
ERASED = "erased"
OUTCOMES = (*Status.values, ERASED)


class Resolution(models.TextChoices):
    SUPERSEDE_EXISTING = "supersede_existing"
    COEXIST_TEMPORALLY = "coexist_temporally"
    SUPERSEDE_CANDIDATE = "supersede_candidate"
    DISMISS_CONTRADICTION = "dismiss_contradiction"
    MANUAL_REVIEW = "manual_review"


# Those that let the candidate into canon.
RATIFYING_RESOLUTIONS = (Resolution.SUPERSEDE_EXISTING, Resolution.COEXIST_TEMPORALLY)


class ProposalQuerySet(models.QuerySet["Proposal"]):
    def readable_by(self, actor: Actor) -> "ProposalQuerySet":
        found = self.filter(actor.within_projects("claim__slot__name__project"), not_held_from(actor, "claim"))
        return found if actor.reads_memories else found.filter(claim__author=actor.identity)


class Proposal(Private):
    GRANTS = "SELECT, INSERT, UPDATE (status, gates)"

    uuid = models.UUIDField(default=uuid.uuid4)
    claim = models.OneToOneField(Claim, related_name="proposal", **SAME_VAULT)
    operation = models.TextField(choices=Operation)
    target = models.UUIDField(null=True)  # a canon record, as the proposer gave it
    exclusive = models.BooleanField()
    amends = models.UUIDField(null=True)  # the proposal that a curator reworded into this one
    quarantined = models.UUIDField(null=True)  # the memory that has its words whole, if screening masked them
    status = models.TextField(choices=Status, default=Status.PROPOSED)
    gates = models.JSONField(default=list)  # from their latest run
    created_at = models.DateTimeField()
    seq = models.BigIntegerField()

    objects = ProposalQuerySet.as_manager()

    trail: list["Decision"]
    similar_slots: list[SlotName]

    class Meta:
        constraints = isolated("proposal", "claim", referenced=True, public=True)
        indexes = [models.Index(fields=["vault", "status", "id"], name="proposal_status")]

    @property
    def decision(self) -> "Decision | None":
        return next((decision for decision in reversed(self.trail) if decision.outcome != ERASED), None)

    @property
    def canon_record(self) -> Any:
        return getattr(self.claim, "record", None) if self.status == Status.RATIFIED else None

    @property
    def is_waiting(self) -> bool:
        return self.status in WAITING

    def digest(self) -> str:
        return digest(self.claim.contents(), self.operation, self.target, self.exclusive, self.amends, self.quarantined)


class Decision(Ledger):
    uuid = models.UUIDField(default=uuid.uuid4)
    proposal = models.ForeignKey(Proposal, related_name="decisions", **SAME_VAULT)
    outcome = models.TextField(
        choices=[(outcome, outcome) for outcome in OUTCOMES]
    )  # `proposed` undoes the decision before it
    untrue = models.BooleanField(default=False)  # why it was rejected
    policy = models.IntegerField()  # the version that applied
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
