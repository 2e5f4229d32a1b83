"""The live memories, as an Obsidian vault."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import batched
from typing import Any, NamedTuple
from urllib.parse import quote

from vault.archive import original
from vault.archive.columns import write_time
from vault.archive.container import Writer
from vault.archive.names import Names
from vault.attachments.models import Attachment
from vault.connections.models import Basis, Connection, Link
from vault.connections.syntax import MARKDOWN_LINK, WIKI_LINK, target_of
from vault.markdown import without_code
from vault.memories.models import Memory
from vault.tenancy.actor import Actor
from vault.text import fold

AT_ONCE = 100
DATA = Attachment._meta.get_field("data")
KEY_CHARS = 150  # YAML allows 1,024, escaped
TABLE_ROW = re.compile(r"[ >]{0,20}\|")


class Target(NamedTuple):
    path: str  # a note's has no `.md`
    suffix: str = ".md"
    has_heading: bool = True  # not so in `[[C#]]`, where the `#` is part of the title

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    def link_for(self, text: str) -> tuple[str, str] | None:
        """The name and the heading to write in place of a link's text, unless Obsidian will find it as it is."""
        name, mark, heading = text.partition("#") if self.has_heading else (text, "", "")
        if name.lower().removesuffix(self.suffix) in (self.name.lower(), self.path.lower()):
            return None
        return self.name, mark + heading


def write_notes(actor: Actor, writer: Writer) -> int:
    names, paths, titles = Names(), {}, {}
    live = Memory.objects.readable_by(actor).live().order_by("pk")
    for pk, title, origin, source in live.values_list("pk", "title", "origin", "source_ref").iterator():
        paths[pk] = names.of_note(title, source if origin and source else "")
        if "#" in title:
            titles[pk] = fold(title)

    for ids in batched(paths, AT_ONCE, strict=False):
        targets: dict[int, dict[str, Target]] = defaultdict(dict)
        listed: dict[int, list[tuple[str, Target]]] = defaultdict(list)
        for pk, text, end in Link.objects.filter(source__in=ids).values_list("source", "text", "target"):
            if end in paths:
                targets[pk][text] = Target(paths[end], has_heading=end not in titles or fold(text) != titles[end])
        made = Connection.objects.standing().filter(source__in=ids).exclude(basis=Basis.LINK).order_by("pk")
        for pk, label, end in made.values_list("source", "label", "target"):
            if end in paths:
                listed[pk].append((label or "connections", Target(paths[end])))
        for attachment in Attachment.objects.filter(memory__in=ids).order_by("pk").iterator(1):
            target = Target(names.of_attachment(attachment.name), suffix="", has_heading="#" not in attachment.name)
            writer.files[DATA, attachment.pk] = path = f"notes/{target.path}"
            writer.add(path, bytes(attachment.data), attachment.created_at)
            targets[attachment.memory_id][attachment.name] = target
            listed[attachment.memory_id].append(("attachments", target))
        for memory in Memory.objects.filter(pk__in=ids).order_by("pk"):
            own = targets[memory.pk]
            note = original.write(memory, _properties(memory, own, listed[memory.pk]), _edits(memory.content, own))
            writer.add(f"notes/{paths[memory.pk]}.md", note.encode(), memory.updated_at)
    return len(paths)


def _properties(memory: Memory, targets: dict[str, Target], listed: list[tuple[str, Target]]) -> dict[str, Any]:
    properties: dict[str, Any] = {"title": memory.title, "type": memory.type}
    own = {name: getattr(memory, name) for name in ("tags", "pinned", "project", "thread", "speaker")}
    own["date"] = memory.occurred_at and write_time(memory.occurred_at)
    properties |= {name: value for name, value in own.items() if value}

    def free(key: str) -> str:
        key, count = key[:KEY_CHARS], len(properties)
        while key in properties:
            key = f"{key[:KEY_CHARS]} {(count := count + 1)}"
        return key

    for key, value in memory.metadata.items():
        properties[free(key)] = _with_links(value, targets)
    by_label = defaultdict(list)
    for label, target in listed:
        by_label[label].append(f"[[{target.name}]]")
    for label, links in by_label.items():
        properties[free(label)] = list(dict.fromkeys(links))
    return properties


def _with_links(value: Any, targets: dict[str, Target]) -> Any:
    if isinstance(value, dict):
        return {key: _with_links(item, targets) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_links(item, targets) for item in value]
    return original.edited(value, list(_wiki_edits(value, targets)))[0] if isinstance(value, str) else value


def _edits(content: str, targets: dict[str, Target]) -> list[original.Edit]:
    prose = without_code(content) if targets else ""
    edits = list(_wiki_edits(prose, targets))
    for match in MARKDOWN_LINK.finditer(prose):
        group = 2 if match[2] else 3
        target = targets.get(text := target_of(match[group]))
        if target and (link := target.link_for(text)):
            edits.append((*match.span(group), quote(link[0] + target.suffix) + quote(link[1], safe="#^")))
    return edits


def _wiki_edits(prose: str, targets: dict[str, Target]) -> Iterator[original.Edit]:
    """Obsidian follows file names and paths, but not titles or aliases. The link still reads as it did."""
    line_start = seen = 0
    for match in WIKI_LINK.finditer(prose):
        line_start, seen = prose.rfind("\n", seen, match.start()) + 1 or line_start, match.start()
        target = targets.get(text := match["target"].strip())
        if target and (link := target.link_for(text)):
            bar = "\\|" if TABLE_ROW.match(prose, line_start) else "|"
            shown = bar + text if match["shown"] is None and not match["embed"] else ""
            yield *match.span("target"), "".join(link) + shown
