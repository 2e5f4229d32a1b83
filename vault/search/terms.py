"""Turns text in any script into the terms that are indexed and searched for."""

import re
import threading
import unicodedata
from functools import lru_cache
from itertools import filterfalse

import regex
import Stemmer

from vault.text import fold, number

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{UNSPACED}]]"
WORD = regex.compile(rf"([{UNSPACED}]+)|({LETTER}+|\p{{Extended_Pictographic}})", regex.V1)
ASCII_WORD = re.compile(r"[a-z0-9]+")
JOINED = regex.compile(
    rf"(?<!{LETTER}){LETTER}++(?:(?:[-_./:@\\]++{LETTER}++)++|\+\+|#(?!\w))|(?<![\w.])\.[a-z]++(?![-_./\\]\w)", regex.V1
)
PATH_SEPARATOR = regex.compile(r"[/:@\\]+[_]*")
SEPARATOR = regex.compile(r"[./:@\\][_./:@\\]*")
LONGEST_ENDING = 4
LONG_WORD = 100  # neither stemmed nor remembered
CAPITALS = regex.compile(r"[A-Z](?<!\w.)(?:[A-Z]{1,4}|(?<=W)ill)\b")  # opening on a capital is quicker than on \b
# What Unicode does not take apart into a letter and an accent, or fold to a hyphen.
LOOKALIKES = str.maketrans("łøđħı‐−", "lodhi--")
ACCENT = regex.compile(r"[\u0300-\u036f\u00ad\ufe0f]")
HAN = regex.compile(r"\p{Han}")
STOP_WORDS = frozenset(
    """a about after all also am an and any are as at be been before being both but by can could d did do does doing
    for from had has have having he her hers him his how i if in into is it its just ll m me my of on or our re s she
    should so some such t than that the their them then there these they this those to us ve was we were what when
    where which while who whom whose why will with would you your""".split()  # noqa: SIM905
)

_local = threading.local()


def plain(text: str) -> str:
    """Without letter case, accents or compatibility forms."""
    if text.isascii():
        return text.lower()
    return (
        unicodedata.normalize("NFC", ACCENT.sub("", unicodedata.normalize("NFKD", text)))
        .casefold()
        .translate(LOOKALIKES)
    )


def words_of(text: str) -> list[str]:
    text = plain(text)
    if text.isascii():
        return list(ASCII_WORD.findall(text))
    words = []
    for run, word in WORD.findall(text):
        if len(run) > 1:
            # With no spaces to go by, each pair of characters stands for a word; a Han character can be one alone.
            words += [run[i : i + 2] for i in range(len(run) - 1)] + HAN.findall(run)
        else:
            words.append(word or run)
    return words


def terms_of(text: str) -> list[int]:
    words = key_words(text)
    return list(map(_term if max(map(len, words), default=0) < LONG_WORD else term, words))


def key_words(text: str) -> list[str]:
    """Stop words count only in a text that has no others."""
    words = words_of(text)
    return [word for word in words if word not in STOP_WORDS] or words


def joined_words(text: str) -> list[str]:
    """Names with punctuation, such as `qx-4417`, `c++` or a path, which are matched whole as well as by their words."""
    return list(JOINED.findall(" ".join(filterfalse(str.isalnum, plain(text).split()))))


def whole_terms(text: str) -> set[int]:
    """The terms of joined words, of their steps and endings, and of stop words that are names, such as IT."""
    names: set[str] = set()
    for name in joined_words(text):
        endings = [name[match.end() :] for match in list(SEPARATOR.finditer(name))[-LONGEST_ENDING:]]
        names.update([name], endings, PATH_SEPARATOR.split(name), SEPARATOR.split(name))
    capitals = STOP_WORDS.intersection(map(str.lower, CAPITALS.findall(text)))
    return {term(name) for name in names if name and not name.isalnum()} | set(map(term, capitals))


def title_term(title: str) -> int:
    return number("title " + fold(plain(title)).rstrip(".?!"))


def speaker_key(name: str) -> int:
    words = words_of(name)
    return number(" ".join(words)) if words else 0


def term(word: str) -> int:
    return _term(word) if len(word) < LONG_WORD else number(word)


@lru_cache(maxsize=50_000)
def _term(word: str) -> int:
    if not hasattr(_local, "stemmer"):
        _local.stemmer = Stemmer.Stemmer("english", 0)
    return number(_local.stemmer.stemWord(word) if word.isalpha() else word)
