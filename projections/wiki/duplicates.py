"""Names that may mean one subject. Each is filed under a few keys, so that no name is compared with all the others."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping

import regex

from vault.text import fold

WORD = regex.compile(r"[\p{L}\p{M}\p{N}+#]+")
ACCENT = regex.compile(r"(?<=\p{Latin})\p{Mn}+")
SLIGHT = {"the", "a", "an", "inc", "ltd", "llc", "gmbh"}
SHORTEST_MISSPELT = 6
LARGEST_GROUP = 5  # a key that more names share says little


def alike(names: Mapping[int, str]) -> list[list[int]]:
    words = {key: _words(name) for key, name in names.items()}
    filed, longer = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
    for key, each in words.items():
        for form in set(_forms(each)):
            filed[form].append(key)
        if len(each) > 1 and all(word.isalpha() for word in each):
            longer[each[0]].append(key)
    groups = {tuple(sorted(keys)) for keys in filed.values() if 1 < len(keys) <= LARGEST_GROUP}
    # "Dana" is likely "Dana Whitlock", unless there is another Dana.
    firsts = ((key, longer[each[0]]) for key, each in words.items() if len(each) == 1)
    groups |= {tuple(sorted([key, *others])) for key, others in firsts if len(others) == 1}
    return [list(group) for group in sorted(groups)]


def _words(name: str) -> list[str]:
    words = WORD.findall(ACCENT.sub("", unicodedata.normalize("NFD", fold(name))))
    # A last "a" is a label, as in "team A".
    return [word for word in words if word not in SLIGHT or word == words[-1] == "a"] or words or [name]


def _forms(words: list[str]) -> Iterator[str]:
    """Without spacing, in any order, and with one letter of a long word left out."""
    yield "".join(words)
    if all(word.isalpha() for word in words):
        yield "".join(sorted(words))
    for place, word in enumerate(words):
        if len(word) >= SHORTEST_MISSPELT and word.isalpha():
            before, after = "".join(words[:place]), "".join(words[place + 1 :])
            yield from (before + word[:cut] + word[cut + 1 :] + after for cut in range(1, len(word)))
