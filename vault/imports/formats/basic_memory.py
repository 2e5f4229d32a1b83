"""Basic Memory's notes. Their relations stay in the text, where the linker reads them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from vault.connections.syntax import LABELLED
from vault.imports import front_matter
from vault.imports.formats.base import Context, Entry, Given
from vault.imports.formats.markdown import Markdown
from vault.imports.formats.note import note, with_aliases
from vault.memories.models import Type

SAMPLED = 200
OBSERVATION = re.compile(r"^[ \t]*[-*+] \[[^\W\d][^\[\]()\n]{1,60}\] [^\s(\[]", re.MULTILINE)
PROPERTIES = [re.compile(rf"^{name}:", re.MULTILINE) for name in ("permalink", "title", "type")]
EPISODES = ("meeting", "event", "conversation")


class BasicMemory(Markdown):
    name = "basic-memory"

    def recognises(self, given: Given) -> bool:
        """People keep other notes in the same folder; but one stray `[label]` does not make a vault Basic Memory's."""
        heads = [file.head() for file in given.notes[:: len(given.notes) // SAMPLED + 1]]
        blocks = (block[1] for head in heads if (block := front_matter.BLOCK.match(head)))
        marked = sum(all(name.search(block) for name in PROPERTIES) for block in blocks)
        return 10 * marked >= len(heads) or 2 * sum(bool(OBSERVATION.search(head)) for head in heads) > len(heads)

    def notes(self, path: str, text: str, context: Context) -> Iterator[Entry]:
        item = note(path, text, comments=False)
        properties = item.fields["metadata"]
        permalink = properties.get("permalink") if isinstance(properties.get("permalink"), str) else ""
        fields = item.fields | {"metadata": with_aliases(properties, permalink) | {LABELLED: True}}
        if str(properties.get("type")).lower() in EPISODES:
            fields["type"] = Type.EPISODE
        yield replace(item, fields=fields, key=permalink and f"permalink:{permalink}")
