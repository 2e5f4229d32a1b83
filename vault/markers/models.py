import uuid

from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.markers.kinds import CRYSTALS, GLYPHS, Kind
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity


class MarkerQuerySet(models.QuerySet["Marker"]):
    def readable_by(self, actor: Actor) -> "MarkerQuerySet":
        """A marker is worn beside a name, for everyone in the vault to see."""
        return self.all() if actor.can(Right.READ) else self.none()


class Marker(Private):
    GRANTS = "SELECT, INSERT, UPDATE"  # none is ever revoked

    uuid = models.UUIDField(default=uuid.uuid4)
    holder = models.ForeignKey(Identity, null=True, related_name="+", **SAME_VAULT)  # null: the vault itself
    kind = models.TextField(choices=Kind)
    value = models.TextField(default="")  # an aura's colour, a crystal's stone or a signal's name
    matched = models.BooleanField(default=False)  # a mapping gave it, not chance or a count
    earned_at = models.DateTimeField()

    objects = MarkerQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("marker", "holder", public=True),
            models.UniqueConstraint(fields=["vault", "holder", "kind"], nulls_distinct=False, name="marker_once"),
        ]

    @property
    def name(self) -> str:
        is_named = self.kind in (Kind.CRYSTAL, Kind.SIGNAL)
        return self.value.replace("_", " ").capitalize() if is_named else Kind(self.kind).label

    @property
    def colour(self) -> str | None:
        return self.value if self.kind == Kind.AURA else CRYSTALS.get(self.value)

    @property
    def glyph(self) -> str | None:
        return GLYPHS.get(self.value)
