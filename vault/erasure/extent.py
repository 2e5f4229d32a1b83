"""What one erasure, redaction or purge is to remove."""

import re
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

import regex
from django.db.models import F, Func, Q, TextField, Value
from django.db.models.expressions import Combinable
from django.db.models.lookups import IRegex

from vault.search.terms import UNSPACED
from vault.text import fold

SPACED_LETTER = regex.compile(rf"[[\p{{L}}\p{{N}}]--[{UNSPACED}]]", regex.V1)
# In PostgreSQL's syntax: anything but a letter or digit of a script that has spaces.
EDGE = r"[^[:alnum:]]|[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]"
MARK = "[erased]"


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
        return reduce(or_, (Q(IRegex(normal(F(name)), self._pattern(f"(?:$|{EDGE})"))) for name in fields))

    def struck_out(self, text: Combinable) -> Func:
        """The text, with a mark in place of each name of the subject."""
        pattern, mark = Value(self._pattern(f"(?=$|{EDGE})")), Value(rf"\1{MARK}")
        return Func(text, pattern, mark, Value("gi"), function="regexp_replace", output_field=TextField())

    def _pattern(self, after: str) -> str:
        """Its first group is the edge before the name. A lookbehind would make replacing quadratic."""
        edged: list[str] = []
        bare: list[str] = []
        for form in sorted({form for name in self.names for form in (fold(name), " ".join(name.split()))}):
            words = r"[\s_-]+".join(map(re.escape, form.split(" ")))
            words += after if SPACED_LETTER.match(form[-1]) else ""
            (edged if SPACED_LETTER.match(form[0]) else bare).append(words)
        # JSON writes a line break as a backslash and a letter.
        return "|".join([rf"(^|{EDGE}|\\[nrt])({'|'.join(edged)})", *bare] if edged else bare)


def normal(text: Combinable) -> Func:
    return Func(text, template="normalize(%(expressions)s::text, NFKC)", output_field=TextField())
