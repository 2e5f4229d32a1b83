"""What a curator does. Repeating a decision is harmless; contradicting one is refused until it is undone."""

from typing import Any
from uuid import UUID

from governance.canon.models import Flag
from governance.canon.queries import get_record
from governance.proposals import verdicts
from governance.proposals.models import Operation, Proposal, Status
from governance.proposals.propose import submit, topic_of
from governance.proposals.queries import get_proposal
from vault.errors import Conflict, Invalid
from vault.log.writer import writing
from vault.memories import store
from vault.memories.models import Type
from vault.tenancy.actor import Actor, Right


def decide(actor: Actor, proposal_id: UUID, outcome: str, **details: Any) -> Proposal:
    actor.require(Right.CURATE)
    with writing(actor) as log:
        verdicts.settle(log, get_proposal(actor, proposal_id, bare=True), outcome, **details)
        return get_proposal(actor, proposal_id)


def undo(actor: Actor, proposal_id: UUID, reason: str | None = None) -> Proposal:
    """A new decision that puts the proposal back in the queue, and canon back as it was."""
    actor.require(Right.CURATE)
    with writing(actor) as log:
        proposal = get_proposal(actor, proposal_id)
        proposal.claim.require_words()
        if proposal.operation == Operation.SET_EXCLUSIVE:
            raise Conflict("To undo this, set the slot's exclusivity again.", code="cannot_undo")
        if proposal.status != Status.PROPOSED:
            ratification = proposal.decision if proposal.status == Status.RATIFIED else None
            verdicts.record(log, proposal, Status.PROPOSED, reason=reason, undoing=ratification)
            if ratification and proposal.amends:
                verdicts.record(log, proposal, Status.REJECTED, reason="The amendment was undone.")
                original = get_proposal(actor, proposal.amends, bare=True)
                if original.status == Status.REJECTED and not original.claim.text.erased:
                    verdicts.record(log, original, Status.PROPOSED, reason=reason)
                return get_proposal(actor, original.uuid)
        return get_proposal(actor, proposal_id)


def amend(
    actor: Actor, proposal_id: UUID, reason: str | None = None, resolution: str | None = None, **changes: Any
) -> Proposal:
    """Ratify the curator's own wording on the same evidence, and reject the original."""
    actor.require(Right.CURATE)
    with writing(actor) as log:
        original = get_proposal(actor, proposal_id, bare=True)
        if not original.is_waiting:
            raise Conflict(f"The proposal is {original.status} already.", code="already_decided")
        claim = original.claim
        quotes = [
            {"memory": q.memory, "revision": q.number, "quote": q.quote} for q in claim.evidence.order_by("position")
        ]
        fields: dict[str, Any] = topic_of(claim) | {
            "statement": claim.text.statement,
            "valid_from": claim.valid_from,
            "valid_to": claim.valid_to,
            "operation": original.operation,
            "target": original.target,
            "exclusive": original.exclusive,
            **changes,
        }
        if fields["valid_from"] and fields["valid_to"] and fields["valid_to"] <= fields["valid_from"]:
            raise Invalid.field("valid_to", "It must be later than valid_from.")
        verdicts.settle(log, original, Status.REJECTED, "Amended by a curator.")
        amended, _ = submit(log, fields | {"evidence": quotes, "amends": original.uuid})
        verdicts.must_ratify(log, amended, reason, resolution)
        return get_proposal(actor, amended.uuid)


def state(actor: Actor, reason: str | None = None, resolution: str | None = None, **fields: Any) -> Proposal:
    """A curator's own word is the evidence: store it as a memory, propose it and ratify it."""
    actor.require(Right.CURATE)
    words = fields.get("statement") or reason
    if not words:
        raise Invalid.field("statement", "Give a statement or, to retire a record, a reason.")
    with writing(actor) as log:
        if fields.get("target"):
            fields = topic_of(get_record(actor, fields["target"]).claim) | fields
        actor.require_project(fields.get("project"))
        # The time keeps apart two statements in the same words, with another between them.
        said = {"content": words, "type": Type.FACT, "project": fields.get("project"), "occurred_at": log.now}
        with log.attempt() as attempt:
            [(memory, _)] = store.create(log, [store.draft(log, said)])
            fields |= {"evidence": [{"memory": memory.uuid, "quote": words}]}
            proposal, is_new = submit(log, fields)
            while not is_new and proposal.is_waiting:  # someone else's claim, on evidence that the curator has not seen
                verdicts.settle(log, proposal, Status.REJECTED, "A curator has stated it.")
                proposal, is_new = submit(log, fields)
            attempt.keep = is_new
        verdicts.must_ratify(log, proposal, reason, resolution)
        return get_proposal(actor, proposal.uuid)


def set_exclusive(actor: Actor, record_id: UUID, exclusive: bool, reason: str | None = None) -> None:
    """Say whether a record's slot holds one value at a time."""
    actor.require(Right.CURATE)
    with writing(actor) as log:
        claim = get_record(actor, record_id).claim
        if claim.slot.exclusive != exclusive:
            change = {"operation": Operation.SET_EXCLUSIVE, "target": record_id, "exclusive": exclusive}
            verdicts.must_ratify(log, submit(log, topic_of(claim) | change)[0], reason)


def confirm(actor: Actor, record_id: UUID) -> None:
    """The record was flagged for review, and still stands."""
    actor.require(Right.CURATE)
    with writing(actor) as log:
        if Flag.objects.raised().filter(record=get_record(actor, record_id)).update(cleared_at=log.now):
            log.append("canon.confirmed", record_id)
