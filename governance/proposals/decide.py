"""A curator's decisions. Repeating one is harmless; contradicting one is refused."""

from uuid import UUID

from governance.canon import ledger
from governance.proposals import gates
from governance.proposals.models import Decision, DecisionText, Proposal, Status
from governance.proposals.queries import get_proposal
from vault.errors import Conflict
from vault.log.writer import Log, writing
from vault.tenancy.access import actor_for
from vault.tenancy.actions import system_identity
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity
from vault.text import new_salt

DECIDED = tuple(f"proposal.{outcome}" for outcome in (Status.RATIFIED, Status.REJECTED, Status.DEFERRED))


def decide(
    actor: Actor, proposal_id: UUID, outcome: str, reason: str | None = None, resolution: str | None = None
) -> Proposal:
    """Ratify, reject or defer. A ratification that now fails a gate for good ends as a rejection."""
    actor.require(Right.CURATE)
    with writing(actor) as log:
        proposal = get_proposal(actor, proposal_id)
        if proposal.status == outcome:
            return proposal
        review = gates.review(proposal, actor_for(proposal.claim.author), log.now)
        if not proposal.is_waiting:
            raise Conflict(f"The proposal is {proposal.status} already.", code="already_decided")
        proposal.gates = review.gates
        if outcome != Status.RATIFIED:
            _record(log, proposal, outcome, actor.identity, reason or "")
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
            _record(log, proposal, outcome, actor.identity, reason or "", resolution, review.change)
        return get_proposal(actor, proposal_id)


def reject_at_gates(log: Log, proposal: Proposal) -> None:
    reason = " ".join(gates.explain(gate) for gate in proposal.gates if not gate["passed"])
    _record(log, proposal, Status.REJECTED, system_identity(log.actor.vault, "gates"), reason)


def _record(
    log: Log,
    proposal: Proposal,
    outcome: str,
    by: Identity,
    reason: str,
    resolution: str | None = None,
    change: ledger.Change | None = None,
) -> None:
    proposal.status = outcome
    proposal.save(update_fields=["status", "gates"])
    decision = Decision.objects.create(
        vault_id=proposal.vault_id,
        proposal=proposal,
        outcome=outcome,
        actor=by,
        at=log.now,
        seq=log.revision + 1,
        gates=proposal.gates,
        resolution=resolution,
    )
    DecisionText.objects.create(vault_id=proposal.vault_id, decision=decision, reason=reason, salt=new_salt())
    if change:
        ledger.apply(log, change, decision)
    log.append(f"proposal.{outcome}", proposal.uuid, ledger.decision_digest(decision), by=by)
