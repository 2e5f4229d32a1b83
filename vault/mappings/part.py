from collections.abc import Collection, Iterator
from datetime import datetime
from uuid import UUID

from django.db.models import Q

from vault.erasure.extent import Extent
from vault.imports.models import Source
from vault.log.models import Event
from vault.log.writer import Log
from vault.mappings import store
from vault.mappings.catalogue import KEYS, get_mapping
from vault.mappings.models import MappingResult, MappingSource
from vault.parts import Part, Receipt
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Vault
from vault.tenancy.selves import household


class Mappings(Part):
    archived = erased = (MappingResult, MappingSource)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        """A result goes with any memory that it rests on. The purge takes only prose, which may retell one."""
        results = MappingResult.objects.all()
        if not results.exists():
            return {"mappings": []}
        going = Q(revision__memory__among=extent.memories) | Q(revision__among=extent.revisions)
        sources = MappingSource.objects.filter(going)
        resting = Q(pk__in=sources.values("result")) | extent.named_in("name", "byline", "prose")
        for key in KEYS:
            for place, question in enumerate(get_mapping(key).questions):
                if not question.options:  # an option's letter names nobody
                    resting |= Q(mapping=key) & extent.named_in(f"answers__{place}")
        gone = results.none() if extent.purge else results.filter(resting)
        # A preview that listed other people's would tell what their answers hold.
        receipt = {"mappings": list(gone.readable_by(log.actor).order_by("pk").values_list("uuid", flat=True))}
        store.remove(log, gone)
        # Nothing says which of its memories Strata wrote from.
        moved = Source.objects.filter(job__format="strata").filter(
            Q(memory__among=extent.memories) | Q(memory__revisions__id__among=extent.revisions)
        )
        retelling = Q(pk__in=sources.filter(in_prose=True).values("result"))
        store.drop_prose(log, results.filter(retelling | Q(imported=True, taker__in=moved.values("job__author"))))
        return receipt

    def names_of(self, actor: Actor, ids: Collection[UUID]) -> dict[UUID, str]:
        found = MappingResult.objects.readable_by(actor).filter(uuid__in=ids).select_related("taker")
        return {each.uuid: f"{get_mapping(each.mapping).title}, taken by {each.taker.label}" for each in found}

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        store.remove(log, MappingResult.objects.filter(taker=agent, taken_at__gte=since))
        return {}

    def forget(self, log: Log, member: Identity) -> None:
        store.remove(log, MappingResult.objects.filter(taker__in=household(member)))

    def verify(self, vault: Vault) -> Iterator[str]:
        events = Event.objects.filter(action__in=(store.TAKEN, store.CHANGED, store.REMOVED))
        last = events.order_by("object", "-seq").distinct("object").values_list("object", "seq", "digest")
        vouched = {uuid: (seq, digest) for uuid, seq, digest in last if digest}
        for result in MappingResult.objects.select_related("taker").order_by("pk").iterator():
            if vouched.pop(result.uuid, None) != (result.seq, result.digest()):
                yield f"The mapping result {result.uuid} does not match event {result.seq}."
            if not result.is_consistent:
                yield f"The mapping result {result.uuid} is not one that its mapping gives."
        # An archive holds only its maker's results.
        for event in events.filter(action=store.TAKEN, object__in=vouched, actor__restored_at=None):
            yield f"The mapping result of event {event.seq} is missing."
