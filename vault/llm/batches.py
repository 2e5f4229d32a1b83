"""How much text goes in one prompt."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from vault.log.models import Event
from vault.memories.models import Memory, MemoryQuerySet

EVENTS = 20
BATCH_CHARS = 24_000
PIECE_CHARS, OVERLAP = 100_000, 1000


def first_memories(
    events: Sequence[Event], among: MemoryQuerySet, alike: Callable[[Memory], Hashable] = type
) -> tuple[int, list[Memory]]:
    """The last event that is covered, and the memories of the first events: a few short ones, or one long one."""
    found = {memory.uuid: memory for memory in among.filter(uuid__in=[event.object for event in events])}
    memories: list[Memory] = []
    size = 0
    for event in events:
        if memory := found.pop(event.object, None):
            size += len(memory.content) + len(str(memory.metadata))
            if memories and (size > BATCH_CHARS or alike(memory) != alike(memories[0])):
                return event.seq - 1, memories
            memories.append(memory)
    return events[-1].seq, memories


def pieces(texts: Sequence[str]) -> Iterator[dict[int, str]]:
    """For each prompt, its texts by their number, from 1. Only one that is alone can be long enough to be cut."""
    longest = max(map(len, texts), default=0)
    for start in range(0, max(longest - OVERLAP, bool(texts)), PIECE_CHARS - OVERLAP):
        parts = {number: text[start : start + PIECE_CHARS] for number, text in enumerate(texts, 1)}
        yield {number: part for number, part in parts.items() if part}
