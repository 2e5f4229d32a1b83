"""Why the vault believes a record: its evidence, who proposed and approved it, and what else its slot has held."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers

from governance.canon.models import Period, Record
from governance.canon.serializers import RecordOutput
from governance.claims.models import Evidence
from governance.claims.serializers import QuoteOutput
from governance.proposals.models import Decision, Proposal
from governance.proposals.serializers import DecisionOutput, GateOutput, ProposalOutput
from vault.errors import NotFound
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


def why(actor: Actor, record_id: UUID) -> Why:
    record = Record.objects.readable_by(actor).in_full().filter(uuid=record_id).first()
    if record is None:
        raise NotFound("canon record")
    evidence = Evidence.objects.readable_by(actor).filter(claim=record.claim_id).order_by("position")
    history = Period.objects.filter(slot=record.claim.slot_id).order_by("pk")
    proposal = Proposal.objects.in_full(actor).get(claim=record.claim_id)
    return Why(
        record=record,
        current=Period.objects.standing().filter(record=record).exists(),
        evidence=evidence.select_related("revision__memory", "revision__author"),
        proposal=proposal,
        decision=proposal.trail[-1],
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


class WhyOutput(serializers.Serializer[Any]):
    record = RecordOutput()
    current = serializers.BooleanField(help_text="Whether it is canon now.")
    evidence = EvidenceOutput(many=True)
    proposal = ProposalOutput()
    gates = GateOutput(source="decision.gates", many=True)
    decision = DecisionOutput()
    history = PeriodOutput(many=True, help_text="All that the vault has believed of this subject and attribute.")
