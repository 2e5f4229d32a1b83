from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from governance.canon.models import Period, Record, RecordQuerySet
from governance.claims.models import Evidence
from governance.proposals.models import Operation
from vault.db import bulk, direct
from vault.tenancy.actor import Actor, Right
from vault.text import fold

QUOTED_BY_CHANGED_RECORDS = """
    SELECT memory FROM governance_evidence evidence WHERE memory = ANY(%s::uuid[]) AND EXISTS (
        SELECT FROM governance_record record JOIN governance_period ON record_id = record.id
        WHERE record.claim_id = evidence.claim_id AND closed_by_id IS NOT NULL OFFSET 0
    )
"""


def list_canon(
    actor: Actor,
    *,
    as_of: datetime | None = None,
    valid_at: datetime | None = None,
    subject: str | None = None,
    attribute: str | None = None,
    project: str | None = None,
) -> RecordQuerySet:
    actor.require(Right.READ)
    standing = Record.objects.readable_by(actor).standing(as_of, valid_at)
    found = standing.in_full()
    for name, value in (("subject", subject), ("attribute", attribute)):
        if value:
            found = found.filter(**{f"claim__slot__name__{name}": fold(value)})
    if project:
        own = Q(claim__slot__name__project=fold(project))
        same_question = {key: OuterRef(key) for key in ("claim__slot__name__subject", "claim__slot__name__attribute")}
        found = found.filter(own | Q(claim__slot__name__project="") & ~Exists(standing.filter(own, **same_question)))
    return found


@dataclass(frozen=True)
class Stale:
    reason: str
    record: UUID
    successor: UUID | None


def stale_memories(
    actor: Actor, memories: Collection[UUID], as_of: datetime | None = None, valid_at: datetime | None = None
) -> dict[UUID, Stale]:
    """The memories that still say what a revised or superseded record quoted from them."""
    # Seldom is one stale, and this finds that out in a tenth of the time.
    memories = [memory for (memory,) in direct.rows(QUOTED_BY_CHANGED_RECORDS, bulk.as_array(memories))]
    if not memories:
        return {}
    records = Record.objects.readable_by(actor)
    ended = records.exclude(pk__in=records.standing(as_of, valid_at).values("pk"))
    quotes = Evidence.objects.filter(memory__in=memories, claim__record__in=ended).select_related(
        "revision__memory", "claim__record"
    )
    found = {}
    for evidence in quotes.order_by("pk"):
        memory = evidence.revision.memory if evidence.revision else None
        if memory is None or not (as_of or evidence.quote in memory.content or evidence.quote in memory.title):
            continue
        record = evidence.claim.record
        endings = Period.objects.filter(record=record, closed_by__at__lte=as_of or timezone.now())
        period = endings.select_related("closed_by__proposal").order_by("closed_by__seq").last()
        if period is None or period.closed_by is None:
            continue  # it is simply not valid at this time
        successor = records.filter(decision=period.closed_by).first()
        # The same words may be the evidence of the correction too.
        if not (successor and successor.claim.evidence.filter(memory=evidence.memory).exists()):
            reason = "revised" if period.closed_by.proposal.operation == Operation.REVISE else "superseded"
            found[evidence.memory] = Stale(reason, record.uuid, successor.uuid if successor else None)
    return found
