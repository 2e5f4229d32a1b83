from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from governance.canon.models import Record, RecordQuerySet
from governance.world.models import Alias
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
    standing = Record.objects.readable_by(actor).standing(as_of, valid_at)
    found = standing.in_full(as_of, valid_at)
    if subject:
        found = found.filter(claim__slot__entity__in=Alias.objects.filter(key=fold(subject)).values("entity"))
    if attribute:
        found = found.filter(claim__slot__name__attribute=fold(attribute))
    if project:
        own = Q(claim__slot__name__project=fold(project))
        same_question = {key: OuterRef(key) for key in ("claim__slot__entity", "claim__slot__name__attribute")}
        found = found.filter(own | Q(claim__slot__name__project="") & ~Exists(standing.filter(own, **same_question)))
    return found


def get_record(actor: Actor, record_id: UUID) -> Record:
    record = Record.objects.readable_by(actor).in_full().filter(uuid=record_id).first()
    if record is None:
        raise NotFound("canon record")
    return record
