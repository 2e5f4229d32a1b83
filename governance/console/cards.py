"""What a curator needs to see beside each proposal."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from governance.canon.models import Period
from governance.claims.models import Evidence
from governance.contradictions.models import Contradiction
from governance.proposals import gates
from governance.proposals.models import Proposal
from vault.differences import by_word
from vault.tenancy.actor import Actor

CONTEXT_CHARS = 300
CANON_SHOWN = 10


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
    rivals: list[Proposal]  # those that it is in an open contradiction with

    @property
    def gates(self) -> list[tuple[gates.Gate, str]]:
        return [(gate, gates.explain(gate)) for gate in self.proposal.gates]

    @property
    def needs_resolution(self) -> bool:
        """Canon may have gained a rival since the gates last ran."""
        failed = any(gate["reason_code"] == gates.CANON_CONFLICT for gate in self.proposal.gates)
        return failed or any(not rival.is_waiting for rival in self.rivals)

    @property
    def diff(self) -> list[tuple[str, str]]:
        """From the statement that it would replace to its own: (`same`, `gone` or `new`, text)."""
        replaced = [p for p in self.canon if p.record.uuid == self.proposal.target] or [
            p for p in self.canon if p.exclusive
        ]
        if not replaced or not self.proposal.is_waiting:
            return []
        return by_word(replaced[0].record.claim.text.statement, self.proposal.claim.text.statement)


def cards(actor: Actor, proposals: Sequence[Proposal]) -> list[Card]:
    excerpts, canon, rivals = defaultdict(list), defaultdict(list), defaultdict(list)
    quotes = Evidence.objects.readable_by(actor).filter(claim__in=[proposal.claim_id for proposal in proposals])
    for evidence in quotes.select_related("revision__author").order_by("position").iterator(chunk_size=20):
        excerpts[evidence.claim_id].append(Excerpt.of(evidence))
        if evidence.revision:
            evidence.revision.content = ""  # a page of long notes would otherwise be held whole
    periods = Period.objects.standing().filter(
        slot__entity__in=[proposal.claim.slot.entity_id for proposal in proposals],
        slot__name__attribute__in=[proposal.claim.slot.name.attribute for proposal in proposals],
    )
    for period in periods.select_related("record__claim__text", "slot__name").order_by("-pk"):
        canon[period.slot.question].append(period)
    for side, other in (("existing", "candidate"), ("candidate", "existing")):
        disputes = Contradiction.objects.open().filter(**{f"{side}__in": proposals})
        for contradiction in disputes.select_related(f"{other}__claim__text"):
            rivals[getattr(contradiction, f"{side}_id")].append(getattr(contradiction, other))
    return [Card(p, excerpts[p.claim_id], canon[p.claim.slot.question][:CANON_SHOWN], rivals[p.pk]) for p in proposals]
