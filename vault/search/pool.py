"""Picks the passages that are worth scoring closely: the best by words, and the best by meaning."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import QuerySet
from numpy.typing import NDArray

from vault.db import bulk
from vault.search import encoder
from vault.search.models import Passage
from vault.tenancy.models import Vault

POOL = """
WITH allowed AS MATERIALIZED ({allowed}),
hits AS (
    SELECT passage, count, length, count(*) OVER (PARTITION BY term) AS df
    FROM vault_posting WHERE term = ANY(%s::bigint[])
),
words AS (
    SELECT passage, sum(ln(1 + (%s - df + 0.5) / (df + 0.5)::float8) * count * 2.2
        / (count + 0.3 + 0.9 * length / %s::float8)) AS score
    FROM hits WHERE passage IN (SELECT * FROM allowed) GROUP BY passage
),
pool AS (
    (SELECT passage FROM words ORDER BY score DESC, passage LIMIT %s)
    UNION
    (SELECT passage_id FROM vault_vector WHERE model = %s AND passage_id IN (SELECT * FROM allowed)
        ORDER BY bit_count(bits # %s::varbit), passage_id LIMIT %s)
)
SELECT coalesce(p.memory_id, p.record), p.text, coalesce(words.score, 0), t.bits
FROM pool JOIN vault_passage p ON p.id = pool.passage LEFT JOIN words USING (passage)
LEFT JOIN vault_tokens t ON t.passage_id = p.id AND t.model = %s
ORDER BY p.id
"""


@dataclass(frozen=True)
class Candidate:
    owner: int
    text: str
    bm25: float
    token_bits: bytes | None


def candidates(
    vault: Vault, allowed: QuerySet[Passage], terms: list[int], mean: NDArray[np.float32] | None, size: int
) -> list[Candidate]:
    try:
        allowed_sql, allowed_parameters = allowed.values("pk").query.sql_with_params()
    except EmptyResultSet:
        return []
    bits = None if mean is None else "x" + np.packbits(mean > 0).tobytes().hex()
    model = None if mean is None else encoder.model_key()
    average_length = max(vault.term_count, 1) / max(vault.passage_count, 1)
    parameters: list[Any] = [
        bulk.as_array(set(terms)),
        vault.passage_count,
        average_length,
        size,
        model,
        bits,
        size,
        model,
    ]
    with connection.cursor() as cursor:
        cursor.execute(POOL.format(allowed=allowed_sql), [*allowed_parameters, *parameters])
        return [Candidate(*row) for row in cursor.fetchall()]
