from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import BigIntegerField, Case, Exists, F, OuterRef, Q, Value, When

from governance.canon.models import Record, RecordQuerySet
from governance.world.models import Alias, Entity
from vault.errors import NotFound
from vault.tenancy.actor import Actor, Right
from vault.text import fold


def list_canon(
    actor: Actor,
    *,
    as_of: datetime | None = None,
    valid_at: datetime | None = None,
    subject: str | None = None,
    attribute: str | None = None,
    project: str | None = None,
) -> RecordQuerySet:
    actor.require(Right.READ)
    standing: Any = Record.objects.readable_by(actor).standing(as_of, valid_at).in_full(as_of, valid_at)
    entity_of = _subjects_as_of(as_of if subject or project else None)
    found = standing = standing.annotate(about=entity_of("claim__slot__"))
    if subject:
        aliases = Alias.objects.filter(Q(created_at__lte=as_of) if as_of else Q(), key=fold(subject))
        found = found.filter(about__in=aliases.annotate(about=entity_of("")).values("about"))
    if attribute:
        found = found.filter(claim__slot__name__attribute=fold(attribute))
    if project:
        # The project's record overrides the global one, unless that would put the policy's word above a person's.
        own, general = (Q(claim__slot__name__project=name) for name in (fold(project), ""))
        rivals = standing.filter(**{key: OuterRef(key) for key in ("about", "claim__slot__name__attribute")})
        outranked = Q(automatic=True) & Exists(rivals.filter(general, automatic=False))
        overridden = Exists(rivals.filter(own, automatic=False)) | Q(automatic=True) & Exists(rivals.filter(own))
        found = found.filter(own & ~outranked | general & ~overridden)
    records: RecordQuerySet = found
    return records


def _subjects_as_of(as_of: datetime | None) -> Any:
    """Gives the entity of a slot or an alias. A merge holds only from when it was made."""
    if as_of is None or not Entity.objects.filter(merged_at__gt=as_of).exists():
        return lambda path: F(f"{path}entity")
    roots: dict[int, int] = {}
    for gone, into in (
        Entity.objects.filter(merged_at__lte=as_of).order_by("-merged_at").values_list("pk", "merged_into")
    ):
        roots[gone] = roots.get(into, into)

    def entity_of(path: str) -> Case:
        merged = (When(**{f"{path}first_entity": gone}, then=Value(root)) for gone, root in roots.items())
        return Case(*merged, default=F(f"{path}first_entity"), output_field=BigIntegerField())

    return entity_of


def get_record(actor: Actor, record_id: UUID) -> Record:
    record = Record.objects.readable_by(actor).in_full().filter(uuid=record_id).first()
    if record is None:
        raise NotFound("canon record")
    return record
