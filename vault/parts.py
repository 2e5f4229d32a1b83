"""Operations that span apps. Each feature registers its part in `AppConfig.ready()`; they are called in that order."""

from collections.abc import Collection, Iterator
from datetime import datetime
from uuid import UUID

from django.db.models import Model

from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Vault

type Receipt = dict[str, list[UUID]]
type Tables = tuple[type[Model], ...]


class Part:
    """A test fails on a private model that is not in one list of each pair."""

    archived: Tables = ()
    not_archived: Tables = ()  # derived, or in transit
    erased: Tables = ()  # their words go by `erase`, or by cascade
    wordless: Tables = ()  # only ids, codes, times and digests

    def verify(self, vault: Vault) -> Iterator[str]:
        """Describe each place where this feature's rows disagree with the log or with each other."""
        return iter(())

    def replay(self, actor: Actor) -> None:
        """Rebuild what this feature derives from stored rows, in short transactions of its own."""

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        """Undo what the agent did to this feature's rows, and name them by what became of each."""
        return {}

    def tidy(self, log: Log) -> None:
        """Do a short share of what has fallen due, and say by `log.tidy_by` when more will."""

    def other_names(self, subject: str) -> set[str]:
        """What else a subject that is to be erased has been called."""
        return set()

    def adjust(self, actor: Actor, extent: Extent) -> None:
        """Before an erasure or a purge: add what has to go as well, and take out what the purge has to keep."""

    def erase(self, log: Log, extent: Extent) -> Receipt:
        """Remove this feature's words. The parts go in reverse order, so the memories are still there."""
        return {}

    def forget(self, log: Log, member: Identity) -> None:
        """The member's account is being deleted: remove what was private to them and their agents."""

    def close(self, vault: Vault) -> None:
        """The vault is being deleted: remove this feature's global rows."""

    def names_of(self, actor: Actor, ids: Collection[UUID]) -> dict[UUID, str]:
        """For a receipt's page: a few words for each of these rows that the actor may read."""
        return {}


parts: list[Part] = []
