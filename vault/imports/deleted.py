"""Tells which records an earlier import stored and someone has since deleted, so that they do not come back.

Nothing of such a record is kept. Its row's id came from its import and its key, and the log names that id.
"""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from vault.imports.models import Import
from vault.log.models import Event
from vault.log.writer import Log
from vault.text import digest

REASON = "It was deleted after an earlier import. To have it again, undo that import first."


def row_id(job: UUID, key: str) -> UUID:
    return UUID(digest(job, key)[:32], version=4)


def among(log: Log, job: UUID, keys: Collection[str], action: str) -> set[str]:
    """`action` is the event that deletes such a row."""
    lineage = log.actor.identity.lineage
    earlier = Import.objects.filter(
        Q(author__uuid=lineage) | Q(author__succeeds=lineage),
        format__in=Import.objects.filter(uuid=job).values("format"),
        dry_run=False,
        undone_by=None,
    )
    ids = {row_id(each, key): key for each in earlier.values_list("uuid", flat=True) for key in keys}
    return {ids[id] for id in Event.objects.filter(action=action, object__in=ids).values_list("object", flat=True)}
