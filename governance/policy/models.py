from django.db import models

from vault import limits
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Ledger
from vault.tenancy.models import Identity
from vault.text import digest


class Policy(Ledger):
    """A snapshot. Version 0 is the default, and has no row."""

    version = models.IntegerField(default=0)
    auto_ratify = models.JSONField(default=list)  # of {"agent": id, "kinds": [...]}
    max_waiting = models.IntegerField(default=limits.WAITING_PROPOSALS_PER_AGENT)
    author = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    created_at = models.DateTimeField()
    seq = models.BigIntegerField()

    class Meta:
        constraints = [
            *isolated("policy", "author"),
            models.UniqueConstraint(fields=["vault", "version"], name="policy_version"),
        ]

    @classmethod
    def current(cls) -> "Policy":
        return cls.objects.order_by("version").last() or cls()

    def kinds_of(self, agent: Identity) -> list[str]:
        return [kind for rule in self.auto_ratify if rule["agent"] == str(agent.uuid) for kind in rule["kinds"]]

    def digest(self) -> str:
        return digest(self.version, self.auto_ratify, self.max_waiting)
