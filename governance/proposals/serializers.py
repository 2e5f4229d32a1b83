from typing import Any

from rest_framework import serializers

from governance.canon.serializers import RecordOutput
from governance.claims.models import Kind
from governance.claims.serializers import ClaimOutput, QuoteOutput
from governance.proposals import gates
from governance.proposals.models import Operation, Resolution, Status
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


class ProposalInput(Input):
    kind = fields.Choice(Kind.values, required=False)
    subject = fields.Label(required=False, help_text="What the claim is about, such as 'billing service'.")
    attribute = fields.Label(required=False, help_text="Which aspect of it, such as 'database'.")
    statement = fields.Optional(limits.STATEMENT_CHARS, help_text="The claim, as a sentence that stands alone.")
    evidence = serializers.ListField(child=QuoteInput(), required=False, max_length=limits.QUOTES)
    operation = fields.Choice(
        Operation.values,
        required=False,
        help_text="Default: create. revise: the target was wrong. supersede: it has stopped being true.",
    )
    target = fields.Id(required=False, allow_null=True, help_text="The canon record to revise or supersede.")
    exclusive = serializers.BooleanField(required=False, help_text="False if the attribute can have many values.")
    project = fields.Label(required=False, allow_null=True)
    valid_from = fields.Time(help_text="Default: from its ratification.")
    valid_to = fields.Time()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("valid_from") and attrs.get("valid_to") and attrs["valid_to"] <= attrs["valid_from"]:
            raise serializers.ValidationError({"valid_to": ["It must be later than valid_from."]})
        return attrs


class ProposalListInput(PageInput):
    status = fields.Words(child=fields.Choice(Status.values), required=False)


class DecisionInput(Input):
    reason = fields.Optional(limits.STATEMENT_CHARS)


class RatificationInput(DecisionInput):
    resolution = fields.Choice(Resolution.values, required=False, help_text="Needed when canon holds a rival value.")


class GateOutput(serializers.Serializer[Any]):
    gate = serializers.CharField()
    passed = serializers.BooleanField()
    reason_code = serializers.CharField()
    reason = serializers.SerializerMethodField()

    def get_reason(self, gate: gates.Gate) -> str:
        return gates.explain(gate)


class DecisionOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    outcome = serializers.ChoiceField(Status.values)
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
    record = RecordOutput(source="claim.record", allow_null=True)
