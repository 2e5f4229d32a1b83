from django.db.models import Q

from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.memories.models import Memory, Revision
from vault.parts import Part, Receipt
from vault.runtime.models import Thread


class Threads(Part):
    archived = erased = (Thread,)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        """A summary may retell any turn, so it goes with the first that is erased. The rest goes with the last."""
        turns = Revision.objects.filter(Q(memory__in=extent.memories) | Q(pk__in=extent.revisions))
        touched = Thread.objects.filter(name__in=turns.values("thread"))
        going_on = Memory.objects.filter(thread__in=touched.values("name")).exclude(pk__in=extent.memories)
        gone = touched.exclude(name__in=going_on.values("thread")) | Thread.objects.filter(
            extent.named_in("name", "project", "objective", "summary")
        )
        receipt = {"threads": list(gone.values_list("uuid", flat=True))}
        if not extent.purge:
            touched.update(summary=None)
        Thread.objects.filter(uuid__in=receipt["threads"]).delete()
        return receipt
