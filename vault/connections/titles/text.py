"""Which titles can link, and where a text mentions them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise

import regex

from vault import limits
from vault.connections.syntax import HEADING, WIKI_LINK
from vault.markdown import MASK, without_code
from vault.memories.models import Memory, derived_title
from vault.search.terms import HAN, LETTER, STOP_WORDS, UNSPACED, words_of
from vault.text import fold, number

# `node.js`, `snake_case`, `don't` and `c++` are one token each. So is each sign, and each letter of an unspaced script.
TOKEN = regex.compile(rf"{LETTER}++(?:[._]{LETTER}++|'t\b)*+(?:\+\++|[+#](?!{LETTER}))?|\S", regex.V1)
IS_UNSPACED = regex.compile(f"[{UNSPACED}]")
# What is a link already, and the gap between paragraphs.
NOT_PROSE = re.compile(rf"{WIKI_LINK.pattern}|\]\([^\s)]{{0,600}}\)|\b(?:https?|file)://[!-~]+|\n[ \t\r]*\n")
FILLER = STOP_WORDS | frozenset(
    """no not yes ok okay hi hey hello thanks thank please now new one done today tomorrow yesterday
    untitled note notes todo misc""".split()  # noqa: SIM905
)
# More mentions than this, in one project, and a title means nothing there.
MENTIONS_OF_A_WORD, MENTIONS_OF_A_PHRASE = 25, 100


def normal(text: str) -> str:
    return fold(text).replace("’", "'")


def title_of(memory: Memory) -> str:
    return HEADING.sub("", normal(memory.title))


def can_link(memory: Memory) -> bool:
    if memory.block:
        return False
    if memory.title == derived_title(memory.content):
        is_cut = len(memory.content.strip()[: 2 * limits.DERIVED_TITLE_CHARS].partition("\n")[0].strip()) > len(
            memory.title
        )
        if memory.thread or memory.speaker or is_cut:
            return False
    title = title_of(memory)
    is_short = len(title) < 2 or (len(title) == 2 and title.isalpha() and not IS_UNSPACED.search(title))
    return not is_short and not title.isdecimal() and not FILLER.issuperset(indexed_words(title))


def indexed_words(title: str) -> set[str]:
    """Those that the search index has for every text that mentions the title."""
    lone = {word for word in words_of(title) if len(word) == 1 and IS_UNSPACED.match(word) and not HAN.match(word)}
    return set(words_of(title)) - STOP_WORDS - lone


def most_mentions(title: str) -> int:
    is_phrase = " " in title or len(IS_UNSPACED.findall(title)) > 3
    return MENTIONS_OF_A_PHRASE if is_phrase else MENTIONS_OF_A_WORD


def opening_of(title: str) -> str:
    """Its first two tokens."""
    return title[: [token.end() for token in TOKEN.finditer(title)][:2][-1]]


def word_pairs(tokens: Iterable[str]) -> set[int]:
    """A text has every pair of each title that it mentions. Stop words and signs are passed over."""
    words = (token.rstrip("+#") for token in tokens if token[0].isalnum())
    return {number(f"{one} {other}") for one, other in pairwise(word for word in words if word not in STOP_WORDS)}


class Prose:
    """A memory's content, without its code and links."""

    def __init__(self, memory: Memory) -> None:
        content = memory.content.removeprefix(f"{memory.speaker}: ") if memory.speaker else memory.content
        self.text = normal(NOT_PROSE.sub(MASK, without_code(content)))
        self._own_title = title_of(memory)

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return [token.span() for token in TOKEN.finditer(self.text)]

    @cached_property
    def openings(self) -> dict[str, list[int]]:
        """Each token and each pair of tokens, and where it starts."""
        starts: dict[str, list[int]] = {}
        for (start, end), (_, later) in zip(self._spans, [*self._spans[1:], (0, 0)], strict=False):
            starts.setdefault(self.text[start:end], []).append(start)
            if later:
                starts.setdefault(self.text[start:later], []).append(start)
        return starts

    def pairs(self) -> set[int]:
        return word_pairs(self.text[start:end] for start, end in self._spans)

    def phrases(self, lengths: Mapping[str, set[int]]) -> Iterator[str]:
        """The runs of whole tokens that open as a title does, and are as long."""
        ends = {end for _, end in self._spans}
        for opening, starts in self.openings.items():
            for length in lengths.get(opening, ()):
                yield from {self.text[at : at + length] for at in starts if at + length in ends} - {self._own_title}

    def mentions(self, title: str) -> bool:
        return title in self.text and title in self.phrases({opening_of(title): {len(title)}})
