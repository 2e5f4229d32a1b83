"""A block of dialogue, from what its writer stored."""

from typing import Any

from projections.atlas import bounds
from projections.atlas.source import Block
from projections.atlas.text import cut

GAP_MARK = "[MEMORY GAP]"
TYPES = ("summary", "era", "gap")
LABEL_CHARS = 200


def label(value: Any) -> str | None:
    return value[:LABEL_CHARS] if isinstance(value, str) and value else None


def whole(value: Any) -> int | None:
    return value if type(value) is int else None


def block(id: str, content: str, stored: dict[str, Any], otherwise: str, speaker: str | None = None) -> Block:
    """Writers store a gap as a summary, so its marks come before its type."""
    gap_id = label(stored.get("gap_id"))
    type = "gap" if gap_id or GAP_MARK in content else stored["type"] if stored.get("type") in TYPES else otherwise
    return Block(
        block_id=id,
        ts=label(stored.get("ts")),
        type=type,
        content=cut(content, bounds.BLOCK_BYTES),
        content_bytes=len(content.encode()),
        range=label(stored.get("range")),
        message_count=whole(stored.get("message_count")),
        gap_id=gap_id,
        speaker=speaker,
    )
