"""Links as Obsidian writes them, and which note each one means."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from vault import limits
from vault.markdown import without_code
from vault.text import fold, number

WIKI_LINK = re.compile(
    r"(?<!\\)(?P<embed>!?)\[\[(?P<target>[^\[\]|\n\0]{1,600}?)(?:\\?\|(?P<shown>[^\[\]\n]{0,600}))?\]\]"
)
MARKDOWN_LINK = re.compile(
    r"(?<!\\)(?P<embed>!?)\[[^\[\]\n]{0,600}\]\((?:<([^<>\n\0]{1,600})>|((?:[^\s()\0]|\([^\s()\0]{0,99}\)){1,600}+))"
    r"(?: \"[^\"\n]{0,600}\")?\)"
)
EXTERNAL = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
ATTACHMENT = re.compile(
    r"\.(avif|bmp|gif|jpe?g|png|svg|webp|flac|m4a|mp3|ogg|wav|3gp|mkv|mov|mp4|ogv|webm|pdf|base|canvas|excalidraw)$"
)
# Where this key of the metadata is true, a list item such as `- works_at [[Acme]]` labels its link, as in Basic Memory.
LABELLED = "labelled_links"
RELATION = re.compile(
    r"""^[ \t]*+[-*+][ \t]++(?:"([^"\n]++)"|'([^'\n]++)'|([^\s\[\]\0]++))[ \t]++"""
    r"(?=\[\[[^\[\]\n]++\]\][ \t]*+(?:\(.*\)\s*?)?$)",
    re.MULTILINE,
)
HEADING = re.compile(r"^#{1,6} ")  # a title that is the first line may be one
NOTE_SUFFIX = re.compile(r"\.(md|markdown)$")


def links_in(content: str, metadata: dict[str, Any]) -> list[tuple[str, str]]:
    """Each distinct (target, label). A link in a metadata value is labelled with its key."""
    found = []
    if "[[" in content or "](" in content:
        prose = without_code(content)
        labels = {}
        if metadata.get(LABELLED) is True:
            prose = prose.replace("::", "/")  # `project::note`
            labels = {item.end(): "".join(item.groups(""))[: limits.NAME_CHARS] for item in RELATION.finditer(prose)}
        written = [(match, match["target"]) for match in WIKI_LINK.finditer(prose)]
        for match in MARKDOWN_LINK.finditer(prose) if "](" in prose else ():
            if not EXTERNAL.match(address := match[2] or match[3]):
                written.append((match, target_of(address)))
        for match, target in written:
            found.append((target.strip(), "embeds" if match["embed"] else labels.get(match.start(), "links_to")))
    for key, value in metadata.items():
        label = key[: limits.NAME_CHARS]
        found += [(match["target"].strip(), label) for text in strings(value) for match in WIKI_LINK.finditer(text)]
    return [link for link in dict.fromkeys(found) if (path := _path(link[0])) and not ATTACHMENT.search(path)]


def target_of(address: str) -> str:
    return unquote(address).replace("\0", "").strip()


def strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


def _path(target: str) -> str:
    return NOTE_SUFFIX.sub("", fold(target.partition("#")[0]))


@dataclass(frozen=True)
class Note:
    """A memory as links see it, with its names folded."""

    id: int
    origin: str
    project: str
    title: str
    path: str
    aliases: frozenset[str]

    @classmethod
    def of(cls, id: int, origin: str, project: str, title: str, source_ref: str | None, aliases: Any) -> "Note":
        file = fold(source_ref or "")
        path = NOTE_SUFFIX.sub("", file) if origin or NOTE_SUFFIX.search(file) else ""
        return cls(id, origin, project, HEADING.sub("", fold(title)), path, frozenset(map(fold, strings(aliases))))

    def name_keys(self) -> set[int]:
        """A link's key is among those of every note that it could mean."""
        steps = self.path.split("/")
        endings = ("/".join(steps[start:]) for start in range(len(steps)))
        return {number(_path(name).lstrip("/")) for name in (self.title, *endings, *self.aliases) if name}

    def key_of_link(self, target: str) -> int:
        path = _path(target)
        return number(self.beside(path) if path.startswith(("./", "../")) else path.lstrip("/"))

    def beside(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.path), path))


def resolve(target: str, source: Note, candidates: Iterable[Note]) -> Note | None:
    """Prefer the same import and project; then a path, a relative path, a name, an alias; then the nearest."""
    whole, path = fold(target), _path(target)
    relative = source.beside(path)

    def closeness(note: Note) -> int | None:
        tests = (
            "#" in whole and whole == note.title,
            path.lstrip("/") == note.path,
            relative == note.path,
            note.path.endswith(f"/{path}"),
            path == NOTE_SUFFIX.sub("", note.title),
            path in note.aliases,
        )
        return tests.index(True) if any(tests) else None

    def order(note: Note, rank: int) -> tuple[int, ...]:
        elsewhere = (note.origin != source.origin, note.project != source.project)
        return (*elsewhere, rank, note.path.count("/"), len(note.path), note.id)

    matches = [(order(note, rank), note) for note in candidates if (rank := closeness(note)) is not None]
    return min(matches, key=lambda match: match[0])[1] if matches else None
