import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import luhn

from tests.screening import labelled
from vault.screening.patterns import Category, find

CASES = [case for name in labelled.SETS for case in labelled.load(name)]
SENSITIVE = [case for case in CASES if case.spans]
CARD = "4111 1111 1111 1111"


def values(text):
    return [text[found.start : found.end] for found in find(text)]


def masked(text):
    for found in reversed(find(text)):
        text = f"{text[: found.start]}[redacted]{text[found.end :]}"
    return text


@pytest.mark.parametrize("name", labelled.SETS)
@pytest.mark.parametrize("label", [*Category, "clean"])
def test_labelled_texts_are_judged_as_labelled(name, label):
    cases = [case for case in labelled.load(name) if case.label == label]
    assert cases
    assert [case.text for case in cases if not case.passes()] == []


def test_masked_text_screens_clean():
    assert [masked(case.text) for case in SENSITIVE if find(masked(case.text))] == []


def test_a_kind_is_a_plain_phrase():
    kinds = {found.kind for case in SENSITIVE for found in find(case.text)}
    assert {"payment card number", "private key"} < kinds
    assert all(kind.islower() and kind.replace(" ", "").isalpha() for kind in kinds)


def test_only_the_values_are_masked():
    text = f"Card {CARD}, CVV 123. SSN: 123-45-6789 (hers). MRN 00482913 and the password is hunter{2}."
    assert masked(text) == (
        "Card [redacted], CVV [redacted]. SSN: [redacted] (hers). MRN [redacted] and the password is [redacted]."
    )
    assert [found.category for found in find(text)] == ["financial", "financial", "government_id", "medical", "secret"]


def test_a_secret_that_holds_another_is_masked_whole():
    assert values(f'password = "x {CARD} y"') == [f"x {CARD} y"]


def test_every_row_of_a_long_table_is_found():
    numbers = [str(536_220_001 + 2 * n) for n in range(300)]
    assert values("name,ssn,order\r\n" + "".join(f"Ana,{n},9{n[1:]}\r\n" for n in numbers)) == numbers


@given(st.text(st.characters(exclude_categories=["Nd"]), max_size=30))
def test_spans_count_characters_of_the_text_as_given(lead):
    wide = "４１１１\u00a0１１１１\u00a0１１１１\u00a0１１１１"
    assert values(f"İß😀{lead}\n\n{wide}")[-1] == wide


@given(st.sampled_from(["4", "51", "2720", "6011", "3530"]), st.integers(0, 10**14), st.sampled_from(["", " ", "-"]))
def test_a_card_needs_its_check_digit(issuer, rest, gap):
    body = f"{issuer}{rest:014}"[:15]
    for last in "0123456789":
        number = gap.join((body + last)[at : at + 4] for at in range(0, 16, 4))
        assert values(f"Use {number} today") == ([number] if last == luhn.calc_check_digit(body) else [])


@given(st.uuids(), st.binary(min_size=20, max_size=20), st.integers(10**18, 2 * 10**18), st.floats(0, 1e15))
def test_everyday_identifiers_pass(uuid, commit, nanoseconds, decimal):
    epochs = [str(nanoseconds)[:length] for length in (10, 13, 16, 19)]
    for value in [uuid, commit.hex(), decimal, *epochs]:
        assert find(f"It was {value} when we looked.") == []


@given(st.lists(st.sampled_from(SENSITIVE), min_size=2, max_size=5))
def test_values_are_still_found_among_others(cases):
    text, spans = "", []
    for case in cases:
        spans += [(len(text) + start, len(text) + end) for start, end in case.spans]
        text += f"{case.text}\n\nSo much for that.\n\n"
    found = find(text)
    assert all(any(f.start <= start and end <= f.end for f in found) for start, end in spans)
    assert find(masked(text)) == []


@given(st.lists(st.tuples(st.sampled_from(CASES), st.integers(0, 40), st.integers(0, 80)) | st.text(max_size=3)))
def test_findings_are_ordered_and_apart_in_any_text(pieces):
    text = "".join(piece if isinstance(piece, str) else piece[0].text[piece[1] :][: piece[2]] for piece in pieces)
    found = find(text)
    assert all(0 <= f.start < f.end <= len(text) for f in found)
    assert all(first.end <= second.start for first, second in pairwise(found))


def test_prose_loads_neither_django_nor_the_checksums():
    script = "import sys; from vault.screening.patterns import find; find('Hello'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"django", "stdnum"} & set(loaded)
