"""One ranking pipeline, for canon and memories alike: query, matches, pool, signals, scores."""

from datetime import datetime
from typing import Any

import numpy as np
from django.core.exceptions import EmptyResultSet
from django.db.models import QuerySet
from django.utils import timezone

from projections.recall import pool, scoring
from projections.recall.matches import Matches
from projections.recall.query import parse
from projections.recall.signals import signals_of
from vault.db import direct
from vault.search import encoder
from vault.search.index import key
from vault.search.sketch import Array, sketch_of
from vault.tenancy.actor import Actor
from vault.text import fold, number

CANON_SHARE = 0.6


class Search:
    """What is allowed is a mask over the vault's sketch, so rights and filters apply before a pool is chosen."""

    def __init__(self, actor: Actor, text: str, as_of: datetime | None = None) -> None:
        model = encoder.model_of(actor.vault)
        self.sketch = sketch = sketch_of(actor.vault, number(model))
        self.encoder = encoder.available(model)
        self._closest = 0.0
        now = timezone.now()
        readable = sketch["expires"] > now.timestamp()
        if actor.projects is not None:
            readable &= self.in_projects(*actor.projects)
        self.is_canon = readable & (sketch["owner"] < 0)
        self.is_memory = readable & (sketch["owner"] > 0) & actor.reads_memories
        self._readable = self.is_canon | self.is_memory
        self.query = parse(text, self._is_speaker, self.encoder, (as_of or now).date())
        self._matches = Matches(self.query, sketch, self._readable) if len(sketch) else None

    def _is_speaker(self, speaker: int) -> bool:
        return speaker in self.sketch.speakers and bool((self.sketch["speaker"] == speaker)[self._readable].any())

    def in_projects(self, *projects: str) -> Array:
        return np.isin(self.sketch["project"], [0, *(key(fold(project)) for project in projects)])

    def among(self, owners: QuerySet[Any]) -> Array:
        """The passages of these memories, or of these records."""
        try:
            statement, parameters = owners.values("pk").query.sql_with_params()
        except EmptyResultSet:
            return np.zeros(len(self.sketch), bool)
        [(ids,)] = direct.rows(f"SELECT string_agg(int8send(id), '') FROM ({statement}) AS owners (id)", *parameters)
        return np.isin(np.abs(self.sketch["owner"]), np.frombuffer(ids or b"", ">i8").astype(np.int64))

    def scored(self, allowed: Array, limit: int) -> scoring.Scored | None:
        if self._matches is None or not allowed.any():
            return None
        chosen = pool.choose(self._matches, allowed, limit)
        return scoring.Scored.of(chosen, signals_of(chosen)) if len(chosen) else None

    def hits(self, allowed: Array, limit: int) -> list[scoring.Hit]:
        scored = self.scored(allowed, limit)
        if scored is None:
            return []
        # Canon is searched second. A record has to be nearly as close as the closest memory, or it would lead the
        # reply merely for being the best of a few.
        floor, self._closest = CANON_SHARE * self._closest, max(self._closest, float(scored.closeness.max()))
        return scoring.hits(scored, limit, floor=floor)
