"""Governance's checks for `verify`."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Coalesce

from governance.canon import ledger
from governance.canon.models import Period, Record
from governance.claims.models import PERSONAL_KINDS
from governance.intake.actions import RECEIVED
from governance.intake.models import Intake
from governance.policy.actions import CHANGED
from governance.policy.models import Policy
from governance.proposals.models import ERASED, Decision, Proposal, Status
from governance.proposals.propose import PROPOSED
from governance.proposals.verdicts import ACTIONS
from vault.log.verify import CHUNK, Entry, mismatches
from vault.search.models import Passage
from vault.tenancy.models import Identity


def against_the_log() -> Iterator[str]:
    def in_order(rows: QuerySet[Any]) -> Iterator[Any]:
        return rows.order_by("seq").iterator(CHUNK)

    def with_claims(rows: QuerySet[Any]) -> Iterator[Any]:
        return in_order(rows.select_related("claim__text", "claim__slot__name").prefetch_related("claim__evidence"))

    proposals = with_claims(Proposal.objects.all())
    entries = (Entry(p.seq, p.created_at, p.claim.author_id, p.uuid, _digest(Proposal.digest, p)) for p in proposals)
    yield from mismatches("proposal", [PROPOSED], entries)
    decisions = in_order(
        Decision.objects.select_related("text", "proposal").prefetch_related("opened__record", "closed__record")
    )
    entries = (Entry(d.seq, d.at, d.actor_id, d.proposal.uuid, _digest(ledger.decision_digest, d)) for d in decisions)
    yield from mismatches("decision on proposal", ACTIONS.values(), entries)
    entries = (
        Entry(i.seq, i.created_at, i.author_id, i.uuid, _digest(Intake.digest, i))
        for i in with_claims(Intake.objects.all())
    )
    yield from mismatches("intake", [RECEIVED], entries)
    policies = in_order(Policy.objects.select_related("author"))
    yield from mismatches(
        "policy set by",
        [CHANGED],
        (Entry(p.seq, p.created_at, p.author_id, p.author.uuid, p.digest()) for p in policies),
    )

    latest = (
        Decision.objects.filter(proposal=OuterRef("pk")).exclude(outcome=ERASED).order_by("-seq").values("outcome")[:1]
    )
    decided = Coalesce(Subquery(latest), Value(Status.PROPOSED.value), output_field=TextField())
    for proposal in Proposal.objects.exclude(status=decided)[:1]:
        yield f"The status of proposal {proposal.uuid} is not that of its latest decision."
    indexed = Exists(Passage.objects.filter(memory=None, seq=OuterRef("decision__seq")))
    for record in Record.objects.filter(~indexed, claim__text__erased=False)[:1]:
        yield f"The canon record {record.uuid} is not in the search index."
    for period in Period.objects.believed().filter(record__claim__text__erased=True)[:1]:
        yield f"The erased record {period.record.uuid} is still believed."


def _digest[Row](digest: Callable[[Row], str], row: Row) -> str:
    try:
        return digest(row)
    except ObjectDoesNotExist:
        return "its text is missing"


def layer_distinction() -> Iterator[str]:
    """Nothing is canon but by a ratification, from someone who may give one."""
    ratified = Q(claim=F("decision__proposal__claim"), decision__outcome=Status.RATIFIED)
    for record in Record.objects.exclude(ratified)[:1]:
        yield f"the canon record {record.uuid} is not a claim that was ratified."
    for period in Period.objects.believed().exclude(record__decision__proposal__status=Status.RATIFIED)[:1]:
        yield f"the record {period.record.uuid} is believed though its proposal is not ratified."
    by_policy = Q(actor__kind=Identity.Kind.SYSTEM, outcome=Status.RATIFIED)
    out_of_bounds = by_policy & (Q(policy=0) | Q(proposal__claim__kind__in=PERSONAL_KINDS))
    by_agent = Q(actor__kind=Identity.Kind.AGENT)
    for decision in Decision.objects.filter(by_agent | out_of_bounds)[:1]:
        yield f"the decision {decision.uuid} was not a person's, nor within a policy."


def temporal_integrity() -> Iterator[str]:
    """Belief begins and ends with decisions, and no exclusive question has two answers at once."""
    for record, believed, ended in Period.objects.values_list("record__uuid", "believed", "closed_by__at").iterator():
        if believed.upper != ended:
            yield f"belief in the record {record} ends at a time that no decision gives."
    for period in Period.objects.exclude(slot=F("record__claim__slot"))[:1]:
        yield f"a period of the record {period.record.uuid} is in another slot."
    question = ("slot__entity", "slot__name__attribute", "slot__name__project")
    periods = Period.objects.believed().select_related("slot__name", "record").order_by(*question).iterator(CHUNK)
    for _, group in groupby(periods, lambda period: period.slot.question):
        if ledger.clashes(answers := list(group)):
            yield f"the slot of the record {answers[0].record.uuid} has two values at one time."
