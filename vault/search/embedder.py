"""Embeds new passages in the background."""

import numpy as np

from vault.db import bulk
from vault.db.scope import scope
from vault.log.models import Event
from vault.search import encoder
from vault.search.models import Passage, Tokens, Vector
from vault.work.consumers import Consumer, NotNow, Result

PASSAGES_AT_ONCE = 128


class Embedder(Consumer):
    actions = ("memory.created", "memory.updated", "memory.restored", "proposal.ratified")
    batch = PASSAGES_AT_ONCE

    def __init__(self) -> None:
        # A cursor for each model, so that a new model starts from the beginning.
        self.name = f"embedder:{encoder.model_key()}"

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        encoder.download()
        model = encoder.load()
        if model is None:
            raise NotNow
        with scope(vault_id):
            waiting = Passage.objects.filter(seq__range=(events[0].seq, events[-1].seq)).order_by("seq")
            through = waiting.values_list("seq", flat=True)[PASSAGES_AT_ONCE:].first() or events[-1].seq
            passages = list(waiting.filter(seq__lte=through).values_list("pk", "heading", "text"))
        encoded = {pk: model.encode(f"{heading}\n{text}") for pk, heading, text in passages}

        def store() -> None:
            vectors, tokens = [], []
            for pk in Passage.objects.filter(pk__in=encoded).values_list("pk", flat=True):
                key = {"vault_id": vault_id, "passage_id": pk, "model": encoder.model_key()}
                vectors.append(Vector(**key, bits="x" + np.packbits(encoded[pk].mean(0) > 0).tobytes().hex()))
                tokens.append(Tokens(**key, bits=np.packbits(encoded[pk] > 0).tobytes()))
            bulk.insert(vectors)
            bulk.insert(tokens)

        return Result(through, store)
