"""What a curator needs to see beside each proposal."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from governance.canon.models import Period
from governance.claims.models import Evidence
from governance.proposals import gates
from governance.proposals.models import Operation, Proposal
from vault.tenancy.actor import Actor

CONTEXT_CHARS = 300


@dataclass(frozen=True)
class Excerpt:
    evidence: Evidence
    before: str = ""
    after: str = ""
    found: bool = False

    @classmethod
    def of(cls, evidence: Evidence) -> "Excerpt":
        for text in (evidence.revision.content, evidence.revision.title) if evidence.revision else ():
            before, found, after = text.partition(evidence.quote)
            if found:
                before = "…" * (len(before) > CONTEXT_CHARS) + before[-CONTEXT_CHARS:]
                return cls(evidence, before, after[:CONTEXT_CHARS] + "…" * (len(after) > CONTEXT_CHARS), True)
        return cls(evidence)


@dataclass(frozen=True)
class Card:
    proposal: Proposal
    excerpts: list[Excerpt]
    canon: list[Period]

    @property
    def gates(self) -> list[tuple[gates.Gate, str]]:
        return [(gate, gates.explain(gate)) for gate in self.proposal.gates]

    @property
    def may_conflict(self) -> bool:
        """Canon may have gained a rival since the gates last ran."""
        failed = any(gate["reason_code"] == gates.CANON_CONFLICT for gate in self.proposal.gates)
        return failed or (self.proposal.operation == Operation.CREATE and any(p.exclusive for p in self.canon))


def cards(actor: Actor, proposals: Sequence[Proposal]) -> list[Card]:
    excerpts, canon = defaultdict(list), defaultdict(list)
    quotes = Evidence.objects.readable_by(actor).filter(claim__in=[proposal.claim_id for proposal in proposals])
    for evidence in quotes.select_related("revision__author").order_by("position").iterator(chunk_size=20):
        excerpts[evidence.claim_id].append(Excerpt.of(evidence))
        if evidence.revision:
            evidence.revision.content = ""  # a page of long notes would otherwise be held whole
    periods = Period.objects.standing().filter(slot__in=[proposal.claim.slot_id for proposal in proposals])
    for period in periods.select_related("record__claim__text"):
        canon[period.slot_id].append(period)
    return [Card(proposal, excerpts[proposal.claim_id], canon[proposal.claim.slot_id]) for proposal in proposals]
