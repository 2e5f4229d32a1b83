from collections.abc import Iterator
from datetime import datetime

from django.db.models import Exists, OuterRef

from vault.erasure.extent import Extent
from vault.log.models import Event
from vault.log.verify import CHUNK, Entry, mismatches
from vault.log.writer import Log
from vault.memories import erasing, rollback, store
from vault.memories.models import Memory, Revision, Status
from vault.parts import Part, Receipt
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Vault

TEXTS = ("title", "content", "tags", "metadata", "source_ref", "speaker", "thread", "project", "external_id")


class Memories(Part):
    archived = erased = (Memory, Revision)

    def tidy(self, log: Log) -> None:
        erasing.expire_and_purge(log)

    def adjust(self, actor: Actor, extent: Extent) -> None:
        extent.memories.update(Revision.objects.filter(extent.named_in(*TEXTS)).values_list("memory", flat=True))

    def erase(self, log: Log, extent: Extent) -> Receipt:
        return erasing.erase(log, extent)

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        return rollback.roll_back(log, agent, since)

    def verify(self, vault: Vault) -> Iterator[str]:
        revisions = Revision.objects.select_related("memory").order_by("seq")
        edited: list[Memory] = []

        def entries() -> Iterator[Entry]:
            for revision in revisions.iterator(CHUNK):
                memory = revision.memory
                if revision.number > memory.revision or (
                    revision.number == memory.revision and revision.written() != memory.written()
                ):
                    edited.append(memory)
                yield Entry(revision.seq, revision.created_at, revision.author_id, memory.uuid, revision.digest())

        yield from mismatches("revision of memory", (store.CREATED, store.UPDATED), entries())
        newest = Revision.objects.filter(memory=OuterRef("pk"), number=OuterRef("revision"))
        for memory in (*edited, *Memory.objects.filter(~Exists(newest))[:1]):
            yield f"The memory {memory.uuid} differs from its newest revision."

        moves = Event.objects.filter(action__in=(store.TRASHED, store.RESTORED, erasing.ERASED)).order_by("seq")
        logged = {
            uuid for uuid, action in dict(moves.values_list("object", "action")).items() if action == store.TRASHED
        }
        for uuid in logged ^ set(Memory.objects.filter(status=Status.TRASHED).values_list("uuid", flat=True)):
            yield f"The log and the memory {uuid} disagree on whether it is in the trash."
