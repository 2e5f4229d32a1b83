"""The steps that change a result, each with its event."""

from uuid import UUID

from vault.log.writer import Log
from vault.mappings.models import MappingResult, ResultQuerySet

TAKEN, CHANGED, REMOVED = "mapping.taken", "mapping.changed", "mapping.removed"


def save(log: Log, result: MappingResult) -> None:
    result.seq = log.append(CHANGED if result.pk else TAKEN, result.uuid, result.digest())
    result.save()


def remove(log: Log, results: ResultQuerySet) -> list[UUID]:
    gone = list(results.order_by("pk").values_list("uuid", flat=True))
    for uuid in gone:
        log.append(REMOVED, uuid)
    MappingResult.objects.filter(uuid__in=gone).delete()
    return gone


def drop_prose(log: Log, results: ResultQuerySet) -> None:
    for result in results.exclude(prose="").select_related("taker").order_by("pk"):
        result.prose, result.prose_by, result.prose_asked = "", "", False
        save(log, result)
