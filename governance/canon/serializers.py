from typing import Any

from rest_framework import serializers

from governance.claims.serializers import ClaimOutput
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


class RecordOutput(ClaimOutput):
    exclusive = serializers.BooleanField(source="claim.slot.exclusive")
    valid_from = fields.TimeOutput(source="valid.lower", allow_null=True)
    valid_to = fields.TimeOutput(source="valid.upper", allow_null=True)
    ratified_at = fields.TimeOutput(source="decision.at")


class StaleOutput(serializers.Serializer[Any]):
    reason = serializers.ChoiceField(["revised", "superseded"])
    record = serializers.UUIDField(help_text="The canon record that quoted the memory.")
    successor = serializers.UUIDField(allow_null=True)
