from rest_framework import serializers

from vault import limits
from vault.rest import fields
from vault.rest.inputs import Input
from vault.tenancy.actor import SCOPES
from vault.tenancy.serializers import ActorOutput, projects_field


class AgentInput(Input):
    name = fields.Text(limits.NAME_CHARS)
    scopes = fields.Words(
        child=fields.Choice(SCOPES), required=False, min_length=1, help_text="Default: read, write, propose."
    )
    projects = projects_field()
    canon_only = serializers.BooleanField(required=False, help_text="It reads canon, and no memories.")


class AgentOutput(ActorOutput):
    sponsor = ActorOutput()
    scopes = serializers.ListField(child=serializers.CharField())
    projects = projects_field()
    canon_only = serializers.BooleanField()
    created_at = fields.TimeOutput()
    revoked_at = fields.TimeOutput(allow_null=True)


class NewAgentOutput(AgentOutput):
    token = serializers.CharField(help_text="Shown once.")
