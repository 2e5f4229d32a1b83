"""The one module that changes canon."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Any

from psycopg.types.range import Range, TimestamptzRange

from governance.canon.models import Period, Record
from governance.claims.models import Slot
from governance.proposals.models import Decision, Operation, Proposal, Resolution, Status
from vault.errors import Conflict
from vault.log.writer import Log
from vault.search import index
from vault.text import digest, fold

type Span = Range[datetime]


@dataclass(frozen=True)
class Change:
    """What ratifying a proposal at a given moment would do."""

    proposal: Proposal
    spans: list[Span]  # when the new statement is true or, with none, when the target no longer is
    replaced: list[Period]  # the target's
    rivals: list[Period]

    @classmethod
    def of(cls, proposal: Proposal, target: Record | None, now: datetime) -> "Change":
        return cls.against(believed_in(proposal.claim.slot), proposal, target.pk if target else None, now)

    @classmethod
    def against(cls, believed: list[Period], proposal: Proposal, target_id: int | None, now: datetime) -> "Change":
        replaced = [period for period in believed if period.record_id == target_id]
        spans = _spans(proposal, [period.valid for period in replaced], now)
        others = [period for period in believed if period.exclusive and period not in replaced]
        rivals = [period for period in others if any(overlap(period.valid, span) for span in spans)]
        return cls(proposal, spans, replaced, rivals if proposal.claim.text.statement else [])

    @property
    def start(self) -> datetime | None:
        return self.spans[0].lower


def believed_in(slot: Slot) -> list[Period]:
    believed = Period.objects.believed().filter(slot__in=slot.siblings)
    return list(believed.select_related("record__decision").order_by("valid"))


def _spans(proposal: Proposal, targets: list[Span], now: datetime) -> list[Span]:
    start, end = proposal.claim.valid_from, proposal.claim.valid_to
    if not proposal.claim.text.statement:
        return [TimestamptzRange(start or end or now, None)]
    if proposal.operation == Operation.REVISE and targets:
        # A correction is about the same times as what it corrects, but for the ends that it moves.
        spans: list[Span] = [
            TimestamptzRange(
                start if start and (span is targets[0] or start > (span.lower or start)) else span.lower,
                end if end and (span is targets[-1] or end < (span.upper or end)) else span.upper,
            )
            for span in targets
        ]
        if spans := [span for span in spans if not (span.lower and span.upper and span.lower >= span.upper)]:
            return spans
    # What has ended already, and does not say when it began, is taken to have held until then.
    return [TimestamptzRange(start or (None if end and end <= now else now), end)]


def overlap(one: Span, other: Span) -> bool:
    return _without(one, other) != [one]


def apply(log: Log, change: Change, decision: Decision) -> None:
    proposal, claim = change.proposal, change.proposal.claim
    if proposal.operation == Operation.SET_EXCLUSIVE:
        _set_exclusive(claim.slot, proposal.exclusive, decision)
        return
    spans = change.spans
    # A successor with no known start cannot end its predecessor there, so it takes only its own time.
    taken = TimestamptzRange(change.start, None if change.start else spans[-1].upper)
    for period in change.replaced:
        _replace(period, [] if proposal.operation == Operation.REVISE else _without(period.valid, taken), decision)
    for period in change.rivals:
        if decision.resolution == Resolution.SUPERSEDE_EXISTING:
            _replace(period, _without(period.valid, taken), decision)
        # When two coexist, the one that starts later interrupts the other.
        elif _start(period.valid) < _start(change.spans[0]):
            _replace(period, _without_all([period.valid], change.spans), decision)
        elif _start(period.valid) > _start(change.spans[0]):
            spans = _without_all(spans, [period.valid])
        else:
            raise Conflict(
                "Both claims start at the same moment, so they cannot coexist in time.", code="cannot_coexist"
            )
    if not claim.text.statement:
        return
    if claim.slot.exclusive is None:
        claim.slot.exclusive = proposal.exclusive
        Slot.objects.filter(pk__in=claim.slot.siblings).update(exclusive=proposal.exclusive)
    # One whose ratification was undone has its record already.
    record, is_new = Record.objects.get_or_create(vault_id=claim.vault_id, claim=claim, defaults={"decision": decision})
    for span in spans:
        _open(record.pk, claim.slot_id, bool(claim.slot.exclusive), span, decision)
    if is_new:
        index.add(log, [(decision.seq, document_of(record))])


def document_of(record: Record) -> index.Document:
    text = record.claim.text
    heading = f"{text.subject} {text.attribute.replace('_', ' ')}"
    return index.Document(heading, heading, text.statement, record=record.pk, project=fold(text.project or ""))


def reverse(ratification: Decision, decision: Decision) -> None:
    """Believe again what was believed before a ratification."""
    slot = ratification.proposal.claim.slot
    opened, closed = (
        list(periods.filter(record__claim__text__erased=False))
        for periods in (ratification.opened, ratification.closed)
    )
    believed = {_identity(period): period for period in believed_in(slot)}
    # A later decision that was itself undone has left equal periods in place of the first.
    standing = [believed.pop(_identity(period), None) for period in opened]
    # One that coexists with this was given only the time that this left free.
    later = Decision.objects.filter(
        proposal__claim__slot__in=slot.siblings, proposal__status=Status.RATIFIED, seq__gt=ratification.seq
    )
    shaped_by_it = later.filter(resolution=Resolution.COEXIST_TEMPORALLY).exists()
    if (
        shaped_by_it
        or None in standing
        or clashes([*believed.values(), *closed])
        or any(p.exclusive != slot.exclusive for p in closed)
    ):
        raise Conflict("A later decision builds on this one. Undo that first.", code="built_upon")
    for period in filter(None, standing):
        _replace(period, [], decision)
    for period in closed:
        _open(period.record_id, period.slot_id, period.exclusive, period.valid, decision)
    if not Proposal.objects.filter(claim__slot__in=slot.siblings, status=Status.RATIFIED).exists():
        Slot.objects.filter(pk__in=slot.siblings).update(exclusive=None)  # the next ratification is its first again


def bury(log: Log, decision: Decision) -> None:
    """Stop believing a record whose words have been erased. What it replaced stays ended."""
    record = Record.objects.select_related("decision").get(claim=decision.proposal.claim_id)
    for period in Period.objects.believed().filter(record=record):
        _replace(period, [], decision)
    index.remove(log, memory=None, seq=record.decision.seq)


def _identity(period: Period) -> tuple[Any, ...]:
    return period.record_id, period.exclusive, period.valid.lower, period.valid.upper


def clashes(periods: list[Period], *, exclusive: bool = False) -> bool:
    """Whether two of one question's periods give it two values at once."""
    spans = sorted((period.valid for period in periods if exclusive or period.exclusive), key=_start)
    return any(overlap(one, other) for one, other in pairwise(spans))


def _set_exclusive(slot: Slot, exclusive: bool, decision: Decision) -> None:
    believed = believed_in(slot)
    if exclusive and clashes(believed, exclusive=True):
        raise Conflict("The slot has several values at one time. Revise or retire all but one.", code="many_values")
    Slot.objects.filter(pk__in=slot.siblings).update(exclusive=exclusive)
    for period in believed:
        _replace(period, [], decision)
        _open(period.record_id, period.slot_id, exclusive, period.valid, decision)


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
            decision.untrue,
            decision.policy,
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


def _without_all(spans: list[Span], cuts: list[Span]) -> list[Span]:
    for cut in cuts:
        spans = [rest for span in spans for rest in _without(span, cut)]
    return spans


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
