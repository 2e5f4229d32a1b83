"""A claim is a ledger row of codes and times. Its words are in text rows, which erasure can delete."""

import uuid
from functools import cached_property
from typing import Any

from django.db import models

from governance.world.models import Entity
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Ledger, Private, TextRow
from vault.errors import Conflict
from vault.memories.models import Revision
from vault.screening.models import Hold
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity


class Kind(models.TextChoices):
    FACT = "fact"
    BELIEF = "belief"
    PREFERENCE = "preference"
    CONSTRAINT = "constraint"
    GOAL = "goal"
    PROCEDURE = "procedure"
    VALUE = "value"
    IDENTITY_TRAIT = "identity_trait"


# Only a person ratifies these, whatever the policy.
PERSONAL_KINDS = (Kind.VALUE, Kind.IDENTITY_TRAIT)


class Slot(Private):
    """The question that claims answer: one attribute of one subject, in one project or none."""

    GRANTS = "SELECT, INSERT, UPDATE (exclusive, entity_id)"

    entity = models.ForeignKey(Entity, related_name="+", **SAME_VAULT)
    first_entity = models.ForeignKey(Entity, related_name="+", **SAME_VAULT)  # before any merge
    exclusive = models.BooleanField(null=True)  # set by its first ratification

    class Meta:
        constraints = isolated("slot", "entity", "first_entity", referenced=True)
        indexes = [models.Index(fields=["vault", key], name=f"slot_{key}") for key in ("entity", "first_entity")]

    @property
    def question(self) -> tuple[int, str, str]:
        return self.entity_id, self.name.attribute, self.name.project

    @cached_property
    def siblings(self) -> list[int]:
        """This slot, and any that have asked the same question since their subjects were merged."""
        same = Slot.objects.filter(
            entity=self.entity_id, name__attribute=self.name.attribute, name__project=self.name.project
        )
        return list(same.values_list("pk", flat=True))


class SlotName(TextRow):
    """Folded, so that letter case, spacing and Unicode form make no new slot."""

    slot = models.OneToOneField(Slot, related_name="name", **SAME_VAULT)
    subject = models.TextField()
    attribute = models.TextField()
    project = models.TextField()

    class Meta:
        constraints = [
            *isolated("slotname", "slot"),
            models.UniqueConstraint(fields=["vault", "subject", "attribute", "project"], name="slot_once"),
        ]


def not_held_from(actor: Actor, field: str = "pk") -> models.Q:
    """A claim may repeat what it quotes, so until it is ratified it shares the quarantine of its evidence."""
    if actor.can(Right.CURATE):
        return models.Q()
    held = Evidence.objects.filter(revision__in=Hold.objects.values("revision"), claim__record=None)
    return ~models.Q(**{f"{field}__in": held.exclude(claim__author=actor.identity).values("claim")})


class ClaimQuerySet(models.QuerySet["Claim"]):
    def readable_by(self, actor: Actor) -> "ClaimQuerySet":
        found = self.filter(actor.within_projects("slot__name__project"), not_held_from(actor))
        return found if actor.reads_memories else found.filter(author=actor.identity)


class Claim(Ledger):
    uuid = models.UUIDField(default=uuid.uuid4)
    slot = models.ForeignKey(Slot, related_name="+", **SAME_VAULT)
    kind = models.TextField(choices=Kind)
    valid_from = models.DateTimeField(null=True)
    valid_to = models.DateTimeField(null=True)
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)

    objects = ClaimQuerySet.as_manager()

    class Meta:
        constraints = isolated("claim", "slot", "author", referenced=True, public=True)
        indexes = [models.Index(fields=["vault", key], name=f"claim_{key}") for key in ("slot", "author")]

    def require_words(self) -> None:
        if self.text.erased:
            raise Conflict("The claim has been erased.", code="erased")

    def contents(self) -> list[Any]:
        """All that its event vouches for."""
        text, name = self.text, self.slot.name
        if text.erased:
            return [text.subject, text.attribute, text.statement, self.kind, self.valid_from, self.valid_to]
        quotes = sorted(self.evidence.all(), key=lambda evidence: evidence.position)
        return [
            *(text.salt, text.subject, text.attribute, text.statement, text.project),
            *(name.subject, name.attribute, name.project, self.kind, self.valid_from, self.valid_to),
            [(quote.memory, quote.number, quote.quote) for quote in quotes],
        ]


class ClaimText(TextRow):
    claim = models.OneToOneField(Claim, related_name="text", **SAME_VAULT)
    subject = models.TextField()
    attribute = models.TextField()
    statement = models.TextField()  # empty in a proposal that only retires a record
    project = models.TextField(null=True)
    salt = models.TextField()
    fingerprint = models.TextField()  # equal for proposals of the same claim
    erased = models.BooleanField(default=False)  # an empty row has taken the place of the words

    class Meta:
        constraints = isolated("claimtext", "claim")
        indexes = [models.Index(fields=["vault", "fingerprint"], name="claimtext_fingerprint")]


class EvidenceQuerySet(models.QuerySet["Evidence"]):
    def readable_by(self, actor: Actor) -> "EvidenceQuerySet":
        """A quote is as private as its revision. One that matched no memory is its proposer's own text."""
        unmatched = models.Q(revision=None)
        if not actor.reads_memories:
            return self.filter(unmatched, claim__author=actor.identity)
        found = self.all() if actor.can(Right.CURATE) else self.filter(revision__hold=None)
        return (
            found
            if actor.projects is None
            else found.filter(unmatched | actor.within_projects("revision__project_key"))
        )


class Evidence(TextRow):
    """A quote, pinned to the revision that it was checked against. Later edits of the memory do not reach it."""

    claim = models.ForeignKey(Claim, related_name="evidence", **SAME_VAULT)
    position = models.IntegerField()
    memory = models.UUIDField()  # as the proposer gave it
    revision = models.ForeignKey(Revision, null=True, related_name="+", **SAME_VAULT)
    number = models.IntegerField(null=True)  # the revision's
    quote = models.TextField()

    objects = EvidenceQuerySet.as_manager()

    class Meta:
        constraints = isolated("evidence", "claim", "revision")
        indexes = [
            models.Index(fields=["vault", key], name=f"evidence_{key}") for key in ("claim", "memory", "revision")
        ]
