from collections.abc import Callable, Iterator

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Exists, F, OuterRef, Subquery, Value
from django.db.models.functions import Coalesce

from governance.canon.ledger import decision_digest
from governance.canon.models import Period, Record
from governance.proposals.decide import DECIDED
from governance.proposals.models import Decision, Proposal, Status
from governance.proposals.propose import PROPOSED
from vault.log.verify import CHUNK, Entry, mismatches
from vault.parts import Part
from vault.search.models import Passage
from vault.tenancy.models import Vault


class Governance(Part):
    def verify(self, vault: Vault) -> Iterator[str]:
        proposals = Proposal.objects.select_related("claim__text", "claim__slot__name").prefetch_related(
            "claim__evidence"
        )
        entries = (
            Entry(p.seq, p.created_at, p.claim.author_id, p.uuid, _digest(Proposal.digest, p))
            for p in proposals.order_by("seq").iterator(CHUNK)
        )
        yield from mismatches("proposal", [PROPOSED], entries)

        decisions = Decision.objects.select_related("text", "proposal").prefetch_related(
            "opened__record", "closed__record"
        )
        entries = (
            Entry(d.seq, d.at, d.actor_id, d.proposal.uuid, _digest(decision_digest, d))
            for d in decisions.order_by("seq").iterator(CHUNK)
        )
        yield from mismatches("decision on proposal", DECIDED, entries)

        latest = Decision.objects.filter(proposal=OuterRef("pk")).order_by("-seq").values("outcome")[:1]
        decided = Coalesce(
            Subquery(latest), Value(Status.PROPOSED.value), output_field=Proposal._meta.get_field("status")
        )
        for proposal in Proposal.objects.exclude(status=decided)[:1]:
            yield f"The status of proposal {proposal.uuid} is not that of its latest decision."
        for record in Record.objects.exclude(claim=F("decision__proposal__claim"))[:1]:
            yield f"The canon record {record.uuid} is not the claim that was ratified."
        for record in Record.objects.filter(
            ~Exists(Passage.objects.filter(memory=None, seq=OuterRef("decision__seq")))
        )[:1]:
            yield f"The canon record {record.uuid} is not in the search index."
        for record_id, believed, ended in Period.objects.values_list(
            "record__uuid", "believed", "closed_by__at"
        ).iterator():
            if believed.upper != ended:
                yield f"Belief in the canon record {record_id} ends at a time that no decision gives."


def _digest[Row](digest: Callable[[Row], str], row: Row) -> str:
    try:
        return digest(row)
    except ObjectDoesNotExist:
        return "its text is missing"
