"""Picks the passages that are worth scoring closely: the best by words and by meaning, and the turns around them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from projections.recall.matches import Matches
from vault.db import bulk, direct
from vault.search.embeddings import is_content
from vault.search.sketch import Array, Sketch

SEEDS = 40  # by words, and again by meaning
REACH = 2
OFFSETS = np.arange(-REACH, REACH + 1)[:, None]
# How many of each list's best bring the turn at each offset.
BRING = np.array([10, 20, 0, 20, 10])[:, None]
SPEAKER_BOOST, DATE_BOOST = 0.1, 0.15


class Vectors(NamedTuple):
    readability: float
    mean: bytes
    stated: bytes
    asked: bytes


@dataclass(frozen=True)
class Pool:
    matches: Matches
    places: Array  # in the sketch, ascending
    neighbours: Array  # [offset, passage]: a place in the pool, or -1 if that turn is not in it
    vectors: dict[int, Vectors]  # by place in the pool

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, column: str) -> Array:
        return np.asarray(self.matches.sketch[column][self.places])

    @cached_property
    def counts(self) -> Array:
        """[query term, passage]"""
        matches = self.matches
        where = _positions(self.places, len(matches.sketch))[matches.place]
        counts = np.zeros((len(matches.query.terms), len(self) + 1))
        counts[matches.term, where] = matches.count
        return counts[:, :-1]

    def around(self, values: Array) -> Array:
        """[..., passage] becomes [..., offset, passage], with 0 for a turn that is not in the pool."""
        padding = np.zeros((*values.shape[:-1], 1), values.dtype)
        return np.asarray(np.concatenate([values, padding], axis=-1)[..., self.neighbours])


def choose(matches: Matches, allowed: Array, limit: int) -> Pool:
    sketch, encoded = matches.sketch, matches.query.encoded
    size = max(SEEDS, limit * 3 // 2)
    boost = matches.exact + np.float32(SPEAKER_BOOST) * matches.speaker + np.float32(DATE_BOOST) * matches.date
    by_words = (matches.words + matches.words_in_note) / 2
    lists = [
        _best(
            sketch,
            np.flatnonzero(allowed & ((matches.words + matches.exact > 0) | matches.asked_for)),
            by_words + boost,
            size,
        )
    ]
    if encoded and len(sketch.signs):
        content = [is_content(word) for word in encoded.words]
        agreement = sketch.agreement(encoded.vectors[content].sum(0) if any(content) else encoded.mean)
        lists.append(_best(sketch, np.flatnonzero(allowed & sketch["embedded"]), agreement + boost, size))

    threads = Threads(sketch, allowed, np.concatenate(lists))
    brought = [threads.around(seeds)[np.arange(len(seeds)) < BRING] for seeds in lists]
    places = np.setdiff1d(np.concatenate(lists + brought), [-1])
    neighbours = _positions(places, len(sketch))[threads.around(places)]
    return Pool(matches, places, neighbours, _vectors(sketch, places) if encoded else {})


def _best(sketch: Sketch, candidates: Array, scores: Array, size: int) -> Array:
    """The best passage of each of the best memories, so that one long note cannot fill the pool."""
    scores, shortlist = scores[candidates], 2 * size
    while True:
        cut = np.partition(scores, -shortlist)[-shortlist] if shortlist < len(scores) else -np.inf
        kept = np.flatnonzero(scores >= cut)[::-1]  # of equals, the newest
        ranked = candidates[kept[np.argsort(-scores[kept], kind="stable")]]
        _, firsts = np.unique(sketch["owner"][ranked], return_index=True)
        if len(firsts) >= size or len(kept) == len(scores):
            return np.asarray(ranked[np.sort(firsts)[:size]])
        shortlist *= 8


class Threads:
    """The allowed turns of the seeds' threads, by time and then by order of writing."""

    def __init__(self, sketch: Sketch, allowed: Array, seeds: Array) -> None:
        self._thread = thread = sketch["thread"]
        turns = np.flatnonzero(np.isin(thread, np.setdiff1d(thread[seeds], [0])) & allowed)
        turns = turns[np.lexsort((sketch["owner"][turns], sketch["at"][turns], thread[turns]))]
        self._turns = np.append(turns, -1)
        self._position = _positions(turns, len(sketch))

    def around(self, places: Array) -> Array:
        """[offset, place]: a place in the sketch, or -1."""
        position = self._position[places]
        near = self._turns[(position + OFFSETS).clip(-1, len(self._turns) - 1)]
        near = np.where((position >= 0) & (self._thread[near] == self._thread[places]), near, -1)
        near[REACH] = places
        return np.asarray(near)


def _positions(places: Array, size: int) -> Array:
    """For each place up to `size`, and for -1: where it is in `places`, or -1."""
    positions = np.full(size + 1, -1, np.int32)
    positions[places] = np.arange(len(places))
    return positions


def _vectors(sketch: Sketch, places: Array) -> dict[int, Vectors]:
    # OFFSET 0 holds the planner to one index look-up for each passage, whatever it believes of the vault's size.
    rows = direct.rows(
        """
        SELECT place - 1, readability, mean, stated, asked
        FROM unnest(%s::bigint[]) WITH ORDINALITY AS pool (passage, place), LATERAL (
            SELECT * FROM vault_embedding WHERE passage_id = pool.passage AND model = %s OFFSET 0
        ) AS embedding
        """,
        bulk.as_array(sketch["id"][places].tolist()),
        sketch.model,
    )
    return {row[0]: Vectors(*row[1:]) for row in rows}
