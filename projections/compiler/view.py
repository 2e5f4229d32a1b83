from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.utils import timezone

from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity, Vault
from vault.text import fold


@dataclass(frozen=True)
class View:
    """Who reads, in which project, and by which clocks."""

    actor: Actor
    project: str  # folded; empty for all that the actor reaches
    believed_at: datetime
    valid_at: datetime

    @classmethod
    def of(cls, actor: Actor, project: str | None = None, as_of: datetime | None = None) -> "View":
        """It stops at the time of the vault's revision, so a write that lands meanwhile cannot get in."""
        actor.require(Right.READ)
        head = actor.vault.head_at
        return cls(actor, fold(project or ""), min(as_of or head, head), as_of or max(timezone.now(), head))

    @classmethod
    def of_all(cls, vault: Vault) -> "View":
        """For work that nobody asked for. It only reads, so its identity is not stored."""
        return cls.of(Actor.of_job(vault, Identity(pk=0, vault=vault, kind=Identity.Kind.SYSTEM)))

    def in_project(self, field: str) -> Q:
        return Q(**{f"{field}__in": ["", self.project]}) if self.project else Q()
