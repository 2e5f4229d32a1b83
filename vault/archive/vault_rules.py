"""The rules of this app's tables."""

from typing import Any

from django.db.models import Exists, Model, OuterRef, Q
from rest_framework import serializers

from vault import limits
from vault.archive.columns import exactly
from vault.archive.rules import Listing, Rules, one_without_the_other
from vault.attachments.models import Attachment
from vault.attachments.serializers import AttachmentOutput
from vault.connections.actions import list_connections
from vault.connections.api import ConnectionOutput
from vault.connections.models import Basis, Connection, Merge
from vault.errors import Invalid
from vault.imports.models import Import, Remark, Source
from vault.imports.queries import list_imports
from vault.imports.serializers import ImportSummaryOutput
from vault.log.api import EventOutput
from vault.log.models import Event
from vault.memories.models import Memory, Revision, Status, Written
from vault.memories.serializers import FindingOutput, MemoryOutput, RevisionOutput
from vault.rest.outputs import show
from vault.runtime.models import Thread
from vault.runtime.serializers import ThreadOutput
from vault.runtime.threads import list_threads
from vault.screening.models import Hold
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity


class _Revision(RevisionOutput):
    memory = serializers.UUIDField(source="memory.uuid")


class _Attachment(AttachmentOutput):
    memory = serializers.UUIDField(source="memory.uuid")


def _of_readable_memories(rows: Any, actor: Actor) -> Any:
    found = rows.readable_by(actor).filter(memory__in=Memory.objects.readable_by(actor))
    return found.select_related("memory", "author").defer("memory__content")


def _bound(row: Written) -> None:
    """With room for what redaction adds."""
    if len(row.content) > 2 * limits.CONTENT_BYTES or not 0 < len(row.title) <= 4 * limits.TITLE_CHARS:
        raise Invalid.field("content", "It or its title is longer than a memory's may be, or the title is empty.")


def _check_memory(memory: Memory) -> None:
    _bound(memory)
    for finding in memory.findings:
        show(FindingOutput, finding)
    if bool(memory.findings) != bool(memory.held_for_id):
        raise Invalid.field("findings", "A memory has them while it is in quarantine, and only then.")


def _check_hold(hold: Hold) -> None:
    for _, kind, start, end in hold.found():
        if not exactly(str, kind) or not 0 <= exactly(int, start) <= exactly(int, end):
            raise Invalid.field("findings", "One has no kind, or ends before it starts.")


def _stop(job: Import) -> None:
    """Its upload is not in the archive."""
    if job.status == Import.Status.RUNNING:
        job.status, job.error = Import.Status.FAILED, "The vault was exported before it ended. Import it again."
    job.stage = job.expires_at = None


RULES: dict[type[Model], Rules] = {
    Identity: Rules(
        omitted=("account",),
        never={
            "An agent has no member as its sponsor, or someone else has a sponsor.": one_without_the_other(
                Q(kind=Identity.Kind.AGENT), Q(sponsor__isnull=False)
            )
            | Q(sponsor__kind__in=[Identity.Kind.AGENT, Identity.Kind.SYSTEM])
        },
    ),
    Event: Rules(
        Listing(EventOutput, lambda actor: Event.objects.readable_by(actor).select_related("actor"), plain=True)
    ),
    Memory: Rules(
        Listing(MemoryOutput, lambda actor: Memory.objects.readable_by(actor).select_related("author"), plain=True),
        omitted=("fingerprint",),  # it finds repeats by the same author, and no restored author writes again
        prepare=_check_memory,
        never={
            "A memory's status and its time of trashing disagree.": one_without_the_other(
                Q(status=Status.TRASHED), Q(trashed_at__isnull=False)
            )
        },
    ),
    Revision: Rules(
        Listing(_Revision, lambda actor: _of_readable_memories(Revision.objects, actor), plain=True), prepare=_bound
    ),
    Attachment: Rules(
        Listing(_Attachment, lambda actor: _of_readable_memories(Attachment.objects, actor).defer("data"), plain=True)
    ),
    Connection: Rules(
        Listing(ConnectionOutput, list_connections, plain=True),
        never={"A manual connection has no author.": Q(basis=Basis.MANUAL, author=None)},
    ),
    Hold: Rules(prepare=_check_hold),
    Thread: Rules(Listing(ThreadOutput, list_threads)),
    Merge: Rules(
        never={
            "A memory that was merged away is not in the trash.": ~Q(gone__status=Status.TRASHED),
            "Merges lead in a circle.": Q(Exists(Merge.objects.filter(gone=OuterRef("kept"), pk__lte=OuterRef("pk")))),
        }
    ),
    # A dry run is its maker's alone, and is nothing without its upload.
    Import: Rules(
        Listing(ImportSummaryOutput, list_imports),
        taken_by=lambda actor: Q(dry_run=False),
        omitted=("extras", "extras_made"),  # they are the importer's alone
        prepare=_stop,
    ),
    Remark: Rules(taken_by=lambda actor: Q(job__dry_run=False, private=False)),
    Source: Rules(prepare=lambda source: exactly(dict, source.digests)),
}
