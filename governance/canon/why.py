"""Why the vault believes a record: its evidence, who proposed and approved it, and what else its slot has held."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from rest_framework import serializers

from governance.canon.models import Period, Record
from governance.canon.queries import get_record
from governance.canon.serializers import RecordOutput
from governance.claims.models import Evidence
from governance.claims.serializers import QuoteOutput
from governance.contradictions.models import Contradiction
from governance.proposals.models import Decision, Proposal
from governance.proposals.models import Status as ProposalStatus
from governance.proposals.queries import in_full
from governance.proposals.serializers import DecisionOutput, GateOutput, ProposalOutput
from vault.memories.models import Status
from vault.rest import fields
from vault.tenancy.actor import Actor
from vault.tenancy.serializers import ActorOutput


@dataclass(frozen=True)
class Why:
    record: Record
    current: bool
    evidence: QuerySet[Evidence]
    proposal: Proposal
    decision: Decision
    history: QuerySet[Period]
    replaces: list[UUID]
    replaced_by: list[UUID]
    contradictions: list[Contradiction]


def why(actor: Actor, record_id: UUID) -> Why:
    record = get_record(actor, record_id)
    evidence = Evidence.objects.readable_by(actor).filter(claim=record.claim_id).order_by("position")
    history = Period.objects.filter(slot__in=record.claim.slot.siblings).order_by("pk")
    proposal = in_full(Proposal.objects.all(), actor).get(claim=record.claim_id)
    ratification = next(
        decision for decision in reversed(proposal.trail) if decision.outcome == ProposalStatus.RATIFIED
    )
    others = Record.objects.exclude(pk=record.pk).order_by("pk").distinct().values_list("uuid", flat=True)
    endings = Decision.objects.filter(closed__record=record, proposal__status=ProposalStatus.RATIFIED)
    sides = Q(existing=proposal) | Q(candidate=proposal)
    return Why(
        record=record,
        current=Period.objects.standing().filter(record=record).exists(),
        evidence=evidence.select_related("revision__memory", "revision__author"),
        proposal=proposal,
        decision=ratification,
        replaces=list(others.filter(periods__closed_by=ratification)) if proposal.canon_record else [],
        replaced_by=list(others.filter(claim__proposal__decisions__in=endings)),
        contradictions=list(Contradiction.objects.readable_by(actor).filter(sides).order_by("pk")),
        history=history.select_related("record__claim__text", "opened_by__actor", "opened_by__proposal"),
    )


class EvidenceOutput(QuoteOutput):
    title = serializers.CharField(source="revision.title")
    author = ActorOutput(source="revision.author")
    written_at = fields.TimeOutput(source="revision.created_at")
    status = serializers.ChoiceField(
        Status.values, source="revision.memory.present_status", help_text="The memory's, now."
    )


class PeriodOutput(serializers.Serializer[Any]):
    record = serializers.UUIDField(source="record.uuid")
    statement = serializers.CharField(source="record.claim.text.statement")
    valid_from = fields.TimeOutput(source="valid.lower", allow_null=True)
    valid_to = fields.TimeOutput(source="valid.upper", allow_null=True)
    believed_from = fields.TimeOutput(source="believed.lower")
    believed_to = fields.TimeOutput(source="believed.upper", allow_null=True)
    operation = serializers.CharField(source="opened_by.proposal.operation")
    decided_by = ActorOutput(source="opened_by.actor")


class DisputeOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    status = serializers.ChoiceField(Contradiction.Status.values)
    resolution = serializers.CharField()


class WhyOutput(serializers.Serializer[Any]):
    record = RecordOutput()
    current = serializers.BooleanField(help_text="Whether it is canon now.")
    evidence = EvidenceOutput(many=True)
    proposal = ProposalOutput()
    gates = GateOutput(source="decision.gates", many=True)
    decision = DecisionOutput()
    decisions = DecisionOutput(source="proposal.trail", many=True, help_text="Every one on its proposal.")
    replaces = serializers.ListField(child=serializers.UUIDField(), help_text="The records that it ended or cut short.")
    replaced_by = serializers.ListField(child=serializers.UUIDField())
    contradictions = DisputeOutput(many=True)
    history = PeriodOutput(many=True, help_text="All that the vault has believed of this subject and attribute.")
