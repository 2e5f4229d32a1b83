"""The catalogue and the engine."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from tests.mappings.taking import ROCK, answers_for
from vault.mappings.catalogue import KEYS, get_mapping
from vault.mappings.scoring import MEMORY_POINTS, score
from vault.markers import kinds
from vault.search.terms import term, terms_of

PET = get_mapping("pet")


@pytest.mark.parametrize("key", KEYS)
def test_answers_alone_reach_every_outcome_and_favour_none_by_much(key):
    mapping = get_mapping(key)
    every = product(*(question.options or [""] for question in mapping.questions))
    reached = Counter(score(mapping, answers, []).outcome for answers in every)
    assert reached.keys() == mapping.outcomes.keys()
    assert max(reached.values()) < 3.5 * min(reached.values())


@pytest.mark.parametrize("key", KEYS)
def test_every_option_and_cue_counts(key):
    mapping = get_mapping(key)
    named = {trait for question in mapping.questions for option in question.listed for trait in option.traits}
    assert named == mapping.traits.keys()
    for group in mapping.groups:
        cues = [cue for trait in group.values() for cue in trait.cues.split()]
        assert all(trait.cues for trait in group.values())
        assert len(set(terms_of(" ".join(cues)))) == len(set(map(term, cues))) == len(cues)


def test_every_outcome_that_comes_with_a_marker_has_one():
    assert get_mapping("crystal").outcomes.keys() == kinds.STONES.keys()
    assert get_mapping("signal").outcomes.keys() == kinds.GLYPHS.keys()
    assert all(kinds.is_valid("aura", each.colour) for each in get_mapping("colour").outcomes.values())


def test_memories_decide_a_close_result_and_cannot_overrule_a_clear_one():
    close, hoard = ["b", "b", "a", "b", "c"], ["We collected treasures for the archive"] * 50
    assert score(PET, close, []).outcome == "cat"
    assert score(PET, close, hoard).outcome == "dragon"
    assert score(PET, close, hoard).cues[0] == ["collect", "treasure", "archive"]
    assert score(PET, ROCK, hoard).outcome == "rock"


def test_a_tie_goes_to_the_earlier_answer():
    for answers, winner, other in [("bbaba", "cat", "wolf"), ("cdadc", "wolf", "cat")]:
        scored = score(PET, answers, [])
        assert (scored.outcome, scored.points[winner]) == (winner, scored.points[other])


def test_ones_own_words_give_points():
    signal = get_mapping("signal")
    plain, worded = (score(signal, answers_for("signal", words=words), []) for words in ("", "Laughter, and sparks"))
    assert worded.points["flare"][0] == plain.points["flare"][0] + 3


@settings(max_examples=40)
@given(some.lists(some.text() | some.sampled_from(["a cat", "stone dog", "魔法 magic"]), max_size=12))
def test_no_memories_give_more_than_their_share(memories):
    assert sum(of_memories for _, of_memories in score(PET, ROCK, memories).points.values()) <= MEMORY_POINTS + 0.4
