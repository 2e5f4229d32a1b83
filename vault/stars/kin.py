"""The memories that are nearest in meaning to others, towards which the layout draws their stars."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from math import isqrt

import numpy as np
from django.db.models import TextField
from django.db.models.expressions import RawSQL
from django.db.models.functions import Cast

from vault.db import bulk
from vault.memories.queries import list_memories
from vault.search import encoder
from vault.search.embedder import Embedder
from vault.search.models import Passage
from vault.search.sketch import Array, Sketch, sketch_of
from vault.tenancy.actor import Actor
from vault.text import number
from vault.work.consumers import backlog

KIN = 4
LEAST_AGREEMENT = 0.17  # of signs; a cosine of about 0.26
# These bound the work for each star, so that the whole grows with the vault.
EXACT_PAIRS = 20_000_000
CELL = 1000
TERMS = 16
HOLDERS = 48

type Near = Iterator[tuple[int, Array]]


@dataclass(frozen=True)
class Kin:
    nearest: dict[str, list[str]] = field(default_factory=dict)  # nearest first
    waiting: list[str] = field(default_factory=list)  # judged by their words, as their embeddings are still to come


def is_embedding(actor: Actor) -> bool:
    return encoder.is_on() and backlog(actor.vault.pk, Embedder()).exists()


def kin_of(actor: Actor, memories: Collection[str]) -> Kin:
    """Each memory is judged by its first passage, and only against what the actor can read."""
    readable = dict(list_memories(actor).values_list("pk", Cast("uuid", TextField())))
    more_to_come = is_embedding(actor)
    sketch = sketch_of(actor.vault, number(encoder.model_of(actor.vault)))
    firsts = sketch.starts[:-1]
    places = firsts[np.isin(sketch["owner"][firsts], list(readable))]
    ids, asked = [readable[pk] for pk in sketch["owner"][places].tolist()], set(memories)
    wanted = np.array([each in asked for each in ids], bool)
    embedded = sketch["embedded"][places]
    by_meaning = _by_meaning(sketch.signs[:, places], np.flatnonzero(wanted & embedded), np.flatnonzero(embedded))
    unembedded = np.flatnonzero(wanted & ~embedded)
    found = (*by_meaning, *_by_words(sketch, places, unembedded))
    nearest = {ids[star]: [ids[each] for each in near.tolist()] for star, near in found if len(near)}
    return Kin(nearest, [ids[star] for star in unembedded] if more_to_come else [])


def _differing(signs: Array, rows: Array, columns: Array) -> Array:
    total = np.zeros((len(rows), len(columns)), np.uint16)
    for word in signs:
        total += np.bitwise_count(word[rows, None] ^ word[columns])
    return total


def _pieces(rows: Array, size: int) -> list[Array]:
    return np.array_split(rows, -(-len(rows) // max(size, 1))) if len(rows) else []


def _cells(signs: Array, stars: Array) -> Iterator[Array]:
    """Groups of stars that have the same nearest among a few of them."""
    pivots = np.random.default_rng(0).choice(stars, isqrt(len(stars)), replace=False)
    cell = np.concatenate([_differing(signs, rows, pivots).argmin(axis=1) for rows in _pieces(stars, CELL)])
    for pivot in range(len(pivots)):
        yield from _pieces(stars[cell == pivot], CELL)


def _by_meaning(signs: Array, wanted: Array, stars: Array) -> Near:
    most = 32 * len(signs) * (1 - LEAST_AGREEMENT)
    is_wanted = np.bincount(wanted, minlength=signs.shape[1]) > 0
    for cell in [stars] if len(wanted) * len(stars) <= EXACT_PAIRS else _cells(signs, stars):
        for rows in _pieces(cell[is_wanted[cell]], CELL**2 // max(len(cell), 1)):
            differing = _differing(signs, rows, cell)
            for star, row, order in zip(rows, differing, differing.argsort(kind="stable")[:, : KIN + 1], strict=True):
                yield star, cell[order[(row[order] <= most) & (cell[order] != star)][:KIN]]


def _by_words(sketch: Sketch, places: Array, wanted: Array) -> Near:
    """By the rarest terms that they share, tags included."""
    if not len(wanted):
        return
    star_of = dict(zip(sketch["id"][places[wanted]].tolist(), wanted.tolist(), strict=True))
    passages = Passage.objects.filter(pk__in=RawSQL("SELECT unnest(%s::bigint[])", [bulk.as_array(star_of)]))
    own = {star_of[pk]: np.frombuffer(terms, "<i8") for pk, terms in passages.values_list("pk", "terms")}
    terms = np.unique(np.concatenate([np.zeros(0, np.int64), *own.values()]))
    term, place, _ = sketch.postings(terms.tolist())
    is_star = np.isin(place, places)
    term, holders = term[is_star], np.searchsorted(places, place[is_star])
    counts, keys = np.bincount(term, minlength=len(terms)), term * len(places) + holders
    ends = np.cumsum(counts)
    for star, its in own.items():
        shared = np.searchsorted(terms, its)
        shared = shared[(counts[shared] > 1) & (counts[shared] <= max(len(places) // 2, KIN))]
        shared = shared[np.argsort(counts[shared], kind="stable")[:TERMS]]
        # Of a common term's holders, those that were written around the same time.
        window = np.searchsorted(keys, shared * len(places) + star)[:, None] + np.arange(-HOLDERS // 2, HOLDERS // 2)
        inside = (window >= (ends - counts)[shared, None]) & (window < ends[shared, None])
        others, which = np.unique(holders[window[inside]], return_inverse=True)
        rarity = np.log1p(len(places) / counts[shared])
        scores = np.bincount(which, np.repeat(rarity, inside.sum(axis=1)))
        best = others[np.argsort(-scores, kind="stable")[: KIN + 1]]
        yield star, best[best != star][:KIN]
