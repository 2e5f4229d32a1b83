from typing import Any

from rest_framework import serializers

from governance.canon.serializers import RecordOutput
from governance.claims.models import Kind
from governance.claims.serializers import ClaimOutput, QuoteOutput
from governance.proposals import gates
from governance.proposals.models import OUTCOMES, RATIFYING_RESOLUTIONS, Operation, Resolution, Status
from vault import limits
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.paging import PageInput
from vault.tenancy.serializers import ActorOutput


class QuoteInput(Input):
    memory = fields.Id(help_text="The memory's id.")
    quote = fields.Text(limits.QUOTE_CHARS, help_text="Text copied exactly from it.")
    revision = serializers.IntegerField(
        required=False, min_value=1, max_value=2**31 - 1, help_text="Default: the newest."
    )


class ClaimInput(Input):
    kind = fields.Choice(Kind.values, required=False)
    subject = fields.Label(required=False, help_text="What the claim is about, such as 'billing service'.")
    attribute = fields.Label(required=False, help_text="Which aspect of it, such as 'database'.")
    statement = fields.Optional(limits.STATEMENT_CHARS, help_text="The claim, as a sentence that stands alone.")
    exclusive = serializers.BooleanField(required=False, help_text="False if the attribute can have many values.")
    project = fields.Label(required=False, allow_null=True)
    valid_from = fields.Time(help_text="Default: from its ratification.")
    valid_to = fields.Time()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("valid_from") and attrs.get("valid_to") and attrs["valid_to"] <= attrs["valid_from"]:
            raise serializers.ValidationError({"valid_to": ["It must be later than valid_from."]})
        return attrs


class OperationInput(ClaimInput):
    operation = fields.Choice(
        [Operation.CREATE, Operation.REVISE, Operation.SUPERSEDE],
        required=False,
        help_text="Default: create. revise: the target was wrong. supersede: it has stopped being true.",
    )
    target = fields.Id(required=False, allow_null=True, help_text="The canon record to revise or supersede.")


class ProposalInput(OperationInput):
    evidence = serializers.ListField(child=QuoteInput(), required=False, max_length=limits.QUOTES)


class ProposalListInput(PageInput):
    status = fields.Words(child=fields.Choice(Status.values), required=False)
    author = fields.Id(required=False, help_text="An agent's or member's id.")
    kind = fields.Choice(Kind.values, required=False)
    project = fields.Label(required=False, help_text="This project, and what has no project.")


class DecisionInput(Input):
    reason = fields.Optional(limits.STATEMENT_CHARS)


class RatificationInput(DecisionInput):
    resolution = fields.Choice(
        RATIFYING_RESOLUTIONS, required=False, help_text="Needed when canon holds a rival value."
    )


class RejectionInput(DecisionInput):
    untrue = serializers.BooleanField(required=False, help_text="Marks the memories that it quotes as stale.")


class AmendmentInput(RatificationInput, ClaimInput):
    pass


class StatementInput(RatificationInput, OperationInput):
    pass


class GateOutput(serializers.Serializer[Any]):
    gate = serializers.CharField()
    passed = serializers.BooleanField()
    reason_code = serializers.CharField()
    reason = serializers.SerializerMethodField()

    def get_reason(self, gate: gates.Gate) -> str:
        return gates.explain(gate)


class DecisionOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    outcome = serializers.ChoiceField(OUTCOMES, help_text="`proposed` undid the decision before it.")
    untrue = serializers.BooleanField()
    policy = serializers.IntegerField(help_text="The version of the policy that applied.")
    actor = ActorOutput()
    at = fields.TimeOutput()
    reason = serializers.CharField(source="text.reason")
    resolution = serializers.ChoiceField(Resolution.values, allow_null=True)


class ProposalOutput(ClaimOutput):
    status = serializers.ChoiceField(Status.values)
    operation = serializers.ChoiceField(Operation.values)
    target = serializers.UUIDField(allow_null=True)
    exclusive = serializers.BooleanField()
    evidence = QuoteOutput(source="claim.quotes", many=True)
    gates = GateOutput(many=True)
    author = ActorOutput(source="claim.author")
    created_at = fields.TimeOutput()
    decision = DecisionOutput(allow_null=True, help_text="The latest.")
    record = RecordOutput(source="canon_record", allow_null=True)
    amends = serializers.UUIDField(allow_null=True)
    quarantined = serializers.UUIDField(allow_null=True, help_text="The memory that has the words that were masked.")


class SlotOutput(serializers.Serializer[Any]):
    subject = serializers.CharField()
    attribute = serializers.CharField()
    project = serializers.CharField()


class NewProposalOutput(ProposalOutput):
    similar_slots = SlotOutput(many=True, help_text="Reuse one of these if it asks the same question.")
