"""A page is named after its subject or topic, as far as file systems and Obsidian allow."""

import ntpath
import unicodedata
from dataclasses import dataclass
from functools import cached_property

import regex

from vault.text import digest, fold

ENTITIES, TOPICS = "entities", "topics"
INDEX, LOG = "index.md", "log.md"
MARK = "~"  # only in a name that had to be changed
NAME_BYTES = 120
# Agents load a file with one of these names as instructions, and a page has claims that nobody has reviewed.
INSTRUCTIONS = {"agents", "agents.override", "claude", "claude.local", "gemini", "hermes", "skill"}
UNSAFE = regex.compile(r"[\p{C}\p{Z}\\/:*?\"<>|#^\[\]~%;$=`]+")


@dataclass(frozen=True)
class Link:
    folder: str
    key: int | str  # the entity, or the folded attribute
    title: str

    @cached_property
    def path(self) -> str:
        """No two names in a folder fold alike, so no two paths clash, even where letter case does not count."""
        name = UNSAFE.sub(" ", unicodedata.normalize("NFC", self.title)).encode()[:NAME_BYTES]
        stem = name.decode(errors="ignore").strip(". ")
        if not stem or stem != self.title or ntpath.isreserved(stem) or fold(stem) in INSTRUCTIONS:
            stem = f"{stem.replace('.', ' ')} {MARK}{mark_of(self.title)}".lstrip()
        return f"{self.folder}/{stem}.md"

    @cached_property
    def order(self) -> str:
        return fold(self.title)


def mark_of(name: str) -> str:
    return digest(fold(name))[:12]
