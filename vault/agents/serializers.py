from typing import Any

from rest_framework import serializers

from vault import limits
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import ids
from vault.tenancy.actor import SCOPES
from vault.tenancy.serializers import ActorOutput, ProgressOutput, projects_field


class AccessInput(Input):
    scopes = fields.Words(
        child=fields.Choice(SCOPES), required=False, min_length=1, help_text="At first: read, write, propose."
    )
    projects = projects_field()
    canon_only = serializers.BooleanField(required=False, help_text="It reads canon, and no memories.")


class AgentInput(AccessInput):
    name = fields.Text(limits.NAME_CHARS)


class RollbackInput(Input):
    since = fields.Time(help_text="Default: all that it ever did.")
    dry_run = serializers.BooleanField(required=False, help_text="Say what would happen, and change nothing.")


class RollbackOutput(serializers.Serializer[Any]):
    trashed = ids("Memories that it created, or took out of the trash.")
    reverted = ids("Memories whose edits were reversed.")
    restored = ids("Memories that it had trashed.")
    kept = ids("Memories that stay because of later work by others.")
    disconnected = ids("Connections that it made.")
    reconnected = ids("Connections that it removed.")
    withdrawn = ids("Its waiting proposals.")
    flagged = ids("Canon records that rest on it, and now need review.")
    entries_deleted = ids("Journal entries that it wrote. They go for good.")
    entries_reverted = ids("Journal entries that it had edited or deleted.")
    lessons = ids("That it kept from pruned memories. They go for good.")
    letters = ids("Letters that are withdrawn: from the outbox, or unread from your or your agents' inboxes.")
    posts = ids("Its posts on the board. They go for good.")


class AgentOutput(ActorOutput, ProgressOutput):
    sponsor = ActorOutput()
    scopes = serializers.ListField(child=serializers.CharField())
    projects = projects_field()
    canon_only = serializers.BooleanField()
    client = serializers.CharField(
        allow_null=True, help_text="If an OAuth approval made it: the client's metadata document or redirect host."
    )
    created_at = fields.TimeOutput()
    used_at = fields.TimeOutput(allow_null=True, help_text="The last use of its present token, to within 5 minutes.")
    revoked_at = fields.TimeOutput(allow_null=True)


class NewAgentOutput(AgentOutput):
    token = serializers.CharField(help_text="Shown once.")
