"""Turns text in any script into the terms that are indexed and searched for."""

import threading
import unicodedata
from functools import lru_cache

import regex
import Stemmer

from vault.text import number

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{UNSPACED}]]"
TOKEN = regex.compile(
    rf"([{UNSPACED}]+)|({LETTER}++(?:[-_./:@\\]++{LETTER}++)*+(?:\+\+|#(?!\w))?)|\p{{Extended_Pictographic}}", regex.V1
)
PART = regex.compile(rf"{LETTER}+", regex.V1)
ACCENT = regex.compile(r"[\u0300-\u036f\u00ad\ufe0f]")
HAN = regex.compile(r"\p{Han}")
STOP_WORDS = frozenset(
    """a about am an and are as at be been being but by can could d did do does for from had has have he her hers him
    his how i if in into is it its ll m me my of on or our re s she should so t than that the their them then there
    these they this those to us ve was we were what when where which who whom why will with would you your""".split()  # noqa: SIM905
)

_local = threading.local()


def terms_of(text: str) -> list[int]:
    words = _words(text)
    return [_term(word) for word in [word for word in words if word not in STOP_WORDS] or words]


def _words(text: str) -> list[str]:
    if not text.isascii():
        text = unicodedata.normalize("NFC", ACCENT.sub("", unicodedata.normalize("NFKD", text)))
    words = []
    for match in TOKEN.finditer(text.casefold()):
        token = match[0]
        if match[1]:
            # With no spaces to go by, each pair of characters stands for a word; a Han character can be one alone.
            words += [token[i : i + 2] for i in range(len(token) - 1)]
            words += HAN.findall(token) if len(token) > 1 else [token]
        else:
            words.append(token)
            if match[2] and not token.isalnum() and (parts := PART.findall(token)) != [token]:
                words += parts
    return words


@lru_cache(maxsize=50_000)
def _term(word: str) -> int:
    if not hasattr(_local, "stemmer"):
        _local.stemmer = Stemmer.Stemmer("english", 0)
    return number(_local.stemmer.stemWord(word) if word.isalpha() else word)
