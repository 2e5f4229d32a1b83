"""What a query asks for."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

import regex

from projections.recall.dates import Period, period_in
from vault.search import cues
from vault.search.encoder import Encoded, Encoder
from vault.search.terms import STOP_WORDS, joined_words, key_words, speaker_key, term, terms_of, title_term, words_of

MAX_TERMS = 256
NAME_WORDS = 3
WORD = regex.compile(r"\w+")
POSSESSIVE = regex.compile(r"['’]s\b")
# Speakers so named are also plain words: "user interface" still needs "user".
ROLES = frozenset({"user", "assistant", "human", "system", "agent", "ai", "bot", "tool", "model"})
IDENTIFIER = regex.compile(r"(?=.*[\d_./:@\\]).{5,}|.+[+#]|\..+")
# A time, a number, "and/or", "u.s.a", "1990s": punctuated or with digits, but no name of anything.
ORDINARY = regex.compile(r"\d\d?(:\d\d)+([ap]m)?|\d+[./]\d+|\p{L}+/\p{L}+|(\p{L}\.)+\p{L}|\d+(s|st|nd|rd|th)")
# In a language whose stop words we do not know, these are likely to be among them.
SLIGHT = regex.compile(r"\p{Hiragana}+|\p{Han}|[\p{Latin}\p{Cyrillic}\p{Greek}]{1,3}")
# With only these beside a date or a speaker, a query asks for whatever there is.
ANYTHING = frozenset(
    terms_of("happened go going went new news say said tell told talk discuss decide write wrote work notes")
)


@dataclass(frozen=True)
class Query:
    terms: list[int]
    slight: list[bool]  # for each term
    is_open: bool  # it names a date or a speaker, and no topic
    title: int  # the term of a memory whose title is this very query
    identifiers: list[int]
    speaker: int  # the first that it names, or 0
    speaker_terms: list[int]
    period: Period | None
    period_terms: list[int]
    asks_time: bool
    asks_name: bool
    encoded: Encoded | None


def parse(text: str, is_speaker: Callable[[int], bool], encoder: Encoder | None, today: date) -> Query:
    mentions = _mentions(text, is_speaker)
    addressed = _addressed(text, mentions)
    if all(word in STOP_WORDS for word in words_of(addressed)):
        addressed = text
    name = text[mentions[0]] if mentions else ""
    period = period_in(text, today)
    joined = joined_words(text)
    candidates = joined + [word for word in words_of(text) if not any(word in whole for whole in joined)]
    is_one_name = len(joined) == 1 and len(text.split()) == 1
    identifiers = joined if is_one_name else [word for word in candidates if _is_identifier(word)]
    words = dict(list({term(word): word for word in key_words(addressed)}.items())[:MAX_TERMS])
    topic = (
        set(map(term, set(words_of(addressed)) - STOP_WORDS))
        - ANYTHING
        - set(terms_of(f"{name} {period.phrase if period else ''}"))
    )
    return Query(
        terms=list(words),
        slight=[bool(SLIGHT.fullmatch(word)) for word in words.values()],
        is_open=bool(period or name) and not topic,
        title=title_term(text),
        identifiers=list(dict.fromkeys(map(term, identifiers)))[:MAX_TERMS],
        speaker=speaker_key(name),
        speaker_terms=terms_of(name),
        period=period,
        period_terms=terms_of(period.phrase) if period and not period.is_relative else [],
        asks_time=bool(cues.ASKS_TIME.search(text)),
        asks_name=bool(cues.ASKS_NAME.search(text)),
        encoded=encoder.encode(addressed) if encoder else None,
    )


def _is_identifier(word: str) -> bool:
    return bool(IDENTIFIER.fullmatch(word)) and not ORDINARY.fullmatch(word)


def _mentions(text: str, is_speaker: Callable[[int], bool]) -> list[slice]:
    words = list(WORD.finditer(text))[:MAX_TERMS]
    found: list[slice] = []
    for place, first in enumerate(words):
        if first[0].lower() in STOP_WORDS and not (place and first[0].istitle() and len(first[0]) > 1):
            continue
        for last in reversed(words[place : place + NAME_WORDS]):
            span = slice(first.start(), last.end())
            if (not found or span.start >= found[-1].stop) and is_speaker(speaker_key(text[span])):
                found.append(span)
    return found


def _addressed(text: str, mentions: list[slice]) -> str:
    """With "you" for each speaker's name. In a conversation, a name is mostly in greetings from the other side."""
    for span in reversed(mentions):
        name = text[span]
        if name[0].isupper() and name.lower() not in ROLES:
            possessive = POSSESSIVE.match(text, span.stop)
            text = text[: span.start] + ("your" + text[possessive.end() :] if possessive else "you" + text[span.stop :])
    return text
