"""Finding an entity by any of its names, and learning types from use."""

from governance.world.models import Alias, Entity, Mention, OntologyType
from vault.log.writer import Log
from vault.text import fold


def entity_named(log: Log, name: str, project: str | None, type: str | None = None) -> Entity:
    """Made on first use. It keeps the first type that it is given."""
    vault, type = log.actor.vault, type and learn(log, OntologyType.Category.ENTITY, type)
    alias = Alias.objects.filter(key=fold(name)).select_related("entity").first()
    entity: Entity = (alias or add_alias(log, Entity.objects.create(vault=vault, name=name, type=type), name)).entity
    where = {"vault": vault, "key": fold(name), "project": fold(project or "")}
    mention, _ = Mention.objects.get_or_create(**where, defaults={"entity": entity, "name": name, "type": type})
    for row in (entity, mention):
        if type and row.type is None:
            row.type = type
            row.save(update_fields=["type"])
    return entity


def add_alias(log: Log, entity: Entity, name: str) -> Alias:
    fields = {"name": name, "key": fold(name), "first_entity": entity, "created_at": log.now}
    return Alias.objects.create(vault=log.actor.vault, entity=entity, **fields)


def is_allowed(category: str, name: str) -> bool:
    prescribed = OntologyType.objects.filter(category=category, prescribed=True)
    return not prescribed.exists() or prescribed.filter(name=fold(name)).exists()


def learn(log: Log, category: str, name: str) -> str:
    return OntologyType.objects.get_or_create(vault=log.actor.vault, category=category, name=fold(name))[0].name
