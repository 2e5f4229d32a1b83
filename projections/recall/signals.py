"""The named signals. Each is an array with one value for each passage of the pool."""

import numpy as np

from projections.recall.matches import saturated
from projections.recall.pool import REACH, Pool, Vectors
from vault.search.encoder import Encoded, unit
from vault.search.sketch import Array
from vault.search.terms import term

type Signals = dict[str, Array]

PREVIOUS = REACH - 1
WINDOW = np.array([0.7, 0.8, 1, 0.6, 0.5])[:, None]
# Stand-ins for a passage that is not embedded yet: how well a word matches itself, and a word that is not there.
SAME_WORD, OTHER_WORD = 0.6, 0.1


def signals_of(pool: Pool) -> Signals:
    found = _words(pool) | _cues(pool)
    encoded = pool.matches.query.encoded
    return found | _meaning(pool, encoded, found["words"]) if encoded and pool.vectors else found


def _of_best(values: Array) -> Array:
    return np.asarray(values / max(values.max(), 1e-9))


def _words(pool: Pool) -> Signals:
    matches = pool.matches
    words = _of_best(matches.words[pool.places])
    nearby = saturated((pool.around(pool.counts) * WINDOW).sum(1), WINDOW.sum() / 2)
    return {
        "words": words,
        "words_in_note": _of_best(matches.words_in_note[pool.places]),
        "all_words": (matches.idf @ (pool.counts > 0) / max(matches.idf.sum(), 1e-9)) ** 4,
        "words_nearby": _of_best(matches.shares @ nearby),
        "words_asked": pool.around(words * pool["has_question"])[PREVIOUS],
    }


def _cues(pool: Pool) -> Signals:
    matches, query = pool.matches, pool.matches.query
    return {
        "turn": pool["thread"] != 0,
        "exact": matches.exact[pool.places],
        "asked_for": matches.asked_for[pool.places],
        "speaker": matches.speaker[pool.places],
        "date": matches.date[pool.places],
        "tells_time": pool["tells_time"] & query.asks_time,
        "tells_name": np.log1p(pool["names"]) * query.asks_name,
        "question": pool["has_question"],
    }


def _meaning(pool: Pool, encoded: Encoded, words: Array) -> Signals:
    matches = pool.matches
    kept = [place for place, word in enumerate(encoded.words) if word.isalnum()]
    row_of = {each: row for row, each in enumerate(matches.query.terms)}
    rows = np.array([row_of.get(term(encoded.words[place]), -1) for place in kept], int)
    weights = np.append(matches.idf, 1)[rows] ** 0.7 / encoded.pieces[kept]
    weights /= max(weights.sum(), 1e-9)

    embedded, vectors = list(pool.vectors), list(pool.vectors.values())
    held = np.append(pool.counts, np.zeros((1, len(pool))), axis=0)[rows] > 0
    stated = np.where(held, SAME_WORD, OTHER_WORD)
    asked = np.zeros_like(stated)
    stated[:, embedded], asked[:, embedded] = _best_matches(unit(encoded.vectors[kept]), vectors)
    own = np.maximum(stated, asked)
    nearby = pool.around(own)

    means = np.zeros((len(pool), len(encoded.mean)), np.float32)
    means[embedded] = unit(
        np.frombuffer(b"".join(v.mean for v in vectors), np.int8).reshape(len(vectors), -1).astype(np.float32)
    )
    meaning = weights @ own
    meaning[embedded] = (means @ encoded.mean)[embedded]
    return {
        "meaning": meaning,
        "similar": _borrowed(means, meaning + 0.4 * words) if not pool["thread"].all() else meaning,
        "tokens": weights @ own,
        "tokens_answer": weights @ np.maximum(stated, pool.around(asked)[:, PREVIOUS]),
        "tokens_before": weights @ nearby[:, : REACH + 1].max(1),
        "tokens_nearby": weights @ nearby.max(1),
    }


def _best_matches(tokens: Array, vectors: list[Vectors]) -> tuple[Array, Array]:
    """Late interaction. [query token, passage]: its best cosine with a stated token, and with an asked one."""
    width = tokens.shape[1]
    groups = [group for each in vectors for group in (each.stated, each.asked)]
    sizes = np.array([len(group) for group in groups]) // -(-width // 8)
    best = np.zeros((len(tokens), len(groups)), np.float32)
    if sizes.any():
        packed = np.frombuffer(b"".join(groups), np.uint8).reshape(sizes.sum(), -1)
        # In blocks that fit the processor's cache. A bit b stands for the sign 2b - 1.
        blocks = (np.unpackbits(packed[i : i + 256], axis=1, count=width) for i in range(0, len(packed), 256))
        products = np.concatenate([block.astype(np.float32) @ tokens.T for block in blocks])
        highest = np.maximum.reduceat(products, (sizes.cumsum() - sizes)[sizes > 0])
        best[:, sizes > 0] = ((2 * highest - tokens.sum(1)) / width**0.5).T.clip(0)
    return best[:, 0::2], best[:, 1::2]


def _borrowed(means: Array, scores: Array) -> Array:
    """Each passage takes the score of those most like it, and keeps its own if none is close."""
    likeness = means @ means.T
    np.fill_diagonal(likeness, 0.6)
    kernel = np.exp(20 * likeness)
    return np.asarray(kernel @ scores / kernel.sum(1))
