from typing import Any

from rest_framework import serializers

from vault import limits
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.paging import PageInput
from vault.tenancy.models import Identity, Progress, Role


def projects_field() -> serializers.ListField:
    return serializers.ListField(
        child=fields.Label(),
        required=False,
        allow_null=True,
        max_length=100,
        help_text="Limits access to these projects and what has no project. Null: no limit.",
    )


class ActorOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    kind = serializers.ChoiceField(Identity.Kind.values)
    name = serializers.CharField()
    restored = serializers.BooleanField(help_text="It came out of an archive, and is nobody on this server.")


class ProgressInput(Input):
    status = fields.Choice(Progress.Status.values, required=False)
    objective = fields.Optional(limits.STATEMENT_CHARS)
    summary = fields.Optional(limits.STATEMENT_CHARS)


class ProgressOutput(serializers.Serializer[Any]):
    status = serializers.ChoiceField(Progress.Status.values)
    objective = serializers.CharField(allow_null=True)
    summary = serializers.CharField(allow_null=True)


class ExternalId(fields.Optional):
    """Taken as it is: `ada` and `ada ` may be two users."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(limits.KEY_CHARS, trim_whitespace=False, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        return text if text.strip() else ""


class VaultChanges(Input):
    name = fields.Text(limits.NAME_CHARS)


class VaultInput(VaultChanges):
    external_id = ExternalId(help_text="Your own id, unique among the vaults that you created.")


class VaultListInput(PageInput):
    external_id = ExternalId()


class VaultOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField()
    external_id = serializers.CharField(allow_null=True)
    revision = serializers.IntegerField()
    created_at = fields.TimeOutput()


class VaultStateOutput(VaultOutput):
    memory_count = serializers.IntegerField()
    pending = serializers.IntegerField(help_text="Events that background work has yet to deal with.")
    set_aside = serializers.IntegerField(help_text="Events that background work gave up on.")


class MemberChanges(Input):
    role = fields.Choice(Role.values, required=False)
    projects = projects_field()


class MemberOutput(ActorOutput):
    role = serializers.ChoiceField(Role.values)
    projects = projects_field()
