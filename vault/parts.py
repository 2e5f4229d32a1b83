"""Operations that span apps. Each feature registers its part in `AppConfig.ready()`; they are called in that order."""

from collections.abc import Iterator
from datetime import datetime
from uuid import UUID

from vault.log.writer import Log
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Vault

type Receipt = dict[str, list[UUID]]


class Part:
    def verify(self, vault: Vault) -> Iterator[str]:
        """Describe each place where this feature's rows disagree with the log or with each other."""
        return iter(())

    def replay(self, actor: Actor) -> None:
        """Rebuild what this feature derives from stored rows, in short transactions of its own."""

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        """Undo what the agent did to this feature's rows, and name them by what became of each."""
        return {}


parts: list[Part] = []
