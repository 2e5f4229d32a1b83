"""File names that work on Windows, macOS and Linux, and inside an Obsidian link."""

import posixpath
import re
import unicodedata
from collections import Counter

from vault.connections.syntax import ATTACHMENT, NOTE_SUFFIX
from vault.text import fold

NAME_BYTES, FOLDER_BYTES = 120, 80  # together well inside Windows' 260 characters
UNSAFE = re.compile(r'[\\/:*?"<>|#^\[\]`]|%(?=%|[0-9a-fA-F]{2})')
RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$|__macosx) *(\.|$)")
ATTACHMENTS = "attachments"


def _safe(name: str) -> str:
    name = "".join(char if char.isprintable() or char in "\u200c\u200d" else " " for char in name)
    name = " ".join(unicodedata.normalize("NFC", UNSAFE.sub(" ", name)).split()).lstrip(". ")
    name = name.encode()[:NAME_BYTES].decode(errors="ignore").rstrip(". ")
    return f"_{name}" if RESERVED.match(fold(name)) else name


def _stem(name: str) -> str:
    """With no ending that would make a link to it mean another kind of file."""
    stem = _safe(name)
    if "." in stem and (ATTACHMENT.search(fold(stem)) or NOTE_SUFFIX.search(fold(stem))):
        return f"{stem}_"
    return stem


class Names:
    """No two files have the same name, even in different folders, so a name alone is a link that cannot go astray."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._copies: Counter[str] = Counter()
        self._folders = {ATTACHMENTS: ATTACHMENTS}

    def of_note(self, title: str, imported_from: str = "") -> str:
        """An imported note keeps its place. The path has no `.md`."""
        folder, _, name = imported_from.rpartition("/")
        if not NOTE_SUFFIX.search(name.lower()):
            folder = name = ""
        stems = [stem for each in (name.rpartition(".")[0], title) if (stem := _stem(each))] or ["Untitled"]
        free = next((stem for stem in stems if fold(f"{stem}.md") not in self._taken), stems[-1])
        return posixpath.join(self._folder(folder), self._unique(free, ".md").removesuffix(".md"))

    def of_attachment(self, name: str) -> str:
        stem, suffix = posixpath.splitext(name.replace("\\", "/").rpartition("/")[2])
        suffix = f".{_safe(suffix[:12])}".rstrip(".")
        if NOTE_SUFFIX.search(fold(suffix)):  # it is no note
            suffix += ".txt"
        return f"{ATTACHMENTS}/{self._unique(_stem(stem) or 'Untitled', suffix)}"

    def _unique(self, stem: str, suffix: str) -> str:
        name = first = stem + suffix
        while fold(name) in self._taken:
            self._copies[fold(first)] += 1
            name = f"{stem} ({self._copies[fold(first)] + 1}){suffix}"
        self._taken.add(fold(name))
        return name

    def _folder(self, given: str) -> str:
        """In the spelling that it first had, since most disks ignore letter case."""
        path = ""
        for step in filter(None, map(_stem, given.split("/"))):
            deeper = posixpath.join(path, step)
            if len(deeper.encode()) > FOLDER_BYTES or path == ATTACHMENTS:
                break
            path = self._folders.setdefault(fold(deeper), deeper)
        return path
