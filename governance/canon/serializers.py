from typing import Any

from rest_framework import serializers

from governance.claims.serializers import ClaimOutput
from vault import limits
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.paging import PageInput


class ClocksInput(Input):
    as_of = fields.Time(help_text="What the vault believed at this time. Default: now.")
    valid_at = fields.Time(help_text="What was true at this time. Default: as_of.")


class CanonListInput(ClocksInput, PageInput):
    subject = fields.Label(required=False)
    attribute = fields.Label(required=False)
    project = fields.Label(
        required=False, help_text="This project's canon, and global canon that it does not override."
    )


class ExclusivityInput(Input):
    exclusive = serializers.BooleanField()
    reason = fields.Optional(limits.STATEMENT_CHARS)


class RecordOutput(ClaimOutput):
    exclusive = serializers.BooleanField(source="period.exclusive")
    valid_from = fields.TimeOutput(source="period.valid.lower", allow_null=True)
    valid_to = fields.TimeOutput(source="period.valid.upper", allow_null=True)
    ratified_at = fields.TimeOutput(source="decision.at")
    disputed = serializers.BooleanField(help_text="A contradiction with a waiting claim is open.")
    automatic = serializers.BooleanField(help_text="The vault's policy ratified it, not a person.")
    needs_review = serializers.BooleanField(help_text="It rests on an agent that was rolled back.")


class StaleOutput(serializers.Serializer[Any]):
    reason = serializers.ChoiceField(["revised", "superseded", "rejected"])
    proposal = serializers.UUIDField(help_text="The claim that quoted the memory.")
    record = serializers.UUIDField(allow_null=True, help_text="Its canon record, unless it was rejected.")
    successor = serializers.UUIDField(allow_null=True)
