"""What changed between two texts, as (`same`, `gone`, `new` or `skipped`, text) in reading order."""

from collections.abc import Iterator
from difflib import SequenceMatcher

import regex

type Part = tuple[str, str]

WORD = regex.compile(r"\p{Han}|[^\s\p{Han}]+\s*|\s+")
# Matching can take quadratic time, so a stretch with more pairs than this counts as replaced whole.
MOST_PAIRS = 1_000_000
CONTEXT_LINES = 2


def _shared(old: list[str], new: list[str]) -> int:
    return next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))


def _runs(old: list[str], new: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Pairs of stretches, which are equal where nothing changed."""
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    gone, came = old[head : len(old) - tail], new[head : len(new) - tail]
    yield old[:head], new[:head]
    if len(gone) * len(came) > MOST_PAIRS:
        yield gone, came
    else:
        yield from ((gone[a:b], came[c:d]) for _, a, b, c, d in SequenceMatcher(None, gone, came).get_opcodes())
    yield old[len(old) - tail :], new[len(new) - tail :]


def by_word(old: str, new: str) -> list[Part]:
    parts = []
    for gone, came in _runs(WORD.findall(old), WORD.findall(new)):
        parts += [("same", "".join(gone))] if gone == came else [("gone", "".join(gone)), ("new", "".join(came))]
    return [part for part in parts if part[1]]


def by_line(old: str, new: str) -> list[Part]:
    """The changed lines word by word, with a little of what is around them."""
    parts = []
    for gone, came in _runs(old.splitlines(keepends=True), new.splitlines(keepends=True)):
        if gone != came:
            parts += by_word("".join(gone), "".join(came))
        elif len(gone) > 2 * CONTEXT_LINES + 1:
            stretches = gone[:CONTEXT_LINES], gone[CONTEXT_LINES:-CONTEXT_LINES], gone[-CONTEXT_LINES:]
            parts += zip(("same", "skipped", "same"), map("".join, stretches), strict=True)
        elif gone:
            parts.append(("same", "".join(gone)))
    return parts
