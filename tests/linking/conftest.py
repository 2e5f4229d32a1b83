import pytest

from vault.db.scope import scope
from vault.erasure.extent import Extent
from vault.log.writer import writing
from vault.memories.models import Memory
from vault.parts import parts
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Role, Vault


@pytest.fixture
def remove(owner):
    """Runs this feature's part of an erasure or a purge, and returns the titles of the memories that are to go."""

    def run(*memories, **more):
        ours = [part for part in parts if type(part).__name__ in ("Connections", "Suggestions")]
        with scope(owner.vault_key):
            identity = Identity.objects.get(account__email=owner.email)
            actor = Actor.of(Vault.objects.get(uuid=owner.vault), identity, Role.OWNER)
            chosen = Memory.objects.filter(uuid__in=[memory["id"] for memory in memories])
            extent = Extent(set(chosen.values_list("pk", flat=True)), **more)
            with writing(actor) as log:
                for part in ours:
                    part.adjust(actor, extent)
                for part in reversed(ours):
                    part.erase(log, extent)
            return sorted(Memory.objects.filter(pk__in=extent.memories).values_list("title", flat=True))

    return run
