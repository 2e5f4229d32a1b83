from typing import Any

from rest_framework import serializers

from governance.claims.models import Kind
from governance.world.queries import STANDINGS, standing_of
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.paging import PageInput
from vault.tenancy.serializers import ActorOutput


def names_field(most: int) -> serializers.ListField:
    return serializers.ListField(child=fields.Label(), required=False, max_length=most)


class EntityListInput(PageInput):
    name = fields.Label(required=False, help_text="Any of its aliases.")
    query = fields.Label(required=False, help_text="Part of an alias.")
    type = fields.Label(required=False)


class EntityChanges(Input):
    name = fields.Label(required=False)
    type = fields.Label(required=False)
    aliases = names_field(100)


class MergeInput(Input):
    into = fields.Id()


class OntologyInput(Input):
    entity_types = names_field(1000)
    relation_types = names_field(1000)


class ClaimListInput(PageInput):
    subject = fields.Label(required=False)


class RelationListInput(PageInput):
    entity = fields.Id(required=False, help_text="At either end.")
    type = fields.Label(required=False)


class EpisodeListInput(PageInput):
    valid_at = fields.Time()


class EntityOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField(source="seen.name")
    type = serializers.CharField(source="seen.type", allow_null=True)
    aliases = serializers.ListField(source="seen.aliases", child=serializers.CharField())


class OntologyOutput(serializers.Serializer[Any]):
    entity_mode = serializers.ChoiceField(["learned", "prescribed"])
    entity_types = serializers.ListField(child=serializers.CharField())
    relation_mode = serializers.ChoiceField(["learned", "prescribed"])
    relation_types = serializers.ListField(child=serializers.CharField())


class StandingOutput(serializers.Serializer[Any]):
    """Of a claim, or of something that has one."""

    id = serializers.UUIDField(source="uuid")
    standing = serializers.ChoiceField(STANDINGS, source="state.standing")
    valid_from = fields.TimeOutput(source="state.valid_from", allow_null=True)
    valid_to = fields.TimeOutput(source="state.valid_to", allow_null=True)
    proposal = serializers.UUIDField(source="state.proposal", allow_null=True)
    record = serializers.UUIDField(source="state.record", allow_null=True)

    def to_representation(self, instance: Any) -> Any:
        instance.state = standing_of(getattr(instance, "claim", instance))
        return super().to_representation(instance)


class WorldClaimOutput(StandingOutput):
    kind = serializers.ChoiceField(Kind.values)
    entity = serializers.UUIDField(source="slot.entity.uuid")
    subject = serializers.CharField(source="text.subject")
    attribute = serializers.CharField(source="text.attribute")
    statement = serializers.CharField(source="text.statement")
    project = serializers.CharField(source="text.project", allow_null=True)
    author = ActorOutput()


class RelationOutput(StandingOutput):
    type = serializers.CharField()
    source = serializers.UUIDField(source="source.uuid")  # type: ignore[assignment]
    target = serializers.UUIDField(source="target.uuid")
    claim = serializers.UUIDField(source="claim.uuid")
    observation = serializers.UUIDField(source="observation.uuid")


class EpisodeOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    summary = serializers.CharField()
    valid_from = fields.TimeOutput()
    valid_to = fields.TimeOutput(allow_null=True)
    claim = serializers.UUIDField(source="claim.uuid")
    observation = serializers.UUIDField(source="observation.uuid")
