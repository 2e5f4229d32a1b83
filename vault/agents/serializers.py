from typing import Any

from rest_framework import serializers

from vault import limits
from vault.rest import fields
from vault.rest.inputs import Input
from vault.tenancy.actor import SCOPES
from vault.tenancy.serializers import ActorOutput, ProgressOutput, projects_field


class AgentInput(Input):
    name = fields.Text(limits.NAME_CHARS)
    scopes = fields.Words(
        child=fields.Choice(SCOPES), required=False, min_length=1, help_text="Default: read, write, propose."
    )
    projects = projects_field()
    canon_only = serializers.BooleanField(required=False, help_text="It reads canon, and no memories.")


class RollbackInput(Input):
    since = fields.Time(help_text="Default: all that it ever did.")
    dry_run = serializers.BooleanField(required=False, help_text="Say what would happen, and change nothing.")


def _ids(meaning: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.UUIDField(), help_text=meaning)


class RollbackOutput(serializers.Serializer[Any]):
    trashed = _ids("Memories that it created, or took out of the trash.")
    reverted = _ids("Memories whose edits were reversed.")
    restored = _ids("Memories that it had trashed.")
    kept = _ids("Memories that stay because of later work by others.")
    disconnected = _ids("Connections that it made.")
    reconnected = _ids("Connections that it removed.")
    withdrawn = _ids("Its waiting proposals.")
    flagged = _ids("Canon records that rest on it, and now need review.")


class AgentOutput(ActorOutput, ProgressOutput):
    sponsor = ActorOutput()
    scopes = serializers.ListField(child=serializers.CharField())
    projects = projects_field()
    canon_only = serializers.BooleanField()
    created_at = fields.TimeOutput()
    revoked_at = fields.TimeOutput(allow_null=True)


class NewAgentOutput(AgentOutput):
    token = serializers.CharField(help_text="Shown once.")
