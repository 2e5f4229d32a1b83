"""Hands staged extras to their takers, a batch at a time. All that is said of them is for the importer alone."""

import json
from collections import defaultdict
from typing import Any
from uuid import UUID

from vault.db import bulk
from vault.imports.connecting import reachable
from vault.imports.models import Import, Remark, StagedExtra, StagedItem, Upload
from vault.imports.storing import next_batch
from vault.imports.takers import Taken, takers
from vault.log.writer import Log

TAKEN_BACK_AT_ONCE = 500
UNLINKED = "A link to a memory that is not in the file, was dropped or is in the trash was left out."
TWICE = "An earlier record has the same id, with other content."


def file_some(log: Log, job: Import, upload: Upload) -> bool:
    """Whether there was nothing left."""
    kinds: dict[str, list[StagedExtra]] = defaultdict(list)
    for extra in next_batch(StagedExtra, upload):
        kinds[extra.kind].append(extra)
    for kind, extras in kinds.items():
        counts = _counts(job, kind)
        if not counts["dropped"]:
            taken = _file(log, job, extras)
            counts["created"] += taken.created
            counts["unchanged"] += taken.unchanged
            job.extras_made.setdefault(kind, []).extend([] if job.dry_run else map(str, taken.made))
    return not kinds


def take_back_some(log: Log, job: Import) -> bool:
    """Whether there was any."""
    for kind, taker in takers.items():
        made = [UUID(each) for each in job.extras_made.get(kind, ())]
        if count := taker.take_back(log, job.uuid, made, TAKEN_BACK_AT_ONCE):
            _counts(job, kind)["removed"] += count
            return True
    return False


def _counts(job: Import, kind: str) -> Any:
    return job.extras.setdefault(kind, {"created": 0, "unchanged": 0, "removed": 0, "dropped": False})


def _file(log: Log, job: Import, extras: list[StagedExtra]) -> Taken:
    linked = {key for extra in extras for key in extra.memories}
    memories = {key: str(memory.uuid) for key, memory in reachable(log, linked).items()}
    to_come = {item.key for item in StagedItem.objects.filter(job=job, key__in=linked).only("key") if job.dry_run}
    first: dict[str, StagedExtra] = {}
    records: dict[str, dict[str, Any]] = {}
    said: list[tuple[str, StagedExtra, str]] = []
    for extra in extras:
        if not (fields := json.loads(extra.fields)):  # it could not be read
            said += [(Remark.Kind.SKIPPED, extra, reason) for reason in extra.warnings]
        elif first.setdefault(extra.key, extra).fields != extra.fields:
            said.append((Remark.Kind.SKIPPED, extra, TWICE))
        elif extra.key not in records:
            records[extra.key] = fields
            said += [(Remark.Kind.WARNING, extra, warning) for warning in extra.warnings]
            if extra.memories:
                records[extra.key]["memories"] = [memories[key] for key in extra.memories if key in memories]
                if any(key not in memories and key not in to_come for key in extra.memories):
                    said.append((Remark.Kind.WARNING, extra, UNLINKED))
    taken = takers[extras[0].kind].take(log, job.uuid, job.project, records, job.dry_run)
    said += [(Remark.Kind.SKIPPED, first[key], reason) for key, reason in taken.skipped.items()]
    said += [(Remark.Kind.WARNING, first[key], reason) for key, reason in taken.warnings]
    own = {"vault_id": job.vault_id, "job_id": job.pk, "key": "", "private": True}
    label = takers[extras[0].kind].label
    bulk.insert([Remark(**own, kind=kind, path=each.path, reason=f"{label}: {reason}") for kind, each, reason in said])
    return taken
