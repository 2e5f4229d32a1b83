"""Recording a decision, and all that follows from it. These steps run under the vault's lock."""

from governance.canon import ledger
from governance.contradictions.reconcile import reconcile
from governance.diagnostics.models import Diagnostic
from governance.policy.models import Policy
from governance.proposals import gates
from governance.proposals.models import ERASED, Decision, DecisionText, Proposal, Status
from vault.errors import Conflict
from vault.log.writer import Log
from vault.screening.screen import require_clean
from vault.tenancy.access import actor_for
from vault.tenancy.actions import system_identity
from vault.tenancy.models import Identity
from vault.text import new_salt

ACTIONS: dict[str, str] = {
    Status.RATIFIED: "proposal.ratified",
    Status.REJECTED: "proposal.rejected",
    Status.DEFERRED: "proposal.deferred",
    Status.PROPOSED: "proposal.reopened",
    ERASED: "evidence.erased",
}


def settle(
    log: Log,
    proposal: Proposal,
    outcome: str,
    reason: str | None = None,
    resolution: str | None = None,
    untrue: bool = False,
) -> None:
    """Ratify, reject or defer. A ratification that now fails a gate for good ends as a rejection."""
    if proposal.status == outcome:
        return
    if not proposal.is_waiting:
        raise Conflict(f"The proposal is {proposal.status} already.", code="already_decided")
    review = gates.review(proposal, actor_for(proposal.claim.author), log.now)
    proposal.gates = review.gates
    if outcome != Status.RATIFIED:
        record(log, proposal, outcome, reason=reason, untrue=untrue and outcome == Status.REJECTED)
    elif review.fails_for_good:
        reject_at_gates(log, proposal)
    elif review.change.rivals and not resolution:
        raise Conflict(
            "Canon holds another value for this subject and attribute. "
            "Give a resolution: supersede_existing or coexist_temporally.",
            code=gates.CANON_CONFLICT,
            records=[str(period.record.uuid) for period in review.change.rivals],
        )
    else:
        resolution = resolution if review.change.rivals else None
        record(log, proposal, outcome, reason=reason, resolution=resolution, change=review.change)


def must_ratify(log: Log, proposal: Proposal, reason: str | None = None, resolution: str | None = None) -> None:
    """For an action that has no sense without the ratification, and so is refused whole."""
    if proposal.is_waiting:
        settle(log, proposal, Status.RATIFIED, reason, resolution)
    if proposal.status != Status.RATIFIED:
        raise Conflict(f"It cannot be ratified. {_failures(proposal) or 'It was rejected.'}", code="gate_failed")


def reject_at_gates(log: Log, proposal: Proposal) -> None:
    record(log, proposal, Status.REJECTED, by=system_identity(log.actor.vault, "gates"), reason=_failures(proposal))
    code = next(gate["reason_code"] for gate in proposal.gates if gates.fail_for_good([gate]))
    author = proposal.claim.author_id
    Diagnostic.objects.create(vault=log.actor.vault, code=code, proposal=proposal.uuid, actor_id=author, at=log.now)


def _failures(proposal: Proposal) -> str:
    return " ".join(gates.explain(gate) for gate in proposal.gates if gates.fail_for_good([gate]))


def record(
    log: Log,
    proposal: Proposal,
    outcome: str,
    *,
    by: Identity | None = None,
    reason: str | None = None,
    resolution: str | None = None,
    untrue: bool = False,
    change: ledger.Change | None = None,
    undoing: Decision | None = None,
) -> None:
    require_clean(log.actor.vault, reason=reason)
    if outcome != ERASED:
        proposal.status = outcome
        proposal.save(update_fields=["status", "gates"])
    decision = Decision.objects.create(
        vault_id=proposal.vault_id,
        proposal=proposal,
        outcome=outcome,
        untrue=untrue,
        policy=Policy.current().version,
        actor=by or log.actor.identity,
        at=log.now,
        seq=log.revision + 1,
        gates=proposal.gates,
        resolution=resolution,
    )
    DecisionText.objects.create(vault_id=proposal.vault_id, decision=decision, reason=reason or "", salt=new_salt())
    if change:
        ledger.apply(log, change, decision)
    elif undoing:
        ledger.reverse(undoing, decision)
    elif outcome == ERASED and proposal.claim.text.erased:
        ledger.bury(log, decision)
    log.append(ACTIONS[outcome], proposal.uuid, ledger.decision_digest(decision), by=decision.actor)
    reconcile(log, proposal.claim.slot, resolution)
