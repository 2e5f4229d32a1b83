from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID

from vault.errors import Refusal
from vault.imports.takers import Records, Taken, Taker
from vault.log.writer import Log
from vault.personal import importing
from vault.personal.models import Personal


@dataclass
class PersonalTaker(Taker):
    kind: str
    label: str
    model: type[Personal]
    store: Callable[[Log, UUID, Records, bool], importing.Outcomes]
    in_project: bool = False

    def take(self, log: Log, job: UUID, project: str | None, records: Records, dry_run: bool) -> Taken:
        if self.in_project:
            records = {key: record | {"project": project} for key, record in records.items()}
        outcomes = self.store(log, job, records, dry_run)
        skipped = {key: outcome.detail for key, outcome in outcomes.items() if isinstance(outcome, Refusal)}
        created = sum(outcome is True for outcome in outcomes.values())
        return Taken(created, len(outcomes) - created - len(skipped), skipped)

    def take_back(self, log: Log, job: UUID, made: list[UUID], at_most: int) -> int:
        return importing.take_back(log, job, self.model, at_most)
