"""Orders a pool of passages by words and by meaning."""

from dataclasses import dataclass

import numpy as np
from django.db.models import QuerySet

from vault.search import encoder, pool
from vault.search.models import Passage
from vault.search.terms import terms_of
from vault.tenancy.models import Vault

POOL_SIZE = 40
WORDS_WEIGHT = 0.25
# With no word in common, a passage has to be at least this close in meaning.
LEAST_SIMILARITY = 0.17


@dataclass(frozen=True)
class Hit:
    owner: int
    passage: str
    score: float


class Query:
    def __init__(self, text: str) -> None:
        model = encoder.load()
        self.terms = terms_of(text)
        self.tokens = model.encode(text) if model else None

    def search(self, vault: Vault, allowed: QuerySet[Passage], limit: int) -> list[Hit]:
        """The best passage of each of the best memories or records."""
        mean = None if self.tokens is None else self.tokens.mean(0)
        candidates = pool.candidates(vault, allowed, self.terms, mean, max(POOL_SIZE, 2 * limit))
        most = max((candidate.bm25 for candidate in candidates), default=0) or 1
        similarities = [self._similarity(candidate.token_bits) for candidate in candidates]
        typical = float(np.median([value for value in similarities if value is not None] or [0]))
        hits = [
            Hit(c.owner, c.text, WORDS_WEIGHT * c.bm25 / most + (typical if similarity is None else similarity))
            for c, similarity in zip(candidates, similarities, strict=True)
            if c.bm25 or (similarity or 0) >= LEAST_SIMILARITY
        ]
        best: dict[int, Hit] = {}
        for hit in sorted(hits, key=lambda hit: -hit.score):
            best.setdefault(hit.owner, hit)
        return list(best.values())[:limit]

    def _similarity(self, token_bits: bytes | None) -> float | None:
        """Late interaction: each query token's best match in the passage, averaged."""
        if self.tokens is None or token_bits is None:
            return None
        width = self.tokens.shape[1]
        signs = np.unpackbits(np.frombuffer(token_bits, np.uint8)).reshape(-1, width).astype(np.float32) * 2 - 1
        words = self.tokens[1:-1] if len(self.tokens) > 2 else self.tokens
        words = words / np.linalg.norm(words, axis=1, keepdims=True)
        return float((words @ signs.T).max(1).mean() / np.sqrt(width))
