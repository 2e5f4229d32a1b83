from collections.abc import Mapping
from typing import Any
from uuid import UUID

from vault.journal.models import EntryType, JournalEntry
from vault.journal.serializers import EntryInput
from vault.log.writer import Log
from vault.personal import importing
from vault.rest import fields
from vault.rest.inputs import validated
from vault.tenancy.actor import Right


class _Imported(EntryInput):
    created_at = fields.Time()
    updated_at = fields.Time()


def store_entries(log: Log, job: UUID, records: importing.Records, dry_run: bool = False) -> importing.Outcomes:
    def build(record: Mapping[str, Any]) -> JournalEntry:
        entry = JournalEntry(**validated(_Imported, record))
        entry.shared &= entry.type != EntryType.RAW
        entry.updated_at = min(entry.updated_at or entry.created_at or log.now, log.now)
        return entry

    return importing.store(log, job, records, dry_run, JournalEntry, Right.JOURNAL, build)
