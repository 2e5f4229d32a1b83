"""An export holds its maker's results and their agents', and nobody else's."""

from typing import Any

from django.db.models import Case, Exists, F, Model, OuterRef, Q, QuerySet, TextField, Value, When
from rest_framework import serializers

from vault.archive.rules import Listing, Rules
from vault.mappings.models import MappingResult, MappingSource
from vault.rest import fields
from vault.tenancy.actor import Actor
from vault.tenancy.selves import household


class _Result(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    taker = serializers.UUIDField(source="taker.uuid")
    mapping = serializers.CharField()
    outcome = serializers.CharField()
    name = serializers.CharField()
    byline = serializers.CharField()
    colour = serializers.CharField()
    imported = serializers.BooleanField()
    answers = serializers.ListField()
    prose = serializers.CharField(source="readable_prose")
    taken_at = fields.TimeOutput()


def _results(actor: Actor) -> QuerySet[Any]:
    hidden = MappingSource.objects.as_seen_by(actor).filter(result=OuterRef("pk"), in_prose=True, is_live=False)
    prose = Case(When(Exists(hidden), then=Value("")), default=F("prose"), output_field=TextField())
    return MappingResult.objects.readable_by(actor).select_related("taker").annotate(readable_prose=prose)


RULES: dict[type[Model], Rules] = {
    MappingResult: Rules(
        Listing(_Result, _results, plain=True), taken_by=lambda actor: Q(taker__in=household(actor.identity))
    ),
    MappingSource: Rules(taken_by=lambda actor: Q(result__taker__in=household(actor.identity))),
}
