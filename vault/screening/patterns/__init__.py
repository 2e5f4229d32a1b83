"""Finds sensitive values by their form, checksum and context, in time linear in the text."""

from collections.abc import Collection, Iterator

from vault.screening.patterns import financial, government, medical, phrases, secrets, tables, tokens
from vault.screening.patterns.findings import Category, Finding, merged
from vault.screening.patterns.numbers import Numbers, stretches
from vault.screening.patterns.text import Text

__all__ = ["Category", "Finding", "find"]

_NUMBERS = Numbers(
    {
        Category.GOVERNMENT_ID: government.NUMBERS,
        Category.MEDICAL: medical.NUMBERS,
        Category.FINANCIAL: financial.NUMBERS,
    }
)


def find(text: str, off: Collection[str] = ()) -> list[Finding]:
    """The sensitive values in the text, in order and with no overlaps. `off` has categories to pass over."""
    read = Text(text)
    return merged([found for found in (*_detect(read), *_in_columns(read)) if found.category not in off])


def _detect(text: Text) -> Iterator[Finding]:
    yield from tokens.private_keys(text)
    yield from tokens.tokens(text)
    for start, end in stretches(text):
        yield from _NUMBERS.labelled(text, start, end)
        yield from financial.numbers(text, start, end)
        yield from _NUMBERS.alone(text, start, end)
    yield from financial.codes(text)
    yield from phrases.phrased(text)
    yield from secrets.named(text)


def _in_columns(text: Text) -> Iterator[Finding]:
    for head, cell, at in tables.cells(text.plain, _is_label):
        shift = at - len(f"{head}: ")
        for found in _detect(Text(f"{head}: {cell}")):
            if found.start + shift >= at:
                yield found._replace(start=found.start + shift, end=found.end + shift)


def _is_label(head: str) -> bool:
    text = Text(head)
    return any(_NUMBERS.labels(text, 0, len(head))) or any(secrets.names(text)) or financial.is_label(text)
