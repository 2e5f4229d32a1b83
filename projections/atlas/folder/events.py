"""What a row of history says. Only text that is all there is a snapshot."""

import hashlib
from collections.abc import Iterator
from functools import partial
from typing import Any

from projections.atlas import bounds
from projections.atlas.blocks import label
from projections.atlas.folder import layout
from projections.atlas.folder.layout import Document
from projections.atlas.folder.records import Row
from projections.atlas.source import Event, Representation

KINDS = ("type", "kind", "event", "source_type")
TOPICS = ("topic", "slug", "name", "knowledge_id", "document_id", "source_id", "path")
FIELDS = (
    *("task_id", "task_type", "mode", "source", "rounds", "cost_usd", "error_count", "goal", "text", "entry_id"),
    *("file_kb", "total_knowledge_kb", "content_len", "project_id", "reflection_path", "write_failed"),
)
DIGESTS = ("old_len", "new_len", "old_sha256", "new_sha256", "old_preview", "new_preview")
POINTER = "project_reflection_pointer"


def topic_of(row: Row) -> str | None:
    """In a store that topics share."""
    name = next((value for key in TOPICS if isinstance(value := row.values.get(key), str) and value), None)
    return name and name.rpartition("/")[2].rpartition(":")[2].removesuffix(".md")


def task_of(row: Row) -> str | None:
    return task if isinstance(task := row.values.get("task_id"), str) and task.strip() else None


def path_read(row: Row) -> str | None:
    match row.values:
        case {"source_ref": {"read": {"arguments": {"path": str(path)}}}}:
            return path
    return None


def events(document: Document, row: Row) -> Iterator[Event]:
    values, store = row.values, row.store.rpartition("/")[2]
    kind, ts = next(filter(None, (label(values.get(key)) for key in KINDS)), "event"), label(values.get("ts"))
    id = hashlib.sha256(f"{store}:{row.index}:{ts or ''}:{kind}".encode()).hexdigest()[:20]
    fields, words, made = _picked(values, FIELDS), kind.replace("_", " "), partial(Event, ts=ts, kind=kind)
    snapshot = partial(made, representation=Representation.SNAPSHOT)
    versions = {side: text for side in ("old", "new") if isinstance(text := values.get(f"{side}_content"), str)}
    if document.id == "scratchpad" and (text := _block(row, kind)) is not None:
        summary = "block in the scratchpad" if row.store == layout.BLOCKS else words
        yield snapshot(id, summary=summary, fields=fields | {"snapshot_scope": "block"}, text=text)
    elif values.get("content_digested") is True:
        digests = fields | _picked(values, DIGESTS)
        yield made(id, representation=Representation.DIGEST, summary="changed; only digests are kept", fields=digests)
    elif versions and (document.topic or document.id == "identity") and document.id != layout.BACKLOG:
        for side, text in versions.items():
            summary = "before a change" if side == "old" else "after a change"
            yield snapshot(f"{id}-{side}", summary=summary, fields=fields | {"snapshot_scope": "document"}, text=text)
    else:
        if document.family.endswith("reflections"):
            words = "project reflection pointer" if kind == POINTER else "task reflection"
        elif kind == "event":
            words = label(values.get("mode")) or words
        fields |= _picked(values | {"source_blocks": _consolidated(values)}, (*DIGESTS, "source_blocks"))
        yield made(id, representation=Representation.ACTIVITY, summary=words, fields=fields)


def _block(row: Row, kind: str) -> str | None:
    match kind, row.values:
        case _, {"content": str(text)} if row.store == layout.BLOCKS:
            return text
        case ("block_appended", {"block": {"content": str(text)}}) | (
            "block_evicted",
            {"evicted_block_content": str(text)},
        ):
            return text
    return None


def _consolidated(values: dict[str, Any]) -> str | None:
    blocks = values.get("source_blocks")
    texts = [each.get("content") for each in blocks if isinstance(each, dict)] if isinstance(blocks, list) else []
    return "\n".join(text for text in texts if isinstance(text, str)) or None


def _picked(values: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    plain = {name: value for name in names if isinstance(value := values.get(name), str | int | float)}
    return {name: value[: bounds.PREVIEW_CHARS] if isinstance(value, str) else value for name, value in plain.items()}
