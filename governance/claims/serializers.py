from typing import Any

from rest_framework import serializers

from governance.claims.models import Kind
from vault.rest import fields


class QuoteOutput(serializers.Serializer[Any]):
    memory = serializers.UUIDField()
    revision = serializers.IntegerField(source="number", allow_null=True)
    quote = serializers.CharField()


class ClaimOutput(serializers.Serializer[Any]):
    """Of a proposal or a canon record."""

    id = serializers.UUIDField(source="uuid")
    kind = serializers.ChoiceField(Kind.values, source="claim.kind")
    subject = serializers.CharField(source="claim.text.subject")
    attribute = serializers.CharField(source="claim.text.attribute")
    statement = serializers.CharField(source="claim.text.statement")
    project = serializers.CharField(source="claim.text.project", allow_null=True)
    erased = serializers.BooleanField(source="claim.text.erased", help_text="Its words have gone for good.")
    valid_from = fields.TimeOutput(source="claim.valid_from", allow_null=True)
    valid_to = fields.TimeOutput(source="claim.valid_to", allow_null=True)
