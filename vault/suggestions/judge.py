"""Whether two memories that are near in meaning are worth a person's look, and why."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from vault.connections.syntax import strings
from vault.connections.titles.text import FILLER, TOKEN, normal
from vault.memories.models import Memory, derived_title
from vault.search.terms import term, words_of
from vault.suggestions.models import Kind
from vault.suggestions.neighbours import Meaning

# Cosines, for the default embedding model.
RELATED, RELATED_LONG, RELATED_TURNS = 0.55, 0.65, 0.75
READABLE = 0.5
WORDS_OF_A_STUB, WORDS_OF_A_TURN, WORDS_OF_A_LONG_TEXT = 6, 10, 25
# The share of words that near-duplicates have in common, or do if their meaning is all but the same.
SAME_WORDS, MOSTLY_SAME_WORDS, SAME_MEANING = 0.85, 0.7, 0.85
READ_CHARS = 20_000
SHOWN = 4
PUNCTUATION = frozenset(".,;:!*_`\"'“”()[]#。、")
NEGATION = re.compile(r"no|not|never|none|nor|neither|nobody|nothing|without|cannot|\w+n't|[不没沒無无非未]")
NUMBER = re.compile(r".*\d.*|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand")
GRAVE = {"a number": NUMBER, "a negation": NEGATION}
ASPECTS = {"date": "occurred_at", "speaker": "speaker", "properties": "metadata"}
# Embedded files, addresses, and the name that a turn greets or thanks.
NO_TOPIC = re.compile(r"!\[\[[^\]\n]{0,600}\]\]|https?://\S+|(?:,|\bHey|\bHi|\bThanks) [A-Z][a-z]+(?=[,.!]| -)")
SMALL_TALK = FILLER | frozenset(
    """really very great good awesome amazing cool nice glad wow yeah sure like love lot much more keep going get got
    make makes made thing things something always way time know think feel see look looks sounds totally definitely
    out up here even too been well means help support don over own others want""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    score: float
    reason: str
    differs: bool = False


class Text:
    """A memory as it is compared. Its whole content is read only if its `start` is like another's."""

    def __init__(self, memory: Memory, start: str, meaning: Meaning) -> None:
        self.memory, self.meaning = memory, meaning
        self.is_turn, self.is_cut = bool(memory.thread), len(start) == READ_CHARS
        self.start = self._said(start)
        self.title = "" if memory.title == derived_title(start) else memory.title

    def _said(self, content: str) -> str:
        content = content.removeprefix(f"{self.memory.speaker}: ")
        return " ".join([content if content.strip() else self.memory.title, *strings(self.memory.metadata)])

    @cached_property
    def tokens(self) -> list[str]:
        return _tokens(self.start)

    @cached_property
    def all_tokens(self) -> list[str]:
        return _tokens(self._said(self.memory.content)) if self.is_cut else self.tokens

    @cached_property
    def topics(self) -> dict[int, tuple[str, int]]:
        """Its telling words by their stems, each with how often it occurs."""
        counts = Counter(words_of(NO_TOPIC.sub(" ", f"{self.title} {self.start}")))
        telling = (word for word in counts if word not in SMALL_TALK and word.isalpha())
        return {term(word): (word, counts[word]) for word in telling if 2 * word.isascii() < len(word) < 40}


def judge(newer: Text, older: Text) -> Verdict | None:
    score = min(float(newer.meaning.vector @ older.meaning.vector), 1)
    enough = MOSTLY_SAME_WORDS if score >= SAME_MEANING else SAME_WORDS
    if _shared(newer.tokens, older.tokens) < enough or _shared(newer.all_tokens, older.all_tokens) < enough:
        return _related(newer, older, score)
    # People do say the same thing twice, and a copy in another project is there for other readers.
    if newer.is_turn or older.is_turn or newer.memory.project_key != older.memory.project_key:
        return None
    # Notes that hold little but a template are told apart by their titles.
    is_stub = len(_tokens(NO_TOPIC.sub(" ", newer.start))) < WORDS_OF_A_STUB
    if is_stub and newer.title and older.title and normal(newer.title) != normal(older.title):
        return None
    return _duplicate(newer, older, score)


def _related(newer: Text, older: Text, score: float) -> Verdict | None:
    both, both_turns = (newer, older), newer.is_turn and older.is_turn
    # Long texts of one field, and turns of one conversation, are all somewhat alike.
    both_long = all(len(text.topics) >= WORDS_OF_A_LONG_TEXT for text in both)
    enough = RELATED_TURNS if both_turns else RELATED_LONG if both_long else RELATED
    if score < enough or min(text.meaning.readability for text in both) < READABLE:
        return None
    if any(len(text.topics) < (WORDS_OF_A_TURN if text.is_turn else 3) for text in both):
        return None
    speakers = {term(word) for text in both for word in words_of(text.memory.speaker or "")}
    common = [(newer.topics[key], older.topics[key][1]) for key in (newer.topics.keys() & older.topics) - speakers]
    if both_turns and len(common) < 3:
        return None
    words = [word for (word, _), _ in sorted(common, key=lambda c: (-min(c[0][1], c[1], 3), -len(c[0][0]), c[0][0]))]
    reason = f"Close in meaning. Both mention {_listed(words)}." if words else "Close in meaning, in different words."
    return Verdict(Kind.CONNECTION, score, reason)


def _duplicate(newer: Text, older: Text, score: float) -> Verdict:
    if newer.all_tokens == older.all_tokens:
        aspects = {"title": normal(newer.title) != normal(older.title)} | {
            word: getattr(newer.memory, name) != getattr(older.memory, name) for word, name in ASPECTS.items()
        }
        others = [word for word, differs in aspects.items() if differs]
        reason = f"The same words, but they differ in {' and '.join(others)}." if others else "The same words."
        return Verdict(Kind.DUPLICATE, score, reason, differs=bool(others))
    new, old = Counter(newer.all_tokens), Counter(older.all_tokens)
    extra = {"newer": list(new - old), "older": list(old - new)}
    only = [f"Only the {which} has {_listed(_gravest_first(words))}." for which, words in extra.items() if words]
    grave = [name for name, kind in GRAVE.items() if any(map(kind.fullmatch, (new - old) + (old - new)))]
    opening = f"Nearly the same, but they differ in {' and '.join(grave)}." if grave else "Nearly the same words."
    return Verdict(Kind.DUPLICATE, score, " ".join([opening, *(only or ["Their order differs."])]), differs=True)


def _shared(one: list[str], other: list[str]) -> float:
    return 2 * (Counter(one) & Counter(other)).total() / max(len(one) + len(other), 1)


def _tokens(text: str) -> list[str]:
    return [token for token in TOKEN.findall(normal(text)) if token not in PUNCTUATION]


def _gravest_first(words: list[str]) -> list[str]:
    return sorted(words, key=lambda word: not any(kind.fullmatch(word) for kind in GRAVE.values()))


def _listed(words: list[str]) -> str:
    *others, last = [f"“{word[:40]}”" for word in words[:SHOWN]]
    return f"{', '.join(others)} and {last}" if others else last
