from uuid import UUID

from vault.imports import deleted
from vault.imports.takers import Records, Taken, Taker
from vault.log.writer import Log
from vault.mappings import strata
from vault.mappings.models import MappingResult
from vault.mappings.store import REMOVED


class MappingsTaker(Taker):
    """Each record is the `account` of a Strata export."""

    kind, label = "mappings", "Mapping results and markers"

    def take(self, log: Log, job: UUID, project: str | None, records: Records, dry_run: bool) -> Taken:
        taken = Taken()
        with log.attempt() as attempt:
            for key, account in records.items():
                names = {mapping: f"{key} {mapping}" for mapping in strata.FIELDS}
                gone = deleted.among(log, job, names.values(), REMOVED)
                ids = {mapping: None if name in gone else deleted.row_id(job, name) for mapping, name in names.items()}
                stored = strata.store_account(log, account, ids)
                taken.created += len(stored.results) + len(stored.markers)
                taken.unchanged += stored.unchanged
                taken.warnings += [(key, f"{name} was left out. {why}") for name, why in stored.problems.items()]
                taken.made += stored.results
            attempt.keep = not dry_run
        return taken

    def take_back(self, log: Log, job: UUID, made: list[UUID], at_most: int) -> int:
        readable = MappingResult.objects.readable_by(log.actor).filter(uuid__in=made)
        return strata.take_back(log, list(readable.values_list("uuid", flat=True)))
