"""What a policy may ratify with no person."""

from django.db.models import Exists, OuterRef, Q

from governance.canon.models import Period, Record
from governance.claims.models import PERSONAL_KINDS
from governance.contradictions.models import Contradiction
from governance.proposals.gates import Review
from governance.proposals.models import Decision, Status
from vault.tenancy.models import Identity
from vault.text import fold


def may_ratify(review: Review) -> bool:
    proposal = review.change.proposal
    claim = proposal.claim
    if claim.kind in PERSONAL_KINDS or claim.kind not in review.policy.kinds_of(claim.author):
        return False
    if (
        review.change.rivals
        or Contradiction.objects.open().filter(Q(existing=proposal) | Q(candidate=proposal)).exists()
    ):
        return False
    # A curator who rejected these words has decided, whatever evidence or dates come with them next.
    by_people = Decision.objects.filter(actor__kind=Identity.Kind.MEMBER)
    decided = by_people.filter(proposal__claim__slot__in=claim.slot.siblings)
    if fold(claim.text.statement) in map(fold, decided.values_list("proposal__claim__text__statement", flat=True)):
        return False
    # Nor does the policy bring back what a person has ended.
    ended = Period.objects.filter(slot__in=claim.slot.siblings, closed_by__in=decided)
    if fold(claim.text.statement) in map(fold, ended.values_list("record__claim__text__statement", flat=True)):
        return False
    displaced = Q(pk__in=[period.record_id for period in review.change.replaced])
    if claim.slot.name.project:  # it would override the global record there
        overridden = Period.objects.believed().filter(
            slot__entity=claim.slot.entity_id, slot__name__attribute=claim.slot.name.attribute, slot__name__project=""
        )
        displaced |= Q(pk__in=overridden.values("record"))
    ratified_by_people = by_people.filter(outcome=Status.RATIFIED, proposal__claim=OuterRef("claim"))
    return not Record.objects.filter(displaced, Exists(ratified_by_people)).exists()
