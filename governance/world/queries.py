"""The world model is read through canon and decisions, so it cannot disagree with them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone

from governance.canon.models import Record
from governance.claims.models import Claim, Evidence
from governance.contradictions.models import Contradiction
from governance.intake.models import Episode, Relation
from governance.proposals.models import Status
from governance.world.models import Alias, Entity, EntityQuerySet, Mention, OntologyType
from vault.errors import NotFound
from vault.memories.models import is_live
from vault.tenancy.actor import Actor
from vault.text import fold

STANDINGS = ("claimed", "disputed", "canon", "historical", "rejected")


def list_entities(
    actor: Actor, name: str | None = None, query: str | None = None, type: str | None = None
) -> EntityQuerySet:
    found = Entity.objects.readable_by(actor).filter(merged_into=None).exclude(name="")
    names: QuerySet[Any] = Alias.objects.all()
    if actor.projects is None:
        found = found.filter(Q(type=fold(type)) if type else Q()).prefetch_related("aliases")
    else:
        names = Mention.objects.filter(actor.within_projects("project")).order_by("pk")
        visible: Any = Prefetch("mentions", names, to_attr="visible_mentions")
        found = found.filter(
            Q(pk__in=names.filter(type=fold(type)).values("entity")) if type else Q()
        ).prefetch_related(visible)
    for lookup, text in (("key", name), ("key__contains", query)):
        if text:
            found = found.filter(pk__in=names.filter(**{lookup: fold(text)}).values("entity"))
    return found


def get_entity(actor: Actor, entity_id: UUID) -> Entity:
    """The id of one that was merged leads to the one that it went into."""
    entity = Entity.objects.filter(uuid=entity_id).first()
    while entity and entity.merged_into:
        entity = entity.merged_into
    entity = entity and list_entities(actor).filter(pk=entity.pk).first()
    if entity is None:
        raise NotFound("entity")
    return entity


def ontology(actor: Actor) -> dict[str, Any]:
    shown: dict[str, Any] = {}
    types = list(OntologyType.objects.readable_by(actor).order_by("name"))
    for category in OntologyType.Category.values:
        prescribed = [each.name for each in types if each.category == category and each.prescribed]
        shown[f"{category}_types"] = prescribed or [each.name for each in types if each.category == category]
        shown[f"{category}_mode"] = "prescribed" if prescribed else "learned"
    return shown


def _claims() -> QuerySet[Claim]:
    disputed = Contradiction.objects.open().involving(OuterRef("proposal"))
    claims = Claim.objects.select_related("text", "author", "proposal", "slot__entity").annotate(disputed=disputed)
    return claims.prefetch_related(Prefetch("record", Record.objects.prefetch_related("periods")))


def list_claims(actor: Actor, subject: str | None = None) -> QuerySet[Claim]:
    """Those that were proposed, and those that intake recorded while their observation is not in the trash."""
    observed = Exists(Evidence.objects.filter(is_live("revision__memory__"), claim=OuterRef("pk")))
    found = _claims().filter(Q(proposal__isnull=False) | observed, pk__in=Claim.objects.readable_by(actor))
    if subject:
        found = found.filter(slot__entity__in=Alias.objects.filter(key=fold(subject)).values("entity"))
    return found.exclude(text__statement="")


def list_relations(actor: Actor, entity: UUID | None = None, type: str | None = None) -> QuerySet[Any]:
    found = (
        Relation.objects.readable_by(actor)
        .select_related("source", "target", "observation")
        .defer("observation__content")
    )
    if entity:
        end = get_entity(actor, entity)
        found = found.filter(Q(source=end) | Q(target=end))
    return (found.filter(type=fold(type)) if type else found).prefetch_related(Prefetch("claim", _claims()))


def list_episodes(actor: Actor, valid_at: datetime | None = None) -> QuerySet[Any]:
    found = Episode.objects.readable_by(actor).select_related("claim", "observation").defer("observation__content")
    return found.filter(Q(valid_to=None) | Q(valid_to__gt=valid_at), valid_from__lte=valid_at) if valid_at else found


@dataclass(frozen=True)
class Standing:
    standing: str
    valid_from: datetime | None
    valid_to: datetime | None
    proposal: UUID | None
    record: UUID | None


def standing_of(claim: Any) -> Standing:
    proposal = getattr(claim, "proposal", None)
    record = proposal.canon_record if proposal else None
    ids = (proposal.uuid if proposal else None, record.uuid if record else None)
    if record:
        period = record.period
        has_ended = period.closed_by_id or (period.valid.upper and period.valid.upper <= timezone.now())
        standing = "historical" if has_ended else "disputed" if claim.disputed else "canon"
        return Standing(standing, period.valid.lower, period.valid.upper or period.believed.upper, *ids)
    rejected = proposal and proposal.status == Status.REJECTED
    return Standing(
        "rejected" if rejected else "disputed" if claim.disputed else "claimed", claim.valid_from, claim.valid_to, *ids
    )
