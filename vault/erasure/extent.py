"""What one erasure, redaction or purge is to remove."""

import re
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

import regex
from django.db.models import F, Func, Q, TextField
from django.db.models.lookups import IRegex

from vault.search.terms import UNSPACED
from vault.text import fold

SPACED_LETTER = regex.compile(rf"[[\p{{L}}\p{{N}}]--[{UNSPACED}]]", regex.V1)
# In PostgreSQL's syntax: anything but a letter or digit of a script that has spaces.
EDGE = r"[^[:alnum:]]|[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]"


@dataclass
class Extent:
    memories: set[int] = field(default_factory=set)  # these go whole
    revisions: set[int] = field(default_factory=set)  # these go, though their memories stay
    names: set[str] = field(default_factory=set)  # of the subject, when all about one is to go
    redacted: set[str] = field(default_factory=set)  # the values for which those revisions go
    purge: bool = False  # nobody asked for it: the trash has had its time

    def named_in(self, *fields: str) -> Q:
        """Rows in which one of these text, array or JSON fields names the subject, as whole words."""
        if not self.names:
            return Q(pk__in=[])
        pattern = "|".join(
            sorted({_whole(form) for name in self.names for form in (fold(name), " ".join(name.split()))})
        )
        texts = (
            Func(F(name), template="normalize(%(expressions)s::text, NFKC)", output_field=TextField())
            for name in fields
        )
        return reduce(or_, (Q(IRegex(text, pattern)) for text in texts))


def _whole(name: str) -> str:
    # JSON writes a line break as a backslash and a letter.
    before = rf"(^|{EDGE}|\\[nrt])" if SPACED_LETTER.match(name[0]) else ""
    after = f"($|{EDGE})" if SPACED_LETTER.match(name[-1]) else ""
    return before + r"[\s_-]+".join(map(re.escape, name.split(" "))) + after
