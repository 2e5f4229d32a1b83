"""The knowledge graph of `@modelcontextprotocol/server-memory`: its file, or what `read_graph` returns."""

import re
from collections.abc import Iterator
from typing import Any

from vault.imports.files import File
from vault.imports.formats.base import Context, Edge, Entry, Given, Item, JsonFormat, as_written, id_of
from vault.imports.records import Place, lines, shape_of
from vault.memories.models import Type

LINE = re.compile(r'^[ \t]*\{(?!\s*"(entities|relations)").*"type"\s*:\s*"(entity|relation)"', re.MULTILINE)
TYPES = {"event": Type.EPISODE, "concept": Type.CONCEPT}
BULLET = re.compile(r"\n(?=- )")


class ServerMemory(JsonFormat):
    name = "server-memory"
    own_ids = False
    signs = ("entities.entityType", "relations.relationType", ".entityType", ".relationType")

    def files_of(self, given: Given) -> list[File]:
        return list(dict.fromkeys([*super().files_of(given), *(f for f in given.data if LINE.search(f.head()))]))

    def records(self, file: File, place: Place) -> Iterator[tuple[str, Any]]:
        if place.inside or (not place.offset and shape_of(file).intersection(self.signs)):
            return super().records(file, place)
        return (("", record) for record in lines(file, place))

    def entries(self, path: str, section: str, record: Any, context: Context) -> Iterator[Entry]:
        if section not in ("", "entities", "relations"):
            return
        if "from" in record or "relationType" in record:
            yield Edge(path, id_of(record, "from"), id_of(record, "to"), record.get("relationType"))
            return
        name, kind, said = id_of(record, "name"), record.get("entityType") or "", record.get("observations") or []
        bullets = [
            "- " + str(each).strip().replace("\n", "\n  ") for each in ([said] if isinstance(said, str) else said)
        ]
        fields = {
            "title": name,
            "content": "\n".join(dict.fromkeys(bullets)) or name,
            "type": TYPES.get(kind.lower(), Type.FACT),
            "tags": [kind],
        }
        yield Item(path, fields, as_written(record), key=name, group=kind)

    def merged(self, earlier: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
        said = [each["content"] for each in (earlier, later) if each["content"].startswith("- ")]
        content = "\n".join(dict.fromkeys(BULLET.split("\n".join(said))))
        return earlier | {
            "content": content or earlier["content"],
            "tags": list(dict.fromkeys(earlier["tags"] + later["tags"])),
        }
