"""The days that a query names, in ISO form or in English."""

from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
import regex

from vault.search.cues import MONTHS
from vault.search.sketch import Array

MONTH = f"(?P<month>{'|'.join(MONTHS)})"
DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
YEAR = r"(?P<year>(?:19|20)[0-9]{2})"
PATTERNS = [
    regex.compile(pattern)
    for pattern in (
        rf"\b{YEAR}-(?P<month>[0-9]{{2}})(?:-(?P<day>[0-9]{{2}}))?\b",
        rf"\b(?:{DAY}\s+(?:of\s+)?{MONTH}|{MONTH}\s+{DAY})\b(?:,?\s*{YEAR})?",
        rf"\b{MONTH},?\s*{YEAR}\b",
        rf"\b(?:in|of|during|since|last|early|mid|late)[\s-]+{MONTH}\b",
        rf"\b(?:in|of|during|since|early|mid|late)[\s-]+{YEAR}\b",
    )
]
RELATIVE = regex.compile(r"\b(?:today|yesterday|(?:this|last) (?:week|month))\b(?! (?:of|before|in)\b)")


@dataclass(frozen=True)
class Period:
    """0 stands for a part that is left out."""

    year: int
    month: int
    day: int
    phrase: str
    is_relative: bool = False
    days: int = 1

    def closeness(self, days: Array) -> Array:
        """1 inside the period. It fades slowly afterwards, since things are told once they have happened."""
        own_year = days.astype("M8[D]").astype("M8[Y]").astype(int)
        years = [np.array(self.year - 1970)] if self.year else [own_year + shift for shift in (-1, 0, 1)]
        best = np.zeros(len(days), np.float32)
        for year in years:
            month = 12 * year + max(self.month - 1, 0)
            start = _first_day(month) + max(self.day - 1, 0)
            end = start + self.days if self.day else _first_day(month + (1 if self.month else 12))
            gap = np.maximum((start - days) / 2, (days - end + 1) / 7).clip(0)
            best = np.maximum(best, 1 / (1 + gap), dtype=np.float32)
        return best


def _first_day(months: Array) -> Array:
    """Both are counted from 1970."""
    return np.asarray(months).astype("M8[M]").astype("M8[D]").astype(int)


def period_in(text: str, today: date) -> Period | None:
    text = text.lower()
    for pattern in PATTERNS:
        if match := pattern.search(text):
            year, month, day = (match.groupdict().get(part) or "0" for part in ("year", "month", "day"))
            number = int(month) if month.isdigit() else MONTHS.index(month) + 1
            if number <= 12 and int(day) <= 31:
                return Period(int(year), number, int(day), match[0])
    if match := RELATIVE.search(text):
        return _relative(match[0], max(today, date(2, 1, 1)))
    return None


def _relative(phrase: str, today: date) -> Period:
    back = phrase.startswith(("last", "yesterday"))
    if phrase.endswith("month"):
        day = today - timedelta(today.day * back)
        return Period(day.year, day.month, 0, phrase, is_relative=True)
    length = 7 if phrase.endswith("week") else 1
    day = today - timedelta(today.weekday() % length + length * back)
    return Period(day.year, day.month, day.day, phrase, is_relative=True, days=length)
