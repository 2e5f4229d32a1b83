from datetime import datetime

from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Ledger
from vault.tenancy.models import Identity


class Rollback(Ledger):
    agent = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    since = models.DateTimeField()
    at = models.DateTimeField()

    class Meta:
        constraints = isolated("rollback", "agent")
        indexes = [models.Index(fields=["vault", "agent"], name="rollback_agent")]


class Discounted:
    """Tells the writes that no longer count: those that any rollback undid, and those that it made in doing so."""

    def __init__(self) -> None:
        self._rollbacks = list(Rollback.objects.all())

    def __call__(self, actor_id: int, at: datetime) -> bool:
        # No two actions in a vault have the same time.
        return any(
            at == each.at or (actor_id == each.agent_id and each.since <= at < each.at) for each in self._rollbacks
        )
