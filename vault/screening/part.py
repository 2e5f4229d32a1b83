from collections.abc import Iterator

from django.db.models import Exists, OuterRef, Q

from vault.memories.models import Memory, Status
from vault.parts import Part
from vault.screening.models import Hold, Release
from vault.tenancy.models import Vault


class Screening(Part):
    archived = erased = (Hold, Release)

    def verify(self, vault: Vault) -> Iterator[str]:
        held = Exists(Hold.objects.filter(revision__memory=OuterRef("pk"), revision__number=OuterRef("revision")))
        marked = Q(held_for__isnull=False)
        agree = held & marked & ~Q(status=Status.ACTIVE) | ~held & ~marked & ~Q(status=Status.QUARANTINED)
        for memory in Memory.objects.exclude(agree)[:1]:
            yield f"The memory {memory.uuid} and its newest revision disagree on whether it is in quarantine."
