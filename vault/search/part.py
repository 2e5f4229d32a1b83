from collections.abc import Iterator

from django.db.models import Count, Exists, F, OuterRef, Sum
from django.db.models.functions import Length

from vault.db import direct
from vault.db.scope import scope
from vault.log.writer import Log
from vault.memories.models import Memory, Revision, Status
from vault.parts import Part
from vault.replay import in_steps
from vault.search import index
from vault.search.models import Embedding, Passage, Posting
from vault.tenancy.actor import Actor
from vault.tenancy.models import Vault


class Index(Part):
    not_archived = erased = (Passage, Posting, Embedding)

    def replay(self, actor: Actor) -> None:
        def index_again(log: Log, memories: list[Memory]) -> None:
            revisions = Revision.objects.filter(memory__in=memories).order_by("number")
            seqs = dict(revisions.values_list("memory", "seq"))
            active = [(seqs[each.pk], index.Document.of(each)) for each in memories if each.status == Status.ACTIVE]
            index.rebuild(log, active, memory__in=memories)

        in_steps(actor, Memory.objects.all(), index_again)
        with scope(actor.vault.pk):
            Vault.objects.lock(actor.vault.pk)
            direct.rows("DELETE FROM vault_posting WHERE NOT EXISTS (SELECT FROM vault_passage WHERE id = entry >> 8)")
            counts = {"passage_count": Passage.objects.count(), "index_version": F("index_version") + 1}
            Vault.objects.filter(pk=actor.vault.pk).update(**counts)

    def verify(self, vault: Vault) -> Iterator[str]:
        indexed = Exists(Passage.objects.filter(memory=OuterRef("pk")))
        for memory in Memory.objects.filter(~indexed, status=Status.ACTIVE)[:1]:
            yield f"The memory {memory.uuid} is not in the search index."
        for memory in Memory.objects.filter(indexed).exclude(status=Status.ACTIVE)[:1]:
            yield f"The memory {memory.uuid} should not be in the search index."
        totals = Passage.objects.aggregate(passages=Count("*"), term_bytes=Sum(Length("terms"), default=0))
        if tuple(totals.values()) != (vault.passage_count, 8 * Posting.objects.count()):
            yield "The search index has lost or gained rows."
