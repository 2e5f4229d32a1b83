import re
import warnings
from contextlib import suppress
from datetime import datetime

from dateutil import parser

YEAR_FIRST = re.compile(r"\d{4}")


def read(text: str) -> datetime:
    """A date in any usual spelling. Raises `ValueError`, with the reason, rather than guess."""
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
