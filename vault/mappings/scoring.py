"""The one engine. The same answers and memories always give the same outcome."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from vault.mappings.catalogue import Mapping, get_mapping
from vault.search.terms import term, terms_of

OPTION_POINTS = (3, 1)  # to an option's first trait, and to its second
WORDS_POINTS = 3
MEMORY_POINTS = 4  # the most that all memories together give in one group, and a single one gives 1

type Cues = dict[str, list[str]]  # by trait


@dataclass(frozen=True)
class Score:
    outcome: str
    points: dict[str, list[float]]  # for each trait, from the answers and from the memories
    cues: dict[int, list[str]]  # for each memory that gave points, by its place, the winners' cues that it holds


def score(mapping: Mapping, answers: Sequence[str], memories: Sequence[str]) -> Score:
    """A tie goes to the trait that the earlier answers favour."""
    found = [_cues_in(mapping, text) for text in memories]
    winners, points = [], {}
    for group in mapping.groups:
        by_answer = [
            dict(zip(question.options[answer].traits, OPTION_POINTS, strict=False))
            if question.options
            else {trait: WORDS_POINTS * part for trait, part in _vote(_cues_in(mapping, answer), [*group]).items()}
            for question, answer in zip(mapping.questions, answers, strict=True)
        ]
        votes = [vote for cues in found if (vote := _vote(cues, [*group]))]
        weight = MEMORY_POINTS / max(len(votes), MEMORY_POINTS)
        rank = {}
        for trait in group:
            given = [each.get(trait, 0.0) for each in by_answer]
            points[trait] = [round(float(sum(given)), 1), round(weight * sum(vote.get(trait, 0) for vote in votes), 1)]
            rank[trait] = round(sum(points[trait]), 1), given
        winners.append(max(rank, key=rank.__getitem__))
    cues = {
        place: [cue for trait in winners for cue in held.get(trait, [])] for place, held in enumerate(found) if held
    }
    return Score("".join(winners), points, cues)


def _vote(cues: Cues, group: list[str]) -> dict[str, float]:
    """A text has one vote in a group, shared out by the cues that it holds."""
    counts = Counter({trait: len(cues[trait]) for trait in group if trait in cues})
    return {trait: count / counts.total() for trait, count in counts.items()}


def _cues_in(mapping: Mapping, text: str) -> Cues:
    terms = set(terms_of(text))
    found: Cues = {}
    for stem, trait, cue in _stems(mapping.key):
        if stem in terms:
            found.setdefault(trait, []).append(cue)
    return found


@cache
def _stems(key: str) -> list[tuple[int, str, str]]:
    return [(term(cue), name, cue) for name, trait in get_mapping(key).traits.items() for cue in trait.cues.split()]
