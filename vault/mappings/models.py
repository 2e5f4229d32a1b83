import uuid
from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Exists, OuterRef

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.mappings.catalogue import KEYS, get_mapping
from vault.markers.kinds import COLOUR
from vault.memories.models import Memory, Revision
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity
from vault.tenancy.selves import household, selves
from vault.text import digest, new_salt

VOUCHED = (
    *("mapping", "outcome", "name", "byline", "colour", "imported", "answers", "points", "memories_read"),
    *("prose", "prose_by", "taken_at"),
)


class ResultQuerySet(models.QuerySet["MappingResult"]):
    def readable_by(self, actor: Actor) -> "ResultQuerySet":
        """A result is private to its taker, and to an agent's sponsor."""
        return self.filter(taker__in=household(actor.identity)) if actor.can(Right.READ) else self.none()

    def of(self, taker: Identity) -> "ResultQuerySet":
        return self.filter(taker__in=selves(taker))


class MappingResult(Private):
    uuid = models.UUIDField(default=uuid.uuid4)
    taker = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    mapping = models.TextField(choices=[(key, key) for key in KEYS])
    outcome = models.TextField(default="")
    # An imported book or colour is none of the catalogue's outcomes, and brings these instead.
    name = models.TextField(default="")
    byline = models.TextField(default="")
    colour = models.TextField(default="")
    imported = models.BooleanField(default=False)
    answers = ArrayField(models.TextField(), default=list)
    points = models.JSONField(default=dict)  # for each trait, those from answers and those from memories
    memories_read = models.IntegerField(default=0)
    prose_asked = models.BooleanField(default=False)
    prose = models.TextField(default="")
    prose_by = models.TextField(default="")
    taken_at = models.DateTimeField()
    salt = models.TextField(default=new_salt)
    seq = models.BigIntegerField()  # the event that vouches for it as it is now

    objects = ResultQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("mappingresult", "taker", referenced=True, public=True),
            models.UniqueConstraint(fields=["vault", "taker", "mapping"], name="mappingresult_once"),
        ]

    @property
    def is_consistent(self) -> bool:
        """Whether it can be shown. One from an archive may not be."""
        mapping = get_mapping(self.mapping)
        is_open = self.imported and self.mapping in ("book", "colour")
        is_own = is_open and not self.outcome and bool(self.name or self.colour)
        return (
            (is_own or self.outcome in mapping.outcomes)
            and (not self.colour or bool(COLOUR.fullmatch(self.colour)))
            and isinstance(self.points, dict)
            and self.points.keys() == (set() if self.imported else mapping.traits.keys())
            and all(type(pair) is list and [*map(type, pair)] == [float, float] for pair in self.points.values())
            and len(self.answers) == (0 if self.imported else len(mapping.questions))
            and all(a in q.options for q, a in zip(mapping.questions, self.answers, strict=False) if q.options)
        )

    def digest(self) -> str:
        return digest(self.salt, self.taker.uuid, [getattr(self, name) for name in VOUCHED])


class SourceQuerySet(models.QuerySet["MappingSource"]):
    def as_seen_by(self, actor: Actor) -> Any:
        """With whether the actor can read each now, and whether it is also out of the trash and quarantine."""
        memory = Memory.objects.readable_by(actor).filter(pk=OuterRef("revision__memory"))
        revision = Exists(Revision.objects.readable_by(actor).filter(pk=OuterRef("revision")))
        return self.annotate(is_readable=Exists(memory) & revision, is_live=Exists(memory.live()) & revision)


class MappingSource(Private):
    """A revision that a result rests on: it gave points, or the language model read it."""

    result = models.ForeignKey(MappingResult, related_name="sources", **SAME_VAULT)
    revision = models.ForeignKey(Revision, related_name="+", **SAME_VAULT)
    cues = ArrayField(models.TextField(), default=list)  # those of the outcome that it holds
    in_prose = models.BooleanField(default=False)

    objects = SourceQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("mappingsource", cascade=("result", "revision")),
            models.UniqueConstraint(fields=["vault", "result", "revision"], name="mappingsource_once"),
        ]
        indexes = [models.Index(fields=["vault", "revision"], name="mappingsource_revision")]
