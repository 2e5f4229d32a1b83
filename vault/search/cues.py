"""Signs, in English, that a text could answer "when?", or "who?" and "where?". Other languages go without."""

import re

import regex

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
TELLS_TIME = re.compile(  # for lower-case text, after a space
    r"\W(yesterday|today|tonight|tomorrow|ago|recently|days|weeks|months|years|(19|20)\d\d"
    r"|(last|next|this|past) (night|week|weekend|month|year|summer|winter|spring|fall|autumn|morning)"
    rf"|(mon|tues|wednes|thurs|fri|satur|sun)day|{'|'.join(month for month in MONTHS if month != 'may')})\b"
)
ASKS_TIME = regex.compile(r"(?i)^when\b|\bhow long\b|\b(what|which) (year|month|day|date|time)\b")
# After a lower-case word, which leaves out the start of a sentence and someone being addressed.
# It looks back from the capital, because capitals are few.
NAME = regex.compile(r"\p{Lu}(?<=\b\p{Ll}+ [\"“]?.)\p{Ll}")
ASKS_NAME = regex.compile(r"(?i)\b(where|which|who|name)\b")
QUESTION = regex.compile(r"[?？](?!\w{2})|？")
