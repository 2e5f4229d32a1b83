"""The text as detectors read it. Every offset is also one into the text as given."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property

MASK = "[redacted]"

_PLAIN = (
    {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(chr, [0xA0, *range(0x2000, 0x200E), 0x202F, 0x205F, 0x2060, 0x3000, 0xFEFF]), " ")
    | dict.fromkeys(map(chr, [0xAD, *range(0x2010, 0x2015), 0x2212]), "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”„«»「」", '"')
    | {"İ": "I"}  # The one letter that is longer in lower case.
)
_ODD = re.compile(rf"[^\x00-\x7f](?<=[\d{''.join(_PLAIN)}])")


class Text:
    def __init__(self, given: str) -> None:
        self.plain = given if given.isascii() else _ODD.sub(_plain, given)
        self.lower = self.plain.lower()

    def places(self, words: Iterable[str]) -> Iterator[int]:
        """Where each word starts. Far quicker than one pattern for them all."""
        for word in words:
            at = self.lower.find(word)
            while at >= 0:
                yield at
                at = self.lower.find(word, at + len(word))

    def breaks_at(self, at: int) -> bool:
        """Whether a word starts or ends here, in prose, snake_case, camelCase or a script with no spaces."""
        if not 0 < at < len(self.plain):
            return True
        left, right = self.plain[at - 1], self.plain[at]
        if left.isupper() and right.isupper():
            return self.plain[at + 1 : at + 2].islower()
        return not ((left.islower() or left.isupper()) and right.islower())

    def before(self, at: int, reach: int) -> str:
        return self.lower[max(0, at - reach) : at]


class Lazy:
    """A pattern that is compiled on first use: most are never needed, and together they would slow start-up."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def re(self) -> re.Pattern[str]:
        return re.compile(self.source, re.ASCII)


def _plain(match: re.Match[str]) -> str:
    return _PLAIN.get(match[0]) or str(unicodedata.decimal(match[0]))
