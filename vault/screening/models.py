from django.contrib.postgres.fields import ArrayField
from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private, TextRow
from vault.memories.models import Revision
from vault.screening.patterns import Category, Finding
from vault.tenancy.models import Identity


class Hold(Private):
    """A revision that waits for a curator. Editing the memory does not lift it."""

    revision = models.OneToOneField(Revision, related_name="hold", **SAME_VAULT)
    findings = models.JSONField()  # as `Finding`s: where each value is, and never the value

    class Meta:
        constraints = isolated("hold", cascade=("revision",))

    def found(self) -> list[Finding]:
        return [Finding(Category(category), *rest) for category, *rest in self.findings]


class Release(TextRow):
    """A curator let a revision through. The values that it was held for pass from then on."""

    revision = models.ForeignKey(Revision, related_name="+", **SAME_VAULT)
    digests = ArrayField(models.TextField())
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    at = models.DateTimeField()

    class Meta:
        constraints = isolated("release", "author", cascade=("revision",))
        indexes = [models.Index(fields=["vault", "revision"], name="release_revision")]
