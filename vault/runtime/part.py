from django.db.models import Exists, OuterRef, Q

from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.memories.models import Memory, Revision
from vault.parts import Part, Receipt
from vault.runtime.models import Thread


class Threads(Part):
    archived = erased = (Thread,)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        """A summary may retell any turn, so it goes with the first that is erased. The rest goes with the last."""
        its = {"thread": OuterRef("name"), "project_key": OuterRef("project_key")}
        turns = Revision.objects.filter(Q(memory__in=extent.memories) | Q(pk__in=extent.revisions))
        touched = Thread.objects.filter(Exists(turns.filter(**its)))
        goes_on = Exists(Memory.objects.filter(**its).exclude(pk__in=extent.memories))
        named = extent.named_in("name", "project", "objective", "summary")
        gone = touched.exclude(goes_on) | Thread.objects.filter(named)
        receipt = {"threads": list(gone.values_list("uuid", flat=True))}
        if not extent.purge:
            touched.update(summary=None)
        Thread.objects.filter(uuid__in=receipt["threads"]).delete()
        return receipt
