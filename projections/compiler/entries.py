"""What a bootstrap file is made of, and how stored text is written so that it stays text."""

from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

import regex

NEWLINE = "↵"
# Emoji and several scripts need these two, but some runtimes refuse a file that has them.
JOINERS = "\u200c\u200d"
_ACTIVE = r"""
    [[\p{Cc}\p{Cf}\p{Zl}\p{Zp}§↵]--[\n\t]] | ^[^\S\n] | [^\S\n]\Z
    | &(?=\#)
    | <(?=[!?/a-z])                                   # a tag or a comment
    | !(?=\[)                                         # an image, which a preview would fetch
    # Some clients read in the file that @path names, even inside emphasis. An address or a plain handle names none.
    | (?<![\p{L}\p{N}])@(?![\w-]*+(?:['’]s)?[.,;:!?)]?(?:[ ]|\Z))
    | \[(?=\s*(?:canon|disputed|block|pinned|starkeep))
    | \((?=project|by[ ]policy|record|memory)
"""
_FLAGS = regex.V1 | regex.VERBOSE | regex.IGNORECASE
_IN_TEXT = regex.compile(_ACTIVE, _FLAGS)
_IN_NAME = regex.compile(_ACTIVE + r"| :(?!\S) | (?<!\S)/(?!\S)", _FLAGS)
_REFERENCE = regex.compile(r"&#x([0-9a-f]+);")
_LABEL = regex.compile(r"(.*?)(?: / (.*?))?(?: \(project (.*?)\))?( \(by policy\))?: (.*)")


class Standing(StrEnum):
    CANON = "canon"
    DISPUTED = "disputed"
    BLOCK = "block"
    PINNED = "pinned"

    @property
    def source(self) -> str:
        return "record" if self in (Standing.CANON, Standing.DISPUTED) else "memory"


@dataclass(frozen=True)
class Words:
    """All that an entry says."""

    name: str  # a record's subject, a block's name or a memory's title
    text: str
    attribute: str | None = None
    project: str | None = None
    automatic: bool = False

    def written(self, keeping: str = "") -> str:
        """On one line. `keeping` is the invisible characters that the runtime accepts."""
        label = " / ".join(
            _escaped(name, _IN_NAME, keeping) for name in (self.name, self.attribute) if name is not None
        )
        if self.project is not None:
            label += f" (project {_escaped(self.project, _IN_NAME, keeping)})"
        return f"{label}{' (by policy)' * self.automatic}: {_escaped(self.text, _IN_TEXT, keeping)}"

    @classmethod
    def read(cls, line: str) -> "Words":
        match = _LABEL.fullmatch(line)
        if match is None:
            raise ValueError("This is not an entry.")
        name, attribute, project, automatic, text = (part and _plain(part) for part in match.groups())
        return cls(name, text, attribute, project, bool(automatic))


@dataclass(frozen=True)
class Entry:
    id: UUID
    standing: Standing
    words: Words


def _escaped(text: str, active: regex.Pattern[str], keeping: str) -> str:
    def reference(match: regex.Match[str]) -> str:
        # After ASCII a joiner joins nothing, and would only hide a mark from the patterns above.
        is_kept = match[0] in keeping and not text[match.start() - 1 : match.start()].isascii()
        return match[0] if is_kept else f"&#x{ord(match[0]):x};"

    return active.sub(reference, text).replace("\n", NEWLINE)


def _plain(text: str) -> str:
    return _REFERENCE.sub(lambda match: chr(int(match[1], 16)), text.replace(NEWLINE, "\n"))
