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
        totals = Passage.objects.aggregate(passages=Count("*"), term_bytes=Sum(Length("terms"), default=0))
        if tuple(totals.values()) != (vault.passage_count, 8 * Posting.objects.count()):
            yield "The search index has lost or gained rows."
