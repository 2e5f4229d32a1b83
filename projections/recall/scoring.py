"""Weighs the signals, drops what is not relevant, and gives each memory its best passage."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from projections.recall.pool import Pool
from projections.recall.signals import Signals
from vault.search.sketch import Array

# By whether the model is used ("model" or "words"), then by what is scored ("turn" or "note"), then by signal.
type Weights = dict[str, dict[str, dict[str, float]]]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: Weights = json.loads(WEIGHTS_FILE.read_text())
# A rule, so not fitted: it outweighs the other signals together.
EXACT = 50
# Ninety-nine in a hundred passages of technical English are at least this readable to an English model.
ENGLISH_READABILITY = 0.65
CLOSE = 0.15


@dataclass(frozen=True)
class Scored:
    """All that scoring needs of a pool."""

    signals: Signals
    trust: float
    owners: Array
    passages: Array
    embedded: Array
    searched: int  # how many passages the reader can read
    has_telling_word: bool

    @property
    def closeness(self) -> Array:
        """In meaning, on a scale that holds from one query to the next."""
        return np.asarray((self.signals.get("meaning", 0) + self.signals.get("tokens_nearby", 0)) / 2)

    @classmethod
    def of(cls, pool: Pool, signals: Signals) -> "Scored":
        embedded = np.zeros(len(pool), bool)
        embedded[list(pool.vectors)] = True
        return cls(
            signals,
            _trust(pool, signals),
            pool["owner"],
            pool["id"],
            embedded,
            pool.matches.size,
            pool.matches.has_telling_word,
        )


@dataclass(frozen=True)
class Hit:
    owner: int
    passage: int
    score: float
    shares: dict[str, float]


def _trust(pool: Pool, signals: Signals) -> float:
    """How well the model reads the query, or its best matches by words. As far as it cannot, words decide."""
    encoded = pool.matches.query.encoded
    if encoded is None or "meaning" not in signals:
        return 0
    words = signals["words"]
    best = [place for place in np.argsort(-words, kind="stable").tolist() if words[place] and place in pool.vectors][:5]
    if not best:
        # A few words say little about their language, so go by their script.
        is_latin = all(word.isascii() for word in encoded.words if word.isalpha()) and "[unk]" not in encoded.words
        return max(encoded.readability, float(is_latin))
    of_matches = sum(pool.vectors[place].readability for place in best) / len(best) / ENGLISH_READABILITY
    return min(max(of_matches, encoded.readability), 1)


def hits(scored: Scored, limit: int, weights: Weights | None = None, floor: float = 0) -> list[Hit]:
    """What shares no word with the query has to be at least as close as `floor`."""
    names, shares = _shares(scored, weights or WEIGHTS)
    scores = shares.sum(0)
    order = np.argsort(scores, kind="stable")[::-1]  # of equals, the newest
    order = order[_relevant(scored, floor)[order]]
    _, firsts = np.unique(scored.owners[order], return_index=True)
    best = order[np.sort(firsts)[:limit]]
    columns = (scored.owners[best], scored.passages[best], scores[best], shares.T[best])
    return [
        Hit(abs(owner), passage, score, dict(zip(names, parts, strict=True)))
        for owner, passage, score, parts in zip(*(column.tolist() for column in columns), strict=True)
    ]


def _shares(scored: Scored, weights: Weights) -> tuple[list[str], Array]:
    """[signal, passage]: what each signal adds to each score."""
    parts = {"model": scored.trust, "words": 1 - scored.trust}
    names = list(scored.signals)
    turn, note = (
        np.array([sum(part * weights[way][kind].get(name, 0) for way, part in parts.items()) for name in names])[
            :, None
        ]
        for kind in ("turn", "note")
    )
    turn[names.index("exact")] = note[names.index("exact")] = EXACT
    return names, np.array(list(scored.signals.values())) * np.where(scored.signals["turn"], turn, note)


def _relevant(scored: Scored, floor: float) -> Array:
    """Scores only compare passages. This asks whether the vault has anything on the matter at all."""
    signals = scored.signals
    has_words, certain = signals["words"] > 0, (signals["exact"] > 0) | signals["asked_for"]
    if scored.trust < 0.5:
        is_on_topic = scored.has_telling_word or "meaning" not in signals
        return np.asarray(certain | (has_words | (signals["words_nearby"] > 0)) & is_on_topic)
    close = scored.closeness
    # The more passages there are, the closer the closest comes by chance.
    if close.max() >= np.clip(0.11 + 0.018 * np.log(scored.searched), CLOSE, 0.24):
        return np.asarray(certain | has_words | (close >= max(CLOSE, floor)))
    return np.asarray(certain | (signals["all_words"] >= 0.5**4) | has_words & ~scored.embedded)
