from typing import Any

from rest_framework import serializers

from vault import limits
from vault.rest import fields
from vault.rest.inputs import Input
from vault.tenancy.models import Role


class TokenInput(Input):
    name = fields.Text(limits.NAME_CHARS)


class TokenOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField()
    created_at = fields.TimeOutput()
    used_at = fields.TimeOutput(allow_null=True, help_text="Its last use, to within 5 minutes.")


class NewTokenOutput(TokenOutput):
    token = serializers.CharField(help_text="Shown once.")


class InvitationInput(Input):
    role = fields.Choice(Role.values, default=Role.WRITER.value)


class InvitationOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    role = serializers.ChoiceField(Role.values)
    expires_at = fields.TimeOutput()


class NewInvitationOutput(InvitationOutput):
    url = serializers.URLField(help_text="Shown once. Whoever opens it first joins.")
