"""The five gates. All run when a claim is proposed, and again at the moment of ratification."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypedDict

from governance.canon.ledger import Change
from governance.canon.models import Record
from governance.policy.models import Policy
from governance.proposals.models import WAITING, Operation, Proposal
from vault import limits
from vault.memories.models import Memory, Status
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity

CANON_CONFLICT = "conflicts_with_canon"
PASSES = {
    "well_formed": "The proposal is well formed.",
    "quotes_found": "Every quote is in the memory that it names.",
    "no_conflict": "Canon holds no rival value.",
    "allowed": "The proposer may propose this.",
    "open_to_a_curator": "A curator may decide it.",
}
FAILURES = {
    "sensitive_text": "It holds a secret or a sensitive number. Propose it without that, or once that is released.",
    "statement_required": "It needs a statement.",
    "create_has_target": "A create takes no target. Use revise or supersede.",
    "target_not_found": "The target is not a canon record.",
    "two_end_times": "A retirement takes one time: valid_from or valid_to.",
    "target_mismatch": "The kind, subject, attribute and project must be the target's.",
    "evidence_required": "It needs at least one quote from a memory.",
    "memory_not_found": "A quoted memory does not exist, or the proposer cannot read it.",
    "memory_in_trash": "A quoted memory is in the trash.",
    "memory_quarantined": "A quoted memory is in quarantine.",
    "quote_not_found": "A quote is not in its memory. Copy the text exactly.",
    "target_not_current": "The target has since been revised or superseded.",
    "statement_unchanged": "The statement is the target's own.",
    CANON_CONFLICT: "Canon holds another value for this subject and attribute. Ratifying needs a resolution.",
    "proposer_lost_access": "The proposer no longer has the right to propose this.",
    "too_many_waiting": "This agent has as many proposals waiting as the vault's policy allows.",
    "too_many_rivals": f"{limits.WAITING_PROPOSALS_PER_SLOT} of the proposer's claims wait in this slot.",
    "already_decided": "It has been decided.",
}


class Gate(TypedDict):
    gate: str
    passed: bool
    reason_code: str


@dataclass(frozen=True)
class Review:
    gates: list[Gate]
    change: Change
    policy: Policy

    @property
    def fails_for_good(self) -> bool:
        return fail_for_good(self.gates)


def fail_for_good(gates: list[Gate]) -> bool:
    return any(not gate["passed"] and gate["reason_code"] != CANON_CONFLICT for gate in gates)


def review(proposal: Proposal, proposer: Actor | None, now: datetime) -> Review:
    records = Record.objects.readable_by(proposer) if proposer else Record.objects.all()
    target = records.filter(uuid=proposal.target).select_related("claim__text").first() if proposal.target else None
    change, policy = Change.of(proposal, target, now), Policy.current()
    codes = {
        "structural": _structural(proposal, target),
        "evidence": _evidence(proposal, proposer),
        "conflict": _conflict(change, target, now),
        "policy": _policy(proposal, proposer, policy),
        "ratification": "open_to_a_curator" if proposal.is_waiting else "already_decided",
    }
    return Review(
        [Gate(gate=gate, passed=code in PASSES, reason_code=code) for gate, code in codes.items()], change, policy
    )


def is_exclusive(proposal: Proposal) -> bool:
    decided = proposal.claim.slot.exclusive
    return proposal.exclusive if decided is None else decided


def explain(gate: Gate) -> str:
    return (PASSES | FAILURES)[gate["reason_code"]]


def _structural(proposal: Proposal, target: Record | None) -> str:
    claim = proposal.claim
    if proposal.quarantined:
        return "sensitive_text"
    if not claim.text.statement and proposal.operation in (Operation.CREATE, Operation.REVISE):
        return "statement_required"
    if proposal.operation == Operation.CREATE:
        return "create_has_target" if proposal.target else "well_formed"
    if target is None:
        return "target_not_found"
    if not claim.text.statement and claim.valid_from and claim.valid_to:
        return "two_end_times"
    is_same_question = target.claim.slot_id in claim.slot.siblings and target.claim.kind == claim.kind
    return "well_formed" if is_same_question else "target_mismatch"


def _evidence(proposal: Proposal, proposer: Actor | None) -> str:
    quotes = list(proposal.claim.evidence.select_related("revision__hold"))
    memories = Memory.objects.readable_by(proposer) if proposer else Memory.objects.all()
    quoted = memories.filter(uuid__in=[evidence.memory for evidence in quotes]).only("status", "expires_at")
    statuses = {memory.pk: memory.present_status for memory in quoted}
    for evidence in quotes:
        revision = evidence.revision
        if revision is None or revision.memory_id not in statuses:
            return "memory_not_found"
        if statuses[revision.memory_id] == Status.QUARANTINED or hasattr(revision, "hold"):
            return "memory_quarantined"
        if statuses[revision.memory_id] != Status.ACTIVE:
            return "memory_in_trash"
        if evidence.quote not in revision.content and evidence.quote not in revision.title:
            return "quote_not_found"
    return "quotes_found" if quotes or proposal.operation == Operation.SET_EXCLUSIVE else "evidence_required"


def _conflict(change: Change, target: Record | None, now: datetime) -> str:
    claim = change.proposal.claim
    if target:
        if change.proposal.operation != Operation.SUPERSEDE:
            is_current = bool(change.replaced)
        else:
            start = change.start or now
            is_current = any(period.valid.upper is None or period.valid.upper > start for period in change.replaced)
        if not is_current:
            return "target_not_current"
        if claim.text.statement == target.claim.text.statement and not (claim.valid_from or claim.valid_to):
            return "statement_unchanged"
    return CANON_CONFLICT if change.rivals else "no_conflict"


def _policy(proposal: Proposal, proposer: Actor | None, policy: Policy) -> str:
    project = proposal.claim.slot.name.project
    if proposer is None and proposal.claim.author.had_access_until_restored:
        return "allowed"
    if proposer is None or not proposer.can(Right.PROPOSE) or not proposer.reaches(project):
        return "proposer_lost_access"
    # The caps keep proposals out of the queue. One that is in it has had its gates run before.
    if not proposal.gates and not proposer.can(Right.CURATE):
        waiting = Proposal.objects.filter(status__in=WAITING, claim__author=proposer.identity).exclude(pk=proposal.pk)
        if proposer.identity.kind != Identity.Kind.MEMBER and waiting.count() >= policy.max_waiting:
            return "too_many_waiting"
        # Each rival contradicts every other, so their number has to stay small.
        rivals = waiting.filter(claim__slot__in=proposal.claim.slot.siblings)
        if is_exclusive(proposal) and rivals.count() >= limits.WAITING_PROPOSALS_PER_SLOT:
            return "too_many_rivals"
    return "allowed"
