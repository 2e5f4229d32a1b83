"""Making and storing embeddings, for the worker and for `reindex`."""

from collections.abc import Sequence

import numpy as np
from django.db.models import Exists, F, OuterRef, QuerySet

from vault.db import bulk
from vault.search.encoder import Encoder
from vault.search.models import Embedding, Passage
from vault.search.sketch import sign_bits
from vault.search.terms import STOP_WORDS
from vault.tenancy.models import Vault
from vault.text import number

AT_ONCE = 128


def is_content(word: str) -> bool:
    return word.isalnum() and word not in STOP_WORDS


def not_embedded(model: str) -> QuerySet[Passage]:
    done = Embedding.objects.filter(passage=OuterRef("pk"), model=number(model))
    return Passage.objects.filter(~Exists(done)).only("vault", "seq", "heading", "label_length", "text")


def embed(encoder: Encoder, model: str, passage: Passage) -> Embedding:
    encoded = encoder.encode(f"{passage.heading}\n{passage.text[passage.label_length :]}")
    asked, in_question = np.zeros(len(encoded.words), bool), False
    for place, word in reversed(list(enumerate(encoded.words))):
        asked[place] = in_question = word == "?" if word in (".", "!", "?", "。") else in_question
    kept = np.array([is_content(word) for word in encoded.words], bool)
    bits = np.packbits(encoded.vectors > 0, axis=1)
    return Embedding(
        vault_id=passage.vault_id,
        passage_id=passage.pk,
        model=number(model),
        readability=encoded.readability,
        signs=sign_bits(encoded.mean),
        mean=np.rint(encoded.mean * 127 / np.abs(encoded.mean).max()).astype(np.int8).tobytes(),
        stated=bits[kept & ~asked].tobytes(),
        asked=bits[kept & asked].tobytes(),
    )


def store(vault_id: int, model: str, embeddings: Sequence[Embedding]) -> None:
    """Call it under the vault's lock. A passage that has gone, or been embedded, meanwhile is left out."""
    wanted = set(
        not_embedded(model).filter(pk__in=[each.passage_id for each in embeddings]).values_list("pk", flat=True)
    )
    bulk.insert([each for each in embeddings if each.passage_id in wanted])
    Vault.objects.filter(pk=vault_id).update(index_version=F("index_version") + 1)
