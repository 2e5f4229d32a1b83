"""What claims are about. Relations and episodes are in `governance.intake.models`, with the input that made them."""

import uuid
from functools import cached_property
from typing import NamedTuple

from django.db import models
from django.db.models import Exists, OuterRef

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.tenancy.actor import Actor, Right


class Description(NamedTuple):
    name: str
    type: str | None
    aliases: list[str]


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
    name = models.TextField()  # empty once all about it has been erased
    merged_into = models.ForeignKey("self", null=True, related_name="+", **SAME_VAULT)
    merged_at = models.DateTimeField(null=True)

    objects = EntityQuerySet.as_manager()

    visible_mentions: list["Mention"]  # set for a reader who is limited to projects

    class Meta:
        constraints = isolated("entity", "merged_into", referenced=True, public=True)
        indexes = [
            models.Index(
                fields=["vault", "merged_at"], condition=models.Q(merged_at__isnull=False), name="entity_merged"
            ),
            models.Index(fields=["vault", "merged_into"], name="entity_merged_into"),
        ]

    @cached_property
    def seen(self) -> "Description":
        """A limited reader knows it only by what it has been called in their projects."""
        if not hasattr(self, "visible_mentions"):
            return Description(self.name, self.type, sorted(alias.name for alias in self.aliases.all()))
        names = {mention.key: mention.name for mention in reversed(self.visible_mentions)}
        types = (mention.type for mention in self.visible_mentions if mention.type)
        return Description(self.visible_mentions[0].name, next(types, None), sorted(names.values()))


class Alias(Private):
    entity = models.ForeignKey(Entity, related_name="aliases", **SAME_VAULT)
    name = models.TextField()
    key = models.TextField()  # folded
    first_entity = models.ForeignKey(Entity, related_name="+", **SAME_VAULT)  # before any merge
    created_at = models.DateTimeField()

    class Meta:
        constraints = [
            *isolated("alias", "entity", "first_entity"),
            models.UniqueConstraint(fields=["vault", "key"], name="alias_once"),
        ]
        indexes = [models.Index(fields=["vault", key], name=f"alias_{key}") for key in ("entity", "first_entity")]


class Mention(Private):
    """What an entity has been called in one project. Someone limited to other projects does not see it."""

    entity = models.ForeignKey(Entity, related_name="mentions", **SAME_VAULT)
    project = models.TextField()
    name = models.TextField()
    key = models.TextField()
    type = models.TextField(null=True)

    class Meta:
        constraints = [
            *isolated("mention", "entity"),
            models.UniqueConstraint(fields=["vault", "key", "project"], name="mention_once"),
        ]
        indexes = [models.Index(fields=["vault", "entity"], name="mention_entity")]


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
