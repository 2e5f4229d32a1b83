"""Finding an entity by any of its names, and learning types from use."""

from governance.world.models import Alias, Entity, Mention, OntologyType
from vault.log.writer import Log
from vault.text import fold


def entity_named(log: Log, name: str, project: str | None, type: str | None = None) -> Entity:
    """Made on first use. It keeps the first type that it is given."""
    vault = log.actor.vault
    alias = Alias.objects.filter(key=fold(name)).select_related("entity").first()
    if alias is None:
        alias = Alias.objects.create(
            vault=vault, entity=Entity.objects.create(vault=vault, name=name), name=name, key=fold(name)
        )
    entity: Entity = alias.entity
    Mention.objects.bulk_create(
        [Mention(vault=vault, entity=entity, project=fold(project or ""))], ignore_conflicts=True
    )
    if type and entity.type is None:
        entity.type = learn(log, OntologyType.Category.ENTITY, type)
        entity.save(update_fields=["type"])
    return entity


def is_allowed(category: str, name: str) -> bool:
    prescribed = OntologyType.objects.filter(category=category, prescribed=True)
    return not prescribed.exists() or prescribed.filter(name=fold(name)).exists()


def learn(log: Log, category: str, name: str) -> str:
    return OntologyType.objects.get_or_create(vault=log.actor.vault, category=category, name=fold(name))[0].name
