"""Splits long text where its structure allows."""

import re

MAX_CHARS = 1200
# Best first: before a heading, between paragraphs, between lines, between sentences, between words.
BREAKS = [re.compile(p) for p in (r"\n(?=#{1,6} )", r"\n\s*\n", r"\n", r"[.!?]\s|[。！？]", r"[\s、，]")]


def split(text: str) -> list[str]:
    """Stretches of at most `MAX_CHARS` that together hold all of the text but white space."""
    passages, start = [], 0
    while len(text) - start > MAX_CHARS:
        end = _break(text, start)
        passages.append(text[start:end])
        start = end
    return [stripped for passage in (*passages, text[start:]) if (stripped := passage.strip())]


def _break(text: str, start: int) -> int:
    # Near the end, aim for two halves, not one passage and a scrap.
    limit = start + min(MAX_CHARS, (len(text) - start) * 2 // 3)
    for pattern in BREAKS:
        if ends := [match.end() for match in pattern.finditer(text, start + MAX_CHARS // 3, limit)]:
            return ends[-1]
    return limit
