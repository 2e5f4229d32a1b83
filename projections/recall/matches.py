"""Where a query's words occur in a vault, and what its date and speaker pick out."""

from functools import cached_property

import numpy as np

from projections.recall.query import Query
from vault.search.sketch import Array, Sketch

RARE = 20


def saturated(counts: Array, relative_length: Array | float) -> Array:
    """BM25's weight for a term, with k1 = 1.2 and b = 0.75, from 0 to 1."""
    return np.asarray(counts / (counts + 1.2 * (0.25 + 0.75 * relative_length)))


class Matches:
    """Arrays have one entry for each passage of the sketch. Statistics come from those that are `readable` alone."""

    def __init__(self, query: Query, sketch: Sketch, readable: Array) -> None:
        self.query, self.sketch = query, sketch
        extra = [query.title, *query.identifiers, *query.speaker_terms, *query.period_terms]
        self._terms = list(dict.fromkeys(query.terms + extra))
        which, places, counts = sketch.postings(self._terms)
        kept = readable[places]
        which, places, counts = which[kept], places[kept], counts[kept]
        self._places, self._bounds = places, np.searchsorted(which, np.arange(len(self._terms) + 1))
        own = slice(self._bounds[len(query.terms)])
        self.term, self.place, self.count = which[own], places[own], counts[own]

        self.size = int(np.count_nonzero(readable))
        self._documents = int(np.count_nonzero(readable[sketch.starts[:-1]]))
        self._total_length = max(int(sketch["length"].sum(where=readable)), 1)
        self.mean_length = self._total_length / max(self.size, 1)
        self.frequency = np.bincount(self.term, minlength=len(query.terms))
        self.idf = _idf(self.frequency, self.size)
        self.shares = _shares(self.idf, self.frequency)

    @cached_property
    def words(self) -> Array:
        """BM25, as a share of the most that the query's terms could give."""
        weights = saturated(self.count, self.sketch["length"][self.place] / self.mean_length)
        return np.bincount(self.place, weights * self.shares[self.term], len(self.sketch))

    @cached_property
    def words_in_note(self) -> Array:
        """The same for the whole memory that a passage is part of."""
        sketch = self.sketch
        if self._documents == self.size or not len(self.place):
            return self.words
        documents = sketch.document[self.place]
        firsts = np.flatnonzero(np.diff(self.term * len(sketch) + documents, prepend=-1))
        term, documents, counts = self.term[firsts], documents[firsts], np.add.reduceat(self.count, firsts)
        frequency = np.bincount(term, minlength=len(self.query.terms))
        weights = saturated(counts, sketch.document_length[documents] * self._documents / self._total_length)
        weights *= _shares(_idf(frequency, self._documents), frequency)[term]
        return np.bincount(documents, weights, len(sketch.starts))[sketch.document]

    @cached_property
    def exact(self) -> Array:
        """1 for the query's rare identifiers, shared between them, and 2 for having the query as its title."""
        found = np.zeros(len(self.sketch), np.float32)
        held = map(self._holders, self.query.identifiers)
        rare = [places for places in held if 0 < len(np.unique(self.sketch["owner"][places])) <= RARE]
        for places in rare:
            found[places] += 1 / len(rare)
        found[self._holders(self.query.title)] += 2
        return found

    @cached_property
    def speaker(self) -> Array:
        """Said by the speaker that the query names. A note has no speaker, so it counts if it holds the name."""
        found = np.zeros(len(self.sketch), bool)
        if self.query.speaker:
            speakers = self.sketch["speaker"]
            found = (speakers == self.query.speaker) | (speakers == 0) & self._hold_all(self.query.speaker_terms)
        return found

    @cached_property
    def date(self) -> Array:
        """From in or near the period that the query names, or spelling it out."""
        if self.query.period is None:
            return np.zeros(len(self.sketch), np.float32)
        days, which = self.sketch.days
        closeness = self.query.period.closeness(days)[which] * self.sketch["dated"]
        return np.asarray(np.maximum(closeness, self._hold_all(self.query.period_terms)))

    @cached_property
    def asked_for(self) -> Array:
        """For a query with no topic: all that is from its date and its speaker."""
        query = self.query
        found = np.full(len(self.sketch), query.is_open)
        if query.is_open and query.period:
            found &= self.date >= 1
        return np.asarray(found & self.speaker if query.is_open and query.speaker else found)

    @property
    def has_telling_word(self) -> bool:
        """Whether anything matches by more than the slightest and commonest words."""
        telling = ~np.array(self.query.slight, bool) | (self.frequency <= max(1, self.size // 20))
        return all(self.query.slight) or bool((telling & (self.frequency > 0)).any())

    def _holders(self, term: int) -> Array:
        which = self._terms.index(term)
        return self._places[self._bounds[which] : self._bounds[which + 1]]

    def _hold_all(self, terms: list[int]) -> Array:
        held = np.zeros(len(self.sketch), np.uint8)
        for term in set(terms):
            held[self._holders(term)] += 1
        return np.asarray(held == max(len(set(terms)), 1))


def _idf(frequency: Array, size: int) -> Array:
    return np.asarray(np.log(1 + (size - frequency + 0.5) / (frequency + 0.5)))


def _shares(idf: Array, frequency: Array) -> Array:
    found = idf * (frequency > 0)
    return np.asarray(found / max(found.sum(), 1e-9))
