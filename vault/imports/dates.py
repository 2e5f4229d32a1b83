import re
import warnings
from contextlib import suppress
from datetime import UTC, datetime

from dateutil import parser

YEAR_FIRST = re.compile(r"\d{4}")
MILLISECONDS_FROM = 1e11  # as seconds, it would be the year 5138


def read(text: str | float) -> datetime:
    """A date in any usual spelling, or Unix time. Raises `ValueError`, with the reason, rather than guess."""
    if not isinstance(text, str):
        with suppress(ValueError, OverflowError, OSError, TypeError):
            return datetime.fromtimestamp(text / 1000 if text > MILLISECONDS_FROM else text, UTC)
        raise ValueError("is not a date")
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    try:
        with warnings.catch_warnings(action="error"):
            # Two unlike defaults show up a missing day, month or year.
            one = parser.parse(text[:100], default=datetime(2000, 1, 1), dayfirst=False)
            other = parser.parse(text[:100], default=datetime(2004, 3, 3), dayfirst=not YEAR_FIRST.match(text))
    except (ValueError, OverflowError, ArithmeticError, Warning):
        raise ValueError("is not a date") from None
    if one != other:
        raise ValueError("could mean more than one day; write it as YYYY-MM-DD")
    return one
