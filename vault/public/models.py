from django.db import models

from vault.markers.models import Marker
from vault.public.stars import Star, stars_for


class PublicStarfield(models.Model):
    """Global, and a copy of all that is public about one vault. A visitor's request reads nothing else."""

    vault = models.OneToOneField("vault.Vault", models.CASCADE, related_name="public_starfield")
    address = models.TextField(unique=True)  # random, so that it says nothing of the vault
    publisher = models.BigIntegerField()  # the identity of the owner whose markers it shows
    name = models.TextField()
    count = models.BigIntegerField(default=0)
    looks = models.JSONField(default=list)  # each marker's kind and value, and whether it was matched

    @property
    def markers(self) -> list[Marker]:
        return [Marker(kind=kind, value=value, matched=matched) for kind, value, matched in self.looks]

    @property
    def stars(self) -> tuple[Star, ...]:
        return stars_for(self.count)
