"""Pages of text, and literal search in it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

CONTEXT_CHARS = 80
LAST_CASED = 0x1FFFF


def is_inside_character(data: bytes, offset: int) -> bool:
    return offset < len(data) and data[offset] & 0xC0 == 0x80


def page_end(data: bytes, offset: int, limit: int) -> int:
    """A page runs on to the end of its last character, so it always advances."""
    end = min(offset + limit, len(data))
    while is_inside_character(data, end):
        end += 1
    return end


def cut(text: str, most_bytes: int) -> str:
    return text[:most_bytes].encode()[:most_bytes].decode(errors="ignore")


@cache
def foldings() -> dict[str, str]:
    """The characters past ASCII that folding changes."""
    return {char: folded for char in map(chr, range(0x80, LAST_CASED)) if (folded := char.casefold()) != char}


@cache
def _expanding() -> re.Pattern[str]:
    return re.compile(f"[{''.join(char for char, folded in foldings().items() if len(folded) > 1)}]")


def _unfolding(text: str) -> Callable[[int], int]:
    """From a place in the folded text to the character that it came from."""
    starts, ends, origins, shift = [0], [0], [-1], 0
    for match in _expanding().finditer(text):
        starts.append(match.start() + shift)
        shift += len(match[0].casefold()) - 1
        ends.append(match.end() + shift)
        origins.append(match.start())

    def origin(place: int) -> int:
        last = bisect_right(starts, place) - 1
        return origins[last] + max(0, place - ends[last] + 1)

    return origin


@dataclass(frozen=True)
class Hit:
    line: int
    column: int
    excerpt: str
    match_start: int
    match_end: int


@dataclass(frozen=True)
class Needle:
    query: str
    case_sensitive: bool

    @cached_property
    def sought(self) -> str:
        return self.query if self.case_sensitive else self.query.casefold()

    def hits(self, text: str) -> Iterator[Hit]:
        """Lines and columns start at 1, and count the characters of the text as it is written."""
        line, line_start, counted = 1, 0, 0
        for start, end in self._spans(text):
            if breaks := text.count("\n", counted, start):
                line, line_start = line + breaks, text.rfind("\n", counted, start) + 1
            counted = start
            before = text[max(line_start, start - CONTEXT_CHARS) : start]
            after = text[end : end + CONTEXT_CHARS].partition("\n")[0].removesuffix("\r")
            excerpt = before + text[start:end] + after
            yield Hit(line, start - line_start + 1, excerpt, len(before), len(excerpt) - len(after))

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        searched = text if self.case_sensitive else text.casefold()
        if self.sought not in searched:
            return
        origin = int if len(searched) == len(text) else _unfolding(text)
        last = -1
        for match in re.finditer(re.escape(self.sought), searched):
            if (start := origin(match.start())) != last:  # `s` is in `ß` once
                yield start, origin(match.end() - 1) + 1
            last = start
