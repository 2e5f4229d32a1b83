from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import datetime
from typing import Any, ClassVar
from uuid import UUID

from django.db.models import Min, Model, Q, QuerySet
from django.db.models.functions import Left

from vault.archive.rules import Rules
from vault.erasure.extent import Extent
from vault.log.models import Event
from vault.log.writer import Log
from vault.parts import Part, Receipt
from vault.personal import sealing
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Vault
from vault.tenancy.selves import household

NAME_CHARS = 200

type AllRules = dict[type[Model], Rules]


class PersonalPart(Part):
    kinds: ClassVar[Mapping[str, Any]]  # its personal models, by their names in a receipt

    def verify(self, vault: Vault) -> Iterator[str]:
        for model in self.kinds.values():
            yield from sealing.breaks(model.logged())

    def erase(self, log: Log, extent: Extent) -> Receipt:
        """What the actor cannot read, no preview may list or even count. So that stays, and loses only the names."""
        receipt: Receipt = {name: [] for name in self.kinds}
        for name, model in self.kinds.items() if extent.names else ():
            named = extent.named_in(*model.WORDS, *model.NAMES)
            receipt[name] = sealing.delete(log, model.objects.readable_by(log.actor).filter(named))
            sealing.strike_out(log, model, extent)
        return receipt

    def forget(self, log: Log, member: Identity) -> None:
        for model in self.kinds.values():
            sealing.delete(log, model.objects.filter(model.PRIVATE, owner__in=household(member)))

    def names_of(self, actor: Actor, ids: Collection[UUID]) -> dict[UUID, str]:
        names: dict[UUID, str] = {}
        for model in self.kinds.values():
            rows = model.objects.readable_by(actor).filter(uuid__in=ids)
            names.update(rows.values_list("uuid", Left(model.WORDS[0], NAME_CHARS)))
        return names


def readable(model: Any) -> Callable[[Actor], Q]:
    """For `Rules.taken_by`: not even an owner's export holds what is private to someone else."""
    return lambda actor: Q(pk__in=model.objects.readable_by(actor).values("pk"))


def written_since(rows: QuerySet[Any], agent: Identity, since: datetime) -> QuerySet[Any]:
    """What an agent imported has its original date, so the log tells when it came."""
    first = Event.objects.filter(at__gte=since).aggregate(seq=Min("seq", default=2**62))["seq"]
    return rows.filter(Q(created_at__gte=since) | Q(import_job__isnull=False, seq__gte=first), owner=agent)
