from collections.abc import Iterator
from datetime import datetime

from django.db.models import Exists, OuterRef, Q

from governance import integrity
from governance.canon.ledger import document_of
from governance.canon.models import Flag, Period, Record
from governance.claims.models import Claim, ClaimText, Evidence, Slot, SlotName
from governance.contradictions.models import Contradiction
from governance.contradictions.reconcile import reconcile
from governance.diagnostics.models import Diagnostic
from governance.erasure import claims
from governance.erasure import extent as extents
from governance.intake.models import Episode, Intake, Relation
from governance.policy.models import Policy
from governance.proposals import verdicts
from governance.proposals.models import WAITING, Decision, DecisionText, Proposal, Status
from governance.world.models import Alias, Entity, Mention, OntologyType
from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.parts import Part, Receipt
from vault.replay import in_steps
from vault.search import index
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Vault


class Governance(Part):
    erased = (
        *(Entity, Alias, Mention, OntologyType, SlotName, ClaimText, Evidence, DecisionText),
        *(Contradiction, Intake, Relation, Episode),
    )
    wordless = (Slot, Claim, Policy, Proposal, Decision, Record, Period, Flag, Diagnostic)
    archived = (*erased, *wordless)

    def other_names(self, subject: str) -> set[str]:
        return extents.other_names(subject)

    def adjust(self, actor: Actor, extent: Extent) -> None:
        if extent.purge:
            extents.keep_what_canon_quotes(extent)
        elif extent.names:
            extents.add_what_is_about_the_subject(extent)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        return claims.erase(log, extent)

    def verify(self, vault: Vault) -> Iterator[str]:
        yield from integrity.against_the_log()
        yield from (f"Layer distinction: {problem}" for problem in integrity.layer_distinction())
        yield from (f"Temporal integrity: {problem}" for problem in integrity.temporal_integrity())

    def replay(self, actor: Actor) -> None:
        def index_again(log: Log, records: list[Record]) -> None:
            documents = [(record.decision.seq, document_of(record)) for record in records]
            index.rebuild(log, documents, memory=None, seq__in=[seq for seq, _ in documents])

        def reconcile_all(log: Log, slots: list[Slot]) -> None:
            for slot in slots:
                reconcile(log, slot)

        in_steps(
            actor,
            Record.objects.filter(claim__text__erased=False).select_related("claim__text", "decision"),
            index_again,
        )
        waiting = Proposal.objects.filter(status__in=WAITING).values("claim__slot")
        in_steps(actor, Slot.objects.filter(pk__in=waiting).select_related("name"), reconcile_all)

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        its = Proposal.objects.readable_by(log.actor).filter(claim__author=agent, created_at__gte=since)
        withdrawn = list(its.filter(status__in=WAITING).select_related("claim__slot__name").order_by("pk"))
        for proposal in withdrawn:
            verdicts.record(log, proposal, Status.REJECTED, reason="Withdrawn, because its agent was rolled back.")
        its_words = Evidence.objects.filter(
            revision__author=agent, revision__created_at__gte=since, claim=OuterRef("claim")
        )
        resting = Record.objects.readable_by(log.actor).filter(
            Q(claim__in=its.values("claim")) | Exists(its_words),
            Exists(Period.objects.believed().filter(record=OuterRef("pk"))),
            ~Exists(Flag.objects.raised().filter(record=OuterRef("pk"))),
        )
        flagged = list(resting.order_by("pk"))
        Flag.objects.bulk_create(Flag(vault_id=each.vault_id, record=each, raised_at=log.now) for each in flagged)
        for record in flagged:
            log.append("canon.flagged", record.uuid)
        return {"withdrawn": [each.uuid for each in withdrawn], "flagged": [each.uuid for each in flagged]}
