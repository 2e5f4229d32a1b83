"""Finds sensitive values by their form, checksum and context, in time linear in the text."""

from collections.abc import Iterator

from vault.screening.patterns import financial, government, medical, secrets, tokens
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


def find(text: str) -> list[Finding]:
    """The sensitive values in the text, in order and with no overlaps."""
    return merged(_detect(Text(text)))


def _detect(text: Text) -> Iterator[Finding]:
    yield from tokens.private_keys(text)
    yield from tokens.tokens(text)
    for start, end in stretches(text):
        yield from _NUMBERS.labelled(text, start, end)
        yield from financial.numbers(text, start, end)
        yield from _NUMBERS.alone(text, start, end)
    yield from financial.codes(text)
    yield from secrets.named(text)
