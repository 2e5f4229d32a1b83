"""Embeds new passages in the background."""

import time

from vault.db.scope import scope
from vault.log.models import Event
from vault.search import embeddings, encoder
from vault.search.model_files import Missing
from vault.tenancy.models import Vault
from vault.work.consumers import Consumer, NotNow, Result

STEP_SECONDS = 0.3


class Embedder(Consumer):
    name = "embedder"
    actions = ("memory.created", "memory.updated", "memory.restored", "memory.released", "proposal.ratified")
    batch = embeddings.AT_ONCE

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        vault = Vault.objects.filter(pk=vault_id)
        model = encoder.model_of(vault.get())
        try:
            loaded = encoder.require(model)
        except Missing as error:
            raise NotNow from error
        with scope(vault_id):
            waiting = embeddings.not_embedded(model).filter(seq__range=(events[0].seq, events[-1].seq))
            passages = list(waiting.order_by("seq", "pk")[: embeddings.AT_ONCE + 1])
        made, deadline = [], time.monotonic() + STEP_SECONDS
        for passage in passages[: embeddings.AT_ONCE]:
            made.append(embeddings.embed(loaded, model, passage))
            if time.monotonic() > deadline:
                break
        # A long note takes several steps, and its event stays ahead of the cursor until the last.
        through = passages[len(made)].seq - 1 if len(made) < len(passages) else events[-1].seq

        def store() -> None:
            if not vault.filter(embedding_model__in=["", model]).update(embedding_model=model):
                raise NotNow  # `reindex` has just changed the model
            embeddings.store(vault_id, model, made)

        return Result(through, store)
