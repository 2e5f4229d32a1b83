from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.personal.models import Personal, constraints_of, reads_shared
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity
from vault.tenancy.selves import household

SECTIONS = ("happened", "felt", "learned", "decided")


class EntryType(models.TextChoices):
    REFLECTION = "reflection"
    OBSERVATION = "observation"
    DECISION = "decision"
    DREAM = "dream"
    RAW = "raw"  # never shared


class Writing(models.Model):
    """What an author supplies."""

    type = models.TextField(choices=EntryType, default=EntryType.REFLECTION)
    summary = models.TextField()
    happened = models.TextField(null=True)
    felt = models.TextField(null=True)
    learned = models.TextField(null=True)
    decided = models.TextField(null=True)
    mood = models.TextField(null=True)
    avatar_prompt = models.TextField(null=True)
    tags = ArrayField(models.TextField(), default=list)
    memories = ArrayField(models.UUIDField(), default=list)  # some may have gone since
    shared = models.BooleanField(default=False)
    updated_at = models.DateTimeField()

    class Meta:
        abstract = True

    def writing(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Writing._meta.fields}


class EntryQuerySet(models.QuerySet["JournalEntry"]):
    def readable_by(self, actor: Actor) -> "EntryQuerySet":
        if actor.is_agent and not actor.can(Right.JOURNAL):
            return self.none()
        return self.filter(Q(owner__in=household(actor.identity)) | (Q(shared=True) if reads_shared(actor) else Q()))


class JournalEntry(Personal, Writing):
    NOUN, PRIVATE = "entry", Q(shared=False)
    WORDS = ("summary", *SECTIONS, "mood", "avatar_prompt", "tags")
    FACTS = ("type", "memories", "shared", "updated_at")

    objects = EntryQuerySet.as_manager()

    class Meta:
        constraints = constraints_of("journalentry")
        indexes = [
            models.Index(fields=["vault", "place"], name="journalentry_place"),
            models.Index(fields=["vault", "owner", "place"], name="journalentry_owner"),
        ]

    @property
    def is_private(self) -> bool:
        return not self.shared


class FormerEntry(Private, Writing):
    """An entry as it was before its agent changed or deleted it. It is kept for a while, for a rollback."""

    entry = models.UUIDField()
    owner = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    created_at = models.DateTimeField()
    replaced_at = models.DateTimeField()

    class Meta:
        constraints = isolated("formerentry", "owner")
        indexes = [
            models.Index(fields=["vault", "entry"], name="formerentry_entry"),
            models.Index(fields=["vault", "replaced_at"], name="formerentry_age"),
        ]
