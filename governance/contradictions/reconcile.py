"""Keeps a slot's contradictions true to its canon and its waiting claims."""

from collections.abc import Iterator
from itertools import combinations

from django.db.models import Q

from governance.canon.ledger import Change, believed_in, overlap
from governance.claims.models import Slot
from governance.contradictions.models import Contradiction
from governance.proposals.models import WAITING, Proposal, Resolution, Status
from vault.db import bulk
from vault.log.writer import Log
from vault.text import fold

type Pair = tuple[int, int]  # the existing proposal and the candidate


def reconcile(log: Log, slot: Slot, resolution: str | None = None) -> None:
    """Run after every change to the slot. `resolution` is what a ratification just used, if anything."""
    of_slot = Contradiction.objects.filter(candidate__claim__slot__in=slot.siblings)
    known = of_slot.filter(Q(closed_at=None) | Q(status=Contradiction.Status.DISMISSED))
    wanted = {frozenset(pair): pair for pair in _conflicts(log, slot)}
    for contradiction in known.select_related("existing", "candidate"):
        pair = wanted.pop(frozenset((contradiction.existing_id, contradiction.candidate_id)), None)
        if contradiction.closed_at or pair == (contradiction.existing_id, contradiction.candidate_id):
            continue
        if pair:  # the later claim has become canon
            contradiction.existing_id, contradiction.candidate_id = pair
        else:
            contradiction.status, contradiction.closed_at = Contradiction.Status.RESOLVED, log.now
            contradiction.resolution = _how_it_ended(contradiction, resolution)
        contradiction.save()
    bulk.insert(
        [
            Contradiction(vault_id=slot.vault_id, existing_id=existing, candidate_id=candidate, opened_at=log.now)
            for existing, candidate in wanted.values()
        ]
    )


def _conflicts(log: Log, slot: Slot) -> Iterator[Pair]:
    waiting = Proposal.objects.filter(claim__slot__in=slot.siblings, status__in=WAITING).exclude(
        claim__text__statement=""
    )
    waiting = waiting.filter(Q(claim__slot__exclusive=True) | Q(claim__slot__exclusive=None, exclusive=True))
    proposals = list(waiting.select_related("claim__text", "claim__slot").order_by("pk"))
    if not proposals:
        return
    believed = believed_in(slot)
    records = {period.record.uuid: period.record_id for period in believed}
    changes = [
        Change.against(believed, each, records.get(each.target) if each.target else None, log.now) for each in proposals
    ]
    for change in changes:
        yield from ((period.record.decision.proposal_id, change.proposal.pk) for period in change.rivals)
    words = {each.pk: fold(each.claim.text.statement) for each in proposals}
    for one, other in combinations(changes, 2):
        differ = words[one.proposal.pk] != words[other.proposal.pk]
        if differ and any(overlap(span, rival) for span in one.spans for rival in other.spans):
            yield one.proposal.pk, other.proposal.pk


def _how_it_ended(contradiction: Contradiction, resolution: str | None) -> str:
    if contradiction.candidate.status == Status.REJECTED:
        return Resolution.SUPERSEDE_CANDIDATE
    if contradiction.existing.status == Status.REJECTED:
        return Resolution.SUPERSEDE_EXISTING
    return resolution or Resolution.SUPERSEDE_EXISTING
