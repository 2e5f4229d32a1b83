"""Memories that still say what a revised, superseded or untrue claim quoted from them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch
from django.utils import timezone

from governance.canon.models import Period, Record
from governance.claims.models import Claim, Evidence
from governance.proposals.models import ERASED, Decision, Operation, Status
from vault.db import bulk, direct
from vault.tenancy.actor import Actor

# Seldom is a memory stale, and this finds that out in a tenth of the time.
SUSPECT_QUOTES = """
    SELECT id FROM governance_evidence evidence WHERE memory = ANY(%s::uuid[]) AND (
        EXISTS (
            SELECT FROM governance_record record JOIN governance_period ON record_id = record.id
            WHERE record.claim_id = evidence.claim_id AND closed_by_id IS NOT NULL OFFSET 0
        ) OR EXISTS (
            SELECT FROM governance_proposal proposal JOIN governance_decision ON proposal_id = proposal.id
            WHERE proposal.claim_id = evidence.claim_id AND untrue OFFSET 0
        )
    )
"""


@dataclass(frozen=True)
class Stale:
    reason: str
    proposal: UUID
    record: UUID | None
    successor: UUID | None


def stale_memories(
    actor: Actor, memories: Collection[UUID], as_of: datetime | None = None, valid_at: datetime | None = None
) -> dict[UUID, Stale]:
    suspects = [pk for (pk,) in direct.rows(SUSPECT_QUOTES, bulk.as_array(memories))]
    if not suspects:
        return {}
    moment, standing = as_of or timezone.now(), Record.objects.readable_by(actor).standing(as_of, valid_at)
    endings = Period.objects.filter(closed_by__at__lte=moment, closed_by__outcome=Status.RATIFIED)
    endings = endings.exclude(closed_by__proposal__operation=Operation.SET_EXCLUSIVE).order_by("closed_by__seq")
    undoings = Decision.objects.filter(outcome=Status.PROPOSED, at__lte=moment)
    endings = endings.filter(
        ~Exists(undoings.filter(proposal=OuterRef("closed_by__proposal"), seq__gt=OuterRef("closed_by__seq")))
    )
    quotes = (
        Evidence.objects.filter(pk__in=suspects, claim__in=Claim.objects.readable_by(actor))
        .select_related("revision__memory", "claim__record", "claim__proposal")
        .prefetch_related(
            Prefetch(
                "claim__proposal__decisions",
                Decision.objects.filter(at__lte=moment).exclude(outcome=ERASED).order_by("seq"),
            ),
            Prefetch("claim__record__periods", endings.select_related("closed_by__proposal__claim__record")),
        )
    )
    # Words that canon still rests on, such as those that a correction quotes too, are not stale.
    upheld = set(
        Evidence.objects.filter(memory__in=memories, claim__record__in=standing).values_list("memory", "quote")
    )
    found = {}
    for evidence in quotes.order_by("pk"):
        memory = evidence.revision.memory if evidence.revision else None
        still_says = memory and (as_of or evidence.quote in memory.content or evidence.quote in memory.title)
        if still_says and (evidence.memory, evidence.quote) not in upheld and (stale := _verdict(evidence.claim)):
            found[evidence.memory] = stale
    return found


def _verdict(claim: Claim) -> Stale | None:
    proposal, decisions = claim.proposal, list(claim.proposal.decisions.all())
    if decisions and decisions[-1].untrue:
        return Stale("rejected", proposal.uuid, None, None)
    if not decisions or decisions[-1].outcome != Status.RATIFIED:
        return None
    endings = [period.closed_by for period in claim.record.periods.all() if period.closed_by]
    if not endings:
        return None
    ended_by = endings[-1].proposal
    successor = getattr(ended_by.claim, "record", None)
    reason = "revised" if ended_by.operation == Operation.REVISE else "superseded"
    return Stale(reason, proposal.uuid, claim.record.uuid, successor.uuid if successor else None)
