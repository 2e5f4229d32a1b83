"""Forgetting the names and types that only erased claims and relations used."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from governance.claims.models import ClaimText
from governance.intake.models import Episode, Relation
from governance.world.models import Alias, Entity, Mention, OntologyType
from vault.erasure.extent import Extent
from vault.text import fold

type Spellings = defaultdict[int, set[tuple[str, str]]]  # by entity: a folded name, and the project that used it


def _subjects(which: Q) -> Spellings:
    found: Spellings = defaultdict(set)
    texts = ClaimText.objects.filter(which, erased=False)
    for entity, subject, project in texts.values_list("claim__slot__entity", "subject", "project").distinct():
        found[entity].add((fold(subject), fold(project or "")))
    return found


@dataclass(frozen=True)
class Names:
    """Those that are in doubt. They are noted while the claims still have their words."""

    subjects: Spellings
    entities: set[int]
    observed: Q

    @classmethod
    def of(cls, extent: Extent, claims: set[int]) -> "Names":
        subjects, observed = _subjects(Q(claim__in=claims)), Q(observation__in=extent.memories) | Q(claim__in=claims)
        ends = {end for pair in Relation.objects.filter(observed).values_list("source", "target") for end in pair}
        named = Alias.objects.filter(extent.named_in("name")).values_list("entity", flat=True)
        return cls(subjects, {*subjects, *ends, *named}, observed)

    def forget(self, extent: Extent) -> list[UUID]:
        """The entities of which nothing is left."""
        if not self.entities and not extent.names:
            return []
        Relation.objects.filter(self.observed).delete()
        Episode.objects.filter(self.observed).delete()
        used = _subjects(Q(claim__slot__entity__in=self.entities))
        targets = set(Relation.objects.filter(target__in=self.entities).values_list("target", flat=True))
        unknown = self.entities - used.keys() - targets
        dropped = Q(entity__in=unknown) | extent.named_in("name")
        keys = set()
        for entity in used.keys() - targets:
            for key, project in self.subjects[entity] - used[entity]:
                Mention.objects.filter(key=key, project=project).delete()
            keys |= {key for key, _ in self.subjects[entity]} - {key for key, _ in used[entity]}
        Mention.objects.filter(dropped).delete()
        _drop_aliases(dropped | Q(key__in=keys))
        _drop_types(extent)
        return list(Entity.objects.filter(pk__in=unknown).order_by("pk").values_list("uuid", flat=True))


def _drop_aliases(which: Q) -> None:
    rows = list(Alias.objects.filter(which).values_list("key", "entity", "first_entity"))
    Alias.objects.filter(which).delete()
    keys = {key for key, *_ in rows}
    for entity in Entity.objects.filter(pk__in={pk for _, *pks in rows for pk in pks}).prefetch_related("aliases"):
        if fold(entity.name) in keys:
            entity.name = min((alias.name for alias in entity.aliases.all()), default="")
            entity.type = entity.type if entity.name else None
            entity.save(update_fields=["name", "type"])


def _drop_types(extent: Extent) -> None:
    unused = Q(prescribed=False)
    for model in (Entity, Mention):
        model.objects.filter(extent.named_in("type")).update(type=None)
    for typed in (Entity, Mention, Relation):
        unused &= ~Q(name__in=typed.objects.filter(type__isnull=False).values("type"))
    OntologyType.objects.filter(unused | extent.named_in("name")).delete()
