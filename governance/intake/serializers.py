from typing import Any

from rest_framework import serializers

from governance.claims.models import Kind
from governance.intake.models import Disposition
from governance.intake.profiles import PROFILES
from governance.proposals.serializers import ClaimInput
from vault import limits
from vault.attachments.serializers import EncodedAttachmentInput
from vault.rest import fields

ALONE = {Disposition.EVIDENCE_ONLY, Disposition.RUNTIME_ONLY, Disposition.DIAGNOSTIC_ONLY}


class IntakeInput(ClaimInput):
    kind = fields.Choice(list(PROFILES))
    statement = fields.Text(limits.STATEMENT_CHARS, help_text="The claim, as a sentence that stands alone.")  # type: ignore[assignment]
    claim_kind = fields.Choice(Kind.values, default=Kind.PREFERENCE.value)
    subject = fields.Label(required=False, help_text="Default: the speaker, or 'user'.")
    attribute = fields.Label(required=False, help_text="Without it, the claim goes in a slot that holds many values.")
    message = fields.Content(required=False, help_text="The source, kept verbatim. Default: the statement.")
    quote = fields.Optional(limits.QUOTE_CHARS, help_text="The part of the message that shows it. Default: its start.")
    speaker = fields.Label(required=False, allow_null=True)
    thread = fields.Optional(limits.KEY_CHARS)
    occurred_at = fields.Time()
    source_ref = fields.Optional(limits.SOURCE_REF_CHARS)
    external_id = fields.Optional(limits.KEY_CHARS)
    metadata = fields.Metadata(required=False)
    attachments = serializers.ListField(child=EncodedAttachmentInput(), required=False, max_length=limits.ATTACHMENTS)
    subject_type = fields.Label(required=False, help_text="Its entity type.")
    object = fields.Label(required=False, help_text="The relation's other end. Default: the attribute.")
    relation_type = fields.Label(required=False, help_text="Default: has_ and the claim's kind.")
    episode = fields.Optional(limits.STATEMENT_CHARS, help_text="The episode's summary.")
    dispositions = fields.Words(
        child=fields.Choice(Disposition.values), required=False, help_text="What to do with it."
    )

    def validate_dispositions(self, dispositions: list[str]) -> list[str]:
        if len(dispositions) > 1 and (alone := ALONE.intersection(dispositions)):
            raise serializers.ValidationError(f"{min(alone)} cannot be combined with another.")
        return dispositions


class DispositionOutput(serializers.Serializer[Any]):
    outcome = serializers.ChoiceField(Disposition.values)
    reason_code = serializers.CharField()


class IntakeOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    kind = serializers.ChoiceField(list(PROFILES))
    dispositions = DispositionOutput(many=True)
    observation = serializers.UUIDField(help_text="The memory that holds the source.")
    attachments = serializers.ListField(child=serializers.UUIDField())
    entities = serializers.ListField(child=serializers.UUIDField())
    episode = serializers.UUIDField(allow_null=True)
    relation = serializers.UUIDField(allow_null=True)
    claim = serializers.UUIDField(allow_null=True)
    proposal = serializers.UUIDField(allow_null=True)
    diagnostic = serializers.UUIDField(allow_null=True)
