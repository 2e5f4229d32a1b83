"""Putting a claim before the curators."""

from typing import Any

from governance.canon.ledger import overlap
from governance.canon.models import Period, Record
from governance.claims.models import Claim
from governance.claims.similar import similar_slots
from governance.claims.store import store_claim
from governance.contradictions.reconcile import reconcile
from governance.policy.automatic import may_ratify
from governance.proposals import gates, verdicts
from governance.proposals.models import Operation, Proposal, Status
from governance.proposals.queries import get_proposal
from governance.proposals.screening import screened
from vault.errors import Invalid
from vault.log.writer import Log, writing
from vault.tenancy.access import actor_for
from vault.tenancy.actions import system_identity
from vault.tenancy.actor import Actor, Right

PROPOSED = "proposal.created"


def propose(actor: Actor, fields: dict[str, Any]) -> tuple[Proposal, bool]:
    """The proposal, and whether it is new. `fields` come from `ProposalInput`."""
    with writing(actor) as log:
        proposal, created = submit(log, fields)
        proposal = get_proposal(actor, proposal.uuid)
        proposal.similar_slots = similar_slots(actor, proposal.claim.slot)
        return proposal, created


def submit(log: Log, fields: dict[str, Any], *, by_hand: bool = False) -> tuple[Proposal, bool]:
    """With `by_hand`, it waits for a person whatever the policy."""
    actor = log.actor
    actor.require(Right.PROPOSE)
    fields = _with_defaults(actor, fields)
    actor.require_project(fields.get("project"))
    fields = screened(log, fields)
    with log.attempt() as attempt:
        proposal = Proposal.objects.create(
            vault=actor.vault,
            claim=store_claim(log, fields),
            operation=fields.get("operation", Operation.CREATE),
            target=fields.get("target"),
            exclusive=fields.get("exclusive", True),
            amends=fields.get("amends"),
            quarantined=fields.get("quarantined"),
            created_at=log.now,
            seq=log.revision + 1,
        )
        review = gates.review(proposal, actor, log.now)
        earlier = _earlier(log, proposal, review)
        attempt.keep = earlier is None
    if earlier:
        return earlier, False
    log.append(PROPOSED, proposal.uuid, proposal.digest())
    proposal.gates = review.gates
    if review.fails_for_good:
        verdicts.reject_at_gates(log, proposal)
        return proposal, True
    proposal.save(update_fields=["gates"])
    reconcile(log, proposal.claim.slot)
    if not by_hand and may_ratify(review):
        verdicts.record(log, proposal, Status.RATIFIED, by=system_identity(actor.vault, "policy"), change=review.change)
    return proposal, True


def _with_defaults(actor: Actor, fields: dict[str, Any]) -> dict[str, Any]:
    """A proposal with a target need not repeat what the target is about."""
    target = Record.objects.readable_by(actor).filter(uuid=fields["target"]).first() if fields.get("target") else None
    if target:
        fields = topic_of(target.claim) | fields
    if missing := [name for name in ("kind", "subject", "attribute") if name not in fields]:
        if fields.get("target"):
            raise Invalid.field("target", "No such canon record.")
        raise Invalid({name: ["This field is required."] for name in missing})
    return fields


def topic_of(claim: Claim) -> dict[str, Any]:
    claim.require_words()
    return {"kind": claim.kind} | {name: getattr(claim.text, name) for name in ("subject", "attribute", "project")}


def _earlier(log: Log, proposal: Proposal, review: gates.Review) -> Proposal | None:
    """The same claim while it waits or is canon, or the same claim on the same evidence."""
    if proposal.operation == Operation.SET_EXCLUSIVE:
        return None
    claim, quotes = proposal.claim, _quotes(proposal)
    alike = Proposal.objects.filter(
        claim__slot__in=claim.slot.siblings, claim__text__fingerprint=claim.text.fingerprint
    )
    for other in alike.readable_by(log.actor).exclude(pk=proposal.pk).order_by("-pk"):
        same_request = (other.operation, other.target) == (proposal.operation, proposal.target)
        if other.uuid == proposal.amends or other.quarantined != proposal.quarantined:
            continue
        if other.is_waiting and same_request:
            # One that can no longer be ratified must not stand in for one that can.
            if review.fails_for_good or not gates.review(other, actor_for(other.claim.author), log.now).fails_for_good:
                return other
            continue
        if other.status == Status.RATIFIED and (same_request or not proposal.target):
            periods = Period.objects.believed().filter(record__claim=other.claim_id)
            if any(overlap(period.valid, span) for period in periods for span in review.change.spans):
                return other
        # What failed a gate gets a new hearing once the cause has gone.
        still_holds = not gates.fail_for_good(other.gates) or other.gates == review.gates
        if same_request and still_holds and not proposal.amends and _quotes(other) == quotes:
            return other
    return None


def _quotes(proposal: Proposal) -> set[tuple[Any, ...]]:
    return set(proposal.claim.evidence.values_list("memory", "quote"))
