"""What a curator does to entities and the ontology."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from governance.canon import ledger
from governance.canon.models import Period
from governance.claims.models import Slot
from governance.contradictions.reconcile import reconcile
from governance.intake.models import Relation
from governance.world import entities
from governance.world.models import Alias, Entity, Mention, OntologyType
from governance.world.queries import get_entity, ontology
from vault.errors import Conflict, Invalid
from vault.log.writer import Log, writing
from vault.tenancy.actor import Actor, Right
from vault.text import fold


def _require_curator(actor: Actor) -> None:
    """Entities and types are shared by every project."""
    actor.require(Right.CURATE)
    actor.require_reading_everything()


def change_entity(
    actor: Actor, entity_id: UUID, name: str | None = None, type: str | None = None, aliases: Sequence[str] = ()
) -> Entity:
    """Aliases are added. None is taken away, since claims were filed under it."""
    _require_curator(actor)
    with writing(actor) as log:
        entity = get_entity(actor, entity_id)
        if type and not entities.is_allowed(OntologyType.Category.ENTITY, type):
            raise Invalid.field("type", "It is not among the prescribed entity types.")
        for each in filter(None, [name, *aliases]):
            alias = Alias.objects.filter(key=fold(each)).first() or entities.add_alias(log, entity, each)
            if alias.entity_id != entity.pk:
                raise Conflict(f"{each!r} names another entity. Merge the two if they are one.", code="alias_in_use")
        entity.name = name or entity.name
        entity.type = entities.learn(log, OntologyType.Category.ENTITY, type) if type else entity.type
        entity.save(update_fields=["name", "type"])
        log.append("entity.changed", entity.uuid)
        return get_entity(actor, entity_id)


def merge(actor: Actor, entity_id: UUID, into: UUID) -> Entity:
    """From now on both names mean one subject, whose claims compete."""
    _require_curator(actor)
    with writing(actor) as log:
        gone, kept = get_entity(actor, entity_id), get_entity(actor, into)
        if gone == kept:
            return kept
        Slot.objects.filter(entity=gone).update(entity=kept)
        Alias.objects.filter(entity=gone).update(entity=kept)
        Relation.objects.filter(source=gone).update(source=kept)
        Relation.objects.filter(target=gone).update(target=kept)
        Mention.objects.filter(entity=gone).update(entity=kept)
        Entity.objects.filter(pk=gone.pk).update(merged_into=kept, merged_at=log.now)
        Entity.objects.filter(pk=kept.pk, type=None).update(type=gone.type)
        _join_slots(log, kept)
        log.append("entity.merged", gone.uuid)
        return get_entity(actor, into)


def _join_slots(log: Log, entity: Entity) -> None:
    questions = defaultdict(list)
    for slot in Slot.objects.filter(entity=entity).select_related("name"):
        questions[slot.question].append(slot)
    for (_, attribute, _), slots in questions.items():
        if len(slots) > 1:
            decided = {slot.exclusive for slot in slots} - {None}
            if len(decided) > 1:
                raise Conflict(
                    f"Only one of the two holds a single {attribute!r}. Make them agree first.", code="cannot_merge"
                )
            if ledger.clashes(list(Period.objects.believed().filter(slot__in=slots))):
                raise Conflict(
                    f"Canon gives each its own {attribute!r} at one time. Undo one, or revise its dates, first.",
                    code="cannot_merge",
                )
            Slot.objects.filter(pk__in=slots[0].siblings).update(exclusive=next(iter(decided), None))
            reconcile(log, slots[0])


def prescribe(actor: Actor, **names: list[str]) -> dict[str, Any]:
    """`entity_types` and `relation_types`. An empty list goes back to learning that category from use."""
    _require_curator(actor)
    with writing(actor) as log:
        for category in OntologyType.Category.values:
            if (given := names.get(f"{category}_types")) is not None:
                keys = [entities.learn(log, category, name) for name in given]
                of_category = OntologyType.objects.filter(category=category)
                of_category.exclude(name__in=keys).update(prescribed=False)
                of_category.filter(name__in=keys).update(prescribed=True)
        log.append("ontology.changed", actor.identity.uuid)
        return ontology(actor)
