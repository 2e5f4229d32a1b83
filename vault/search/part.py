from collections.abc import Iterator

from django.db.models import Count, Exists, OuterRef, Sum
from django.db.models.functions import Length

from vault.memories.models import Memory, Status
from vault.parts import Part
from vault.search.models import Passage, Posting
from vault.tenancy.models import Vault


class Index(Part):
    def verify(self, vault: Vault) -> Iterator[str]:
        indexed = Exists(Passage.objects.filter(memory=OuterRef("pk")))
        for memory in Memory.objects.filter(~indexed, status=Status.ACTIVE)[:1]:
            yield f"The memory {memory.uuid} is not in the search index."
        for memory in Memory.objects.filter(indexed).exclude(status=Status.ACTIVE)[:1]:
            yield f"The memory {memory.uuid} should not be in the search index."
        totals = Passage.objects.aggregate(
            passages=Count("*"), words=Sum("length", default=0), term_bytes=Sum(Length("terms"), default=0)
        )
        expected = (vault.passage_count, vault.term_count, 8 * Posting.objects.count())
        if tuple(totals.values()) != expected:
            yield "The search index has lost or gained rows."
