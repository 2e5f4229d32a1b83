"""What mem0's `get_all` returns, and the Markdown that its editor plugin exports."""

import re
from collections.abc import Iterator
from typing import Any

from vault.imports.files import File, unix_lines
from vault.imports.formats.base import (
    Context,
    Edge,
    Entry,
    Given,
    Item,
    JsonFormat,
    Skipped,
    as_written,
    id_of,
    present,
)
from vault.imports.formats.note import TextFormat
from vault.imports.formats.sections import within_limit
from vault.memories.models import Type

PAGED = "This is one page of several. The others are not in the file: fetch them and import each."
MIXED = "The file holds several users' memories. A dry run lets you drop some, by their group."
KEYS = "id|created_at|type|confidence|branch|files|categories"
BLOCK = re.compile(rf"^---[ \t]*\n((?:(?:{KEYS}):.*\n){{2,7}})---[ \t]*$", re.MULTILINE)


class Mem0(JsonFormat):
    name = "mem0"
    signs = (".memory", "results.memory", "relations.relationship")

    def entries(self, path: str, section: str, record: Any, context: Context) -> Iterator[Entry]:
        if section == "next" and record:
            yield Skipped(path.rpartition("#")[0] + "#next", PAGED)
        elif section == "relations":
            ends = [id_of(record, "source"), id_of(record, "destination" if "destination" in record else "target")]
            for name in ends:
                yield Item(path, {"title": name, "content": name, "type": Type.CONCEPT}, name, key=f"graph:{name}")
            yield Edge(path, f"graph:{ends[0]}", f"graph:{ends[1]}", record.get("relationship"))
        elif section in ("", "results"):
            key, user = id_of(record), str(record.get("user_id") or "")
            kept = present(**{name: record.get(name) for name in ("user_id", "agent_id", "app_id", "expiration_date")})
            fields = {
                "content": record["memory"],
                "type": Type.FACT,
                "tags": record.get("categories"),
                "occurred_at": record.get("created_at"),
                "speaker": record.get("actor_id") or record.get("attributed_to") or record.get("role") or user,
                "thread": record.get("run_id") or record.get("session_id"),
                "metadata": kept | (record.get("metadata") or {}),
            }
            is_second_user = user and context.setdefault("user", user) not in (user, None)
            if is_second_user:
                context["user"] = None
            yield Item(path, fields, as_written(record), key, user, [MIXED] if is_second_user else [])
            if record.get("replaced_by"):
                yield Edge(path, key, id_of(record, "replaced_by"), "replaced_by")


class Mem0Markdown(TextFormat):
    name = "mem0"
    own_ids = True
    largest = 8 * 2**20

    def files_of(self, given: Given) -> list[File]:
        return [file for file in given.notes if _is_export(file)] if any(map(_is_export, given.notes[:20])) else []

    def recognises(self, given: Given) -> bool:
        return not given.is_obsidian and len(self.files_of(given)) == len(given.notes)

    def entries(self, path: str, text: str, context: Context) -> Iterator[Entry]:
        pieces = BLOCK.split(within_limit(unix_lines(text)))
        for number, (block, body) in enumerate(zip(pieces[1::2], pieces[2::2], strict=True), 1):
            keys = {name: value.strip() for name, _, value in (line.partition(":") for line in block.split("\n")[:-1])}
            key = keys.pop("id", "")
            fields = {
                "content": body.strip(),
                "type": Type.FACT,
                "tags": keys.pop("categories", ""),
                "occurred_at": keys.pop("created_at", None),
                "metadata": present(**keys),
            }
            where = f"{path}#{number}"
            yield Item(where, fields, block + body, key) if key else Skipped(where, "The record has no 'id'.")


def _is_export(file: File) -> bool:
    block = BLOCK.search(file.head())
    return block is not None and all(f"\n{key}:" in block[0] for key in ("id", "created_at", "confidence"))
