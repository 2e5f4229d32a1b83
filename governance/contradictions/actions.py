from collections.abc import Sequence
from uuid import UUID

from django.db.models import Prefetch

from governance.contradictions.models import Contradiction, ContradictionQuerySet
from governance.proposals import verdicts
from governance.proposals.models import Proposal, Resolution, Status
from governance.proposals.queries import get_proposal, list_proposals
from vault.errors import Conflict, NotFound
from vault.log.writer import Log, writing
from vault.screening.screen import require_clean
from vault.tenancy.actor import Actor, Right


def list_contradictions(actor: Actor, status: Sequence[str] = ()) -> ContradictionQuerySet:
    found = Contradiction.objects.readable_by(actor)
    sides = (Prefetch(side, list_proposals(actor)) for side in ("existing", "candidate"))
    return (found.filter(status__in=status) if status else found).prefetch_related(*sides)


def get_contradiction(actor: Actor, contradiction_id: UUID) -> Contradiction:
    contradiction = list_contradictions(actor).filter(uuid=contradiction_id).first()
    if contradiction is None:
        raise NotFound("contradiction")
    return contradiction


def resolve(actor: Actor, contradiction_id: UUID, resolution: str, reason: str | None = None) -> Contradiction:
    """It is applied at once, so world, canon and recall never disagree."""
    actor.require(Right.CURATE)
    with writing(actor) as log:
        contradiction = get_contradiction(actor, contradiction_id)
        if contradiction.resolution == resolution:
            return contradiction
        if contradiction.closed_at:
            raise Conflict(f"The contradiction is {contradiction.status} already.", code="already_resolved")
        if resolution == Resolution.DISMISS_CONTRADICTION:
            require_clean(actor.vault, reason=reason)
            contradiction.status, contradiction.closed_at = Contradiction.Status.DISMISSED, log.now
            contradiction.resolution, contradiction.reason = resolution, reason
            contradiction.save()
        else:
            _apply(log, contradiction.existing, contradiction.candidate, resolution, reason)
        log.append("contradiction.resolved", contradiction.uuid)
        return get_contradiction(actor, contradiction_id)


def _apply(log: Log, existing: Proposal, candidate: Proposal, resolution: str, reason: str | None) -> None:
    if resolution == Resolution.SUPERSEDE_CANDIDATE:
        verdicts.settle(log, candidate, Status.REJECTED, reason, untrue=True)
    elif not existing.is_waiting:
        verdicts.must_ratify(log, candidate, reason, resolution)
    elif resolution == Resolution.SUPERSEDE_EXISTING:
        verdicts.settle(log, existing, Status.REJECTED, reason, untrue=True)
    else:
        # Two waiting claims can be given their times only in canon.
        for side in (existing, candidate):
            verdicts.must_ratify(log, get_proposal(log.actor, side.uuid, bare=True), reason, resolution)
