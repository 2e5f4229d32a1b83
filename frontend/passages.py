"""What a list shows of a memory, and which of its words a reader selected."""

from dataclasses import dataclass

import regex
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import Truncator

from frontend import markdown
from vault.memories.models import derived_title
from vault.search.terms import LETTER, UNSPACED, key_words, plain, term

SHOWN_CHARS = 220
HEADING_CHARS = 160
LEAD_IN_CHARS = 50
READ_CHARS = 4000
# In a script with no spaces, each character is looked at with the one after it.
WORD = regex.compile(rf"{LETTER}+|(?P<unspaced>[{UNSPACED}])", regex.V1)
MOST_MARKUP_BETWEEN_WORDS = 700
MOST_STEPS = 200_000


class Highlighter:
    """Marks the query's words as the index matches them, and any that begin with the one being typed."""

    def __init__(self, query: str = "") -> None:
        words = key_words(query)
        self._terms = set(map(term, words))
        self._unfinished = words[-1] if words and len(words[-1]) > 2 else None

    def _spans(self, text: str) -> list[tuple[int, int]]:
        spans = []
        for match in WORD.finditer(text) if self._terms else ():
            start, word = match.start(), plain(match[0])
            around = [text[start : start + 2], text[max(start - 1, 0) : start + 1]] if match["unspaced"] else []
            begins = self._unfinished and word.startswith(self._unfinished)
            if begins or self._terms.intersection(term(plain(each)) for each in (word, *around)):
                spans.append(match.span())
        return spans

    def marked(self, text: str) -> SafeString:
        pieces, done = [], 0
        for start, end in self._spans(text):
            pieces += [escape(text[done:start]), format_html("<mark>{}</mark>", text[start:end])]
            done = end
        return mark_safe("".join([*pieces, escape(text[done:])]))

    def best_of(self, text: str) -> SafeString:
        """The stretch that has most of the query's words."""
        spans = self._spans(text)

        def variety(start: int) -> int:
            return len({text[a:b].lower() for a, b in spans if start <= a < start + SHOWN_CHARS - LEAD_IN_CHARS})

        best = max((start for start, _ in spans[:50]), key=variety, default=0)
        if best > SHOWN_CHARS // 2:
            lead_in = text[best - LEAD_IN_CHARS : best]
            text = "…" + lead_in.split(" ", 1)[-1] + text[best:]
        return self.marked(Truncator(text).chars(SHOWN_CHARS))


@dataclass(frozen=True)
class Summary:
    heading: str
    text: str

    @classmethod
    def of(cls, title: str, content: str) -> "Summary":
        """Both without Markdown, and the text without what the heading says already."""
        content = content.lstrip()[:READ_CHARS]
        if title != derived_title(content):
            return cls(title, markdown.as_text(content, title))
        first = markdown.as_text(content.partition("\n")[0]) or title
        text = markdown.as_text(content)
        if len(first) <= HEADING_CHARS:
            return cls(first, text.removeprefix(first).lstrip())
        heading = first[: HEADING_CHARS // 2].rsplit(" ", 1)[0]
        return cls(f"{heading}…", f"…{text.removeprefix(heading).lstrip()}")


def source_of(selected: str, content: str) -> str | None:
    """The shortest stretch of Markdown that has the words of a selection in the rendered page."""
    selected = selected.strip()
    if selected in content:
        return selected
    words, found, steps = regex.findall(r"[\p{L}\p{N}\p{M}]+|[^\s]", selected), [], 0
    start = content.find(words[0])
    while start >= 0 and steps < MOST_STEPS:
        end = start
        for word in words:
            steps += 1
            if (at := content.find(word, end, end + len(word) + MOST_MARKUP_BETWEEN_WORDS)) < 0:
                break
            end = at + len(word)
        else:
            found.append((end - start, start))
        start = content.find(words[0], start + 1)
    if not found:
        return None
    length, start = min(found)
    return content[start : start + length]
