"""OpenMemory's export. Its `memories.jsonl.gz` holds the same memories again, and is left alone."""

from collections.abc import Iterator
from typing import Any

from vault.imports.formats.base import Context, Entry, Given, Item, JsonFormat, Skipped, as_written, id_of
from vault.imports.records import Place, records
from vault.memories.models import Type


class OpenMemory(JsonFormat):
    name = "openmemory"
    signs = ("memories.app_id", "apps.owner_id", "export_meta")

    def survey(self, given: Given) -> Context:
        """The names of apps and categories, by id."""
        return {
            str(record.get("id")): record.get("name")
            for file in self.files_of(given)
            for section, record in records(file, Place())
            if section in ("apps", "categories") and isinstance(record, dict)
        }

    def entries(self, path: str, section: str, record: Any, context: Context) -> Iterator[Entry]:
        if section != "memories":
            return
        state, app = str(record.get("state")).lower(), context.get(str(record.get("app_id")))
        if state == "deleted":
            yield Skipped(path, "It was deleted in OpenMemory.")
            return
        categories = [context.get(str(each)) or "" for each in record.get("category_ids") or []]
        fields = {
            "content": record["content"],
            "type": Type.FACT,
            "tags": categories + [state] * (state in ("paused", "archived")),
            "occurred_at": record.get("created_at"),
            "speaker": app,
            "metadata": record.get("metadata") or {},
        }
        yield Item(path, fields, as_written(record), id_of(record), str(app or ""))
