import uuid

from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Ledger
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity


class DiagnosticQuerySet(models.QuerySet["Diagnostic"]):
    def readable_by(self, actor: Actor) -> "DiagnosticQuerySet":
        return self.all() if actor.can(Right.CURATE) and actor.projects is None else self.filter(actor=actor.identity)


class Diagnostic(Ledger):
    """Something that went wrong with an input, for a curator to look into."""

    uuid = models.UUIDField(default=uuid.uuid4)
    code = models.TextField()
    proposal = models.UUIDField(null=True)
    memory = models.UUIDField(null=True)
    actor = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)  # whose input it was
    at = models.DateTimeField()

    objects = DiagnosticQuerySet.as_manager()

    class Meta:
        constraints = isolated("diagnostic", "actor", referenced=True, public=True)
