"""What journal entries, lessons, letters and posts have in common: each belongs to one member or agent."""

import uuid
from typing import Any, ClassVar

from django.db import models
from django.db.models import Q, QuerySet

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity
from vault.tenancy.selves import household
from vault.text import digest


def reads_shared(actor: Actor) -> bool:
    return not actor.identity.canon_only


class Personal(Private):
    NOUN: ClassVar[str]  # in the log's actions
    PRIVATE: ClassVar[Q]  # the rows that are `is_private`
    WORDS: ClassVar[tuple[str, ...]]  # the fields that are screened, the main one first
    NAMES: ClassVar[tuple[str, ...]] = ()  # the others that an erasure searches
    FACTS: ClassVar[tuple[str, ...]]  # the others that its event vouches for

    uuid = models.UUIDField(default=uuid.uuid4)
    owner = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    created_at = models.DateTimeField()
    place = models.BigIntegerField(default=0)  # lists are in this order, which is that of time
    salt = models.TextField()
    seq = models.BigIntegerField()  # of the event that last wrote it
    import_key = models.TextField(null=True)
    import_job = models.UUIDField(null=True)  # null once it has been edited, so that an undo leaves it

    class Meta:
        abstract = True

    @classmethod
    def logged(cls) -> QuerySet[Any]:
        """The rows that the log holds to be there."""
        return cls._default_manager.select_related("owner")

    @property
    def is_private(self) -> bool:
        raise NotImplementedError

    def digest(self) -> str:
        values = {name: getattr(self, name) for name in (*self.WORDS, *self.NAMES, *self.FACTS)}
        return digest(self.salt, self.owner.uuid, self.created_at, values)


def is_own(actor: Actor, row: Personal) -> bool:
    return bool(row.owner.lineage == actor.identity.lineage)


def is_ward(actor: Actor, row: Personal) -> bool:
    return is_own(actor, row) or household(actor.identity).filter(pk=row.owner_id).exists()


def constraints_of(name: str, *references: str) -> list[models.BaseConstraint]:
    imported = Q(import_key__isnull=False)
    return [
        *isolated(name, "owner", *references, public=True),
        models.UniqueConstraint(fields=["vault", "import_key"], condition=imported, name=f"{name}_import_key"),
    ]
