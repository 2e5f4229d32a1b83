"""The one module that changes canon."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from psycopg.types.range import Range, TimestamptzRange

from governance.canon.models import Period, Record
from governance.proposals.models import Decision, Operation, Proposal, Resolution
from vault.errors import Conflict
from vault.log.writer import Log
from vault.search import index
from vault.text import digest

type Span = Range[datetime]


@dataclass(frozen=True)
class Change:
    """What ratifying a proposal at a given moment would do."""

    proposal: Proposal
    target: Record | None
    valid: Span  # of the new statement, or the stretch from which the target is retired
    replaced: list[Period]  # the target's
    rivals: list[Period]

    @classmethod
    def of(cls, proposal: Proposal, target: Record | None, now: datetime) -> "Change":
        claim = proposal.claim
        believed = Period.objects.believed().filter(slot=claim.slot)
        replaced = list(believed.filter(record=target)) if target else []
        start, end = claim.valid_from, claim.valid_to
        if proposal.operation == Operation.REVISE and replaced:
            # A correction is about the same time as what it corrects.
            start = start or min((period.valid for period in replaced), key=_start).lower
            end = end or max((period.valid for period in replaced), key=_start).upper
            if start and end and start >= end:
                start, end = claim.valid_from, claim.valid_to
        elif start is None and (end is None or end > now):
            start = now
        valid = TimestamptzRange(start, end)
        rivals = believed.filter(exclusive=True, valid__overlap=valid).exclude(pk__in=[p.pk for p in replaced])
        return cls(proposal, target, valid, replaced, list(rivals) if claim.text.statement else [])


def apply(log: Log, change: Change, decision: Decision) -> None:
    proposal, claim = change.proposal, change.proposal.claim
    onwards = TimestamptzRange(change.valid.lower, None)
    spans = [change.valid]
    for period in change.replaced:
        _replace(period, [] if proposal.operation == Operation.REVISE else _without(period.valid, onwards), decision)
    for period in change.rivals:
        if decision.resolution == Resolution.SUPERSEDE_EXISTING:
            _replace(period, _without(period.valid, onwards), decision)
        # When two coexist, the one that starts later interrupts the other.
        elif _start(period.valid) < _start(change.valid):
            _replace(period, _without(period.valid, change.valid), decision)
        elif _start(period.valid) > _start(change.valid):
            spans = [rest for span in spans for rest in _without(span, period.valid)]
        else:
            raise Conflict(
                "Both claims start at the same moment, so they cannot coexist in time.", code="cannot_coexist"
            )
    if not claim.text.statement:
        return
    if claim.slot.exclusive is None:
        claim.slot.exclusive = proposal.exclusive
        claim.slot.save(update_fields=["exclusive"])
    record = Record.objects.create(vault_id=claim.vault_id, claim=claim, decision=decision)
    for span in spans:
        _open(record.pk, claim.slot_id, bool(claim.slot.exclusive), span, decision)
    heading = f"{claim.text.subject} {claim.text.attribute.replace('_', ' ')}"
    document = index.Document(heading, heading, claim.text.statement, record=record.pk, project=claim.slot.name.project)
    index.add(log, [(decision.seq, document)])


def decision_digest(decision: Decision) -> str:
    """Covers the decision and all that it did to canon."""

    def shown(periods: Any) -> list[str]:
        return sorted(
            digest(p.record.uuid, p.exclusive, p.valid.lower, p.valid.upper, p.believed.lower) for p in periods
        )

    return digest(
        *(
            decision.text.salt,
            decision.text.reason,
            decision.uuid,
            decision.outcome,
            decision.gates,
            decision.resolution,
        ),
        shown(decision.opened.all()),
        shown(decision.closed.all()),
    )


def _start(span: Span) -> float:
    return span.lower.timestamp() if span.lower else float("-inf")


def _without(span: Span, cut: Span) -> list[Span]:
    rest: list[Span] = []
    if cut.lower and (span.lower is None or span.lower < cut.lower):
        rest.append(TimestamptzRange(span.lower, min(cut.lower, span.upper or cut.lower)))
    if cut.upper and (span.upper is None or span.upper > cut.upper):
        rest.append(TimestamptzRange(max(cut.upper, span.lower or cut.upper), span.upper))
    return rest


def _replace(period: Period, spans: list[Span], decision: Decision) -> None:
    if spans != [period.valid]:
        period.believed, period.closed_by = TimestamptzRange(period.believed.lower, decision.at), decision
        period.save(update_fields=["believed", "closed_by"])
        for span in spans:
            _open(period.record_id, period.slot_id, period.exclusive, span, decision)


def _open(record_id: int, slot_id: int, exclusive: bool, valid: Span, decision: Decision) -> None:
    Period.objects.create(
        vault_id=decision.vault_id,
        record_id=record_id,
        slot_id=slot_id,
        exclusive=exclusive,
        valid=valid,
        believed=TimestamptzRange(decision.at, None),
        opened_by=decision,
    )
