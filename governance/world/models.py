"""What claims are about. Relations and episodes are in `governance.intake.models`, with the input that made them."""

import uuid

from django.db import models
from django.db.models import Exists, OuterRef

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.tenancy.actor import Actor, Right


class EntityQuerySet(models.QuerySet["Entity"]):
    def readable_by(self, actor: Actor) -> "EntityQuerySet":
        if not actor.reads_memories:
            return self.none()
        if actor.projects is None:
            return self.all()
        return self.filter(Exists(Mention.objects.filter(actor.within_projects("project"), entity=OuterRef("pk"))))


class Entity(Private):
    """Every subject is one. It has as many aliases as there are names that mean it."""

    uuid = models.UUIDField(default=uuid.uuid4)
    type = models.TextField(null=True)
    name = models.TextField()
    merged_into = models.ForeignKey("self", null=True, related_name="+", **SAME_VAULT)

    objects = EntityQuerySet.as_manager()

    class Meta:
        constraints = isolated("entity", "merged_into", referenced=True, public=True)


class Alias(Private):
    entity = models.ForeignKey(Entity, related_name="aliases", **SAME_VAULT)
    name = models.TextField()
    key = models.TextField()  # folded

    class Meta:
        constraints = [
            *isolated("alias", "entity"),
            models.UniqueConstraint(fields=["vault", "key"], name="alias_once"),
        ]
        indexes = [models.Index(fields=["vault", "entity"], name="alias_entity")]


class Mention(Private):
    """A project in which an entity has come up. Someone limited to other projects does not see it."""

    entity = models.ForeignKey(Entity, related_name="+", **SAME_VAULT)
    project = models.TextField()

    class Meta:
        constraints = [
            *isolated("mention", "entity"),
            models.UniqueConstraint(fields=["vault", "entity", "project"], name="mention_once"),
        ]


class TypeQuerySet(models.QuerySet["OntologyType"]):
    def readable_by(self, actor: Actor) -> "TypeQuerySet":
        """A learned type is a word from somebody's input, which may have been in any project."""
        if not actor.can(Right.READ):
            return self.none()
        return self.all() if actor.reads_memories and actor.projects is None else self.filter(prescribed=True)


class OntologyType(Private):
    """Once a curator has prescribed types of a category, no other is accepted in it."""

    class Category(models.TextChoices):
        ENTITY = "entity"
        RELATION = "relation"

    category = models.TextField(choices=Category)
    name = models.TextField()  # folded
    prescribed = models.BooleanField(default=False)

    objects = TypeQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("ontologytype"),
            models.UniqueConstraint(fields=["vault", "category", "name"], name="ontologytype_once"),
        ]
