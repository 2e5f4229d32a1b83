"""What the chat exports share."""

from collections.abc import Mapping
from typing import Any

from vault.imports.formats.base import Item, present
from vault.memories.models import Type


def branch(parents: Mapping[str, Any], last: Any, times: Mapping[str, Any]) -> list[str]:
    """The ids from the first message to `last`, or to the newest leaf. Edits and retries are the other branches."""
    if last not in parents:
        leaves = parents.keys() - set(parents.values())
        last = max(reversed([each for each in parents if each in leaves]), key=times.__getitem__, default=None)
    found: dict[str, None] = {}
    while last in parents and last not in found:
        found[last] = None
        last = parents[last]
    return list(reversed(found))


def turn(path: str, product: str, thread: str, title: Any, message: str, speaker: str, text: str, at: Any) -> Item:
    fields = {
        "content": text.strip(),
        "type": Type.EPISODE,
        "tags": [product],
        "speaker": speaker,
        "thread": thread,
        "occurred_at": at,
        "metadata": present(conversation=title),
    }
    return Item(path, fields, text, f"{thread}/{message}", str(title or thread))
