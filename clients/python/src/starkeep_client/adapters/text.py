"""Measuring and comparing text, and reading the lines of a projection."""

import difflib
import hashlib
import re
import unicodedata
from dataclasses import dataclass

# Four bytes a character keeps a piece under the server's 1 MB.
PIECE_CHARS = 250_000
HERMES_LABEL = "[Starkeep "

_LABELLED = re.compile(r"(?:(?:[-*+] +)?\[(?:Starkeep )?(?:canon|disputed|block|pinned|evidence|stale)\]\s*)+(.*)")
_CITATION = re.compile(r" \((?:record|memory) [0-9a-f-]{36}\)")
_SLOT = re.compile(r"(.{1,1500}?) / (.{1,1500}?)(?: \(project .{1,1500}?\))?(?: \(by policy\))?")
_REFERENCE = re.compile(r"&#x((?:10|[0-9a-f])?[0-9a-f]{1,4});")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def key(*texts: str) -> str:
    """The same for texts that differ only in spacing. The state keeps these, and so no words."""
    plain = "\n".join(" ".join(unicodedata.normalize("NFC", storable(text)).split()) for text in texts)
    return hashlib.sha256(plain.encode()).hexdigest()[:16]


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def pieces(text: str) -> list[str]:
    cut = (text[start : start + PIECE_CHARS] for start in range(0, len(text), PIECE_CHARS))
    return [storable(piece) for piece in cut if piece.strip()]


def utf16(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def lines_of(text: str) -> list[str]:
    """With their ends. `str.splitlines` also breaks where Markdown does not."""
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)


def diff(name: str, before: str, after: str) -> str:
    """Only the lines that change: their neighbours may hold secrets."""
    old, new = (storable(text).splitlines() for text in (before, after))
    changes = list(difflib.unified_diff(old, new, n=0, lineterm=""))[2:]
    return "\n".join([name, *(f"  {line[0]} {line[1:]}" for line in changes if line[0] != "@")])


def unlabelled(line: str) -> str | None:
    """What a line says after its standing, such as `[canon]`. None if it claims none."""
    match = _LABELLED.fullmatch(_CITATION.sub("", line).strip())
    return match[1] if match else None


def is_cited(line: str) -> bool:
    return bool(_CITATION.search(line)) and unlabelled(line) is not None


@dataclass(frozen=True)
class Saying:
    """`subject / attribute: statement`, as a projection writes it."""

    statement: str
    slot: tuple[str, str] | None

    @classmethod
    def read(cls, said: str) -> "Saying":
        label, _, statement = said.partition(": ")
        slot = _SLOT.fullmatch(label) if statement else None
        return cls(_plain(statement or said), slot and (_plain(slot[1]), _plain(slot[2])))


def keys_of(line: str) -> list[str]:
    """Of each form in which a projected line may be copied."""
    said = unlabelled(line)
    return [key(line)] if said is None else [key(line), key(said), key(Saying.read(said).statement)]


def _plain(text: str) -> str:
    return storable(_REFERENCE.sub(lambda match: chr(int(match[1], 16)), text.replace("↵", "\n")))
