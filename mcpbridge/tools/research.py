"""`search` and `fetch`, in the shapes that ChatGPT requires. It has only these, so titles say how far to trust."""

from typing import Any
from uuid import UUID

from django.urls import reverse
from rest_framework import serializers

from governance.canon.models import Record
from governance.canon.serializers import RecordOutput, StaleOutput
from governance.canon.stale import stale_memories
from governance.canon.why import why
from mcpbridge import budget, registry
from mcpbridge.registry import READS, Partial, Result, tool
from mcpbridge.tools.memories import READ
from projections.recall.recall import recall
from vault import limits
from vault.errors import NotFound
from vault.memories.models import Memory, Status
from vault.memories.queries import get_memory
from vault.memories.serializers import MemoryOutput
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.tenancy.actor import Actor, Right
from vault.text import fold

TITLE_CHARS = 200
MEMORY_FACTS = ("type", "tags", "project", "source_ref", "author", "occurred_at", "created_at", "updated_at")
RECORD_FACTS = ("kind", "subject", "attribute", "project", "valid_from", "valid_to", "ratified_at", "disputed")


class Place(fields.Id):
    """An id, and after it where to go on in a long text."""

    def to_internal_value(self, data: Any) -> Any:
        id, mark, offset = str(data).strip().partition("#")
        start = serializers.IntegerField(min_value=0).run_validation(offset) if mark else 0
        return super().to_internal_value(id), start


class SearchInput(Input):
    query = fields.Text(limits.QUERY_CHARS)
    project = fields.Label(required=False, allow_null=True)


class FetchInput(Input):
    id = Place()


class CitationOutput(serializers.Serializer[Any]):
    id = serializers.CharField()
    title = serializers.CharField()
    url = serializers.CharField()


class SearchOutput(serializers.Serializer[Any]):
    results = CitationOutput(many=True)


class FetchOutput(CitationOutput, Partial):
    text = serializers.CharField()
    metadata = fields.Metadata()


@tool(
    "search",
    "Find canon and memories to cite: ids, titles and links only. Read one with fetch.",
    takes=SearchInput,
    gives=SearchOutput,
    right=Right.READ,
    hints=READS,
    listed=("query",),
    needs_memories=False,
)
def search(actor: Actor, **asked: Any) -> Result:
    found = recall(actor, **asked)
    canon = [_cited_record(actor, show(RecordOutput, record), current=True) for record, _ in found.canon]
    return {"results": [*canon, *(_cited_memory(actor, each.memory, bool(each.stale)) for each in found.memories)]}


@tool(
    "fetch",
    "Read a result of search, by its id.",
    takes=FetchInput,
    gives=FetchOutput,
    right=Right.READ,
    hints=READS,
    needs_memories=False,
)
def fetch(actor: Actor, id: tuple[UUID, int]) -> Result:
    which, offset = id
    read = _record if Record.objects.readable_by(actor).filter(uuid=which).exists() else _memory
    citation, whole, metadata = read(actor, which)
    text = budget.start_of(whole[offset:], READ)
    metadata = budget.shortened(metadata, "Its page shows the rest.", budget.ROOM - READ - 1000)
    fetched = citation | {"text": text, "metadata": metadata}
    if (end := offset + len(text)) >= len(whole):
        return fetched
    metadata["next_id"] = f"{which}#{end}"
    return fetched | {"truncated": True, "more": f"Fetch the id {metadata['next_id']} to read on."}


def _record(actor: Actor, id: UUID) -> tuple[Result, str, Result]:
    explained = why(actor, id)
    record = show(RecordOutput, explained.record)
    quotes = "".join(f"\n\nEvidence: {evidence.quote}" for evidence in explained.evidence)
    standing = {"canon": explained.current, "replaced_by": [str(each) for each in explained.replaced_by]}
    facts = {name: record[name] for name in RECORD_FACTS} | standing
    return _cited_record(actor, record, explained.current), record["statement"] + quotes, facts


def _memory(actor: Actor, id: UUID) -> tuple[Result, str, Result]:
    memory = get_memory(actor, id)
    if memory.present_status != Status.ACTIVE:
        raise NotFound("memory")
    shown, stale = show(MemoryOutput, memory), stale_memories(actor, [id]).get(id)
    facts = {name: shown[name] for name in MEMORY_FACTS} | {"canon": False, "stale": stale and show(StaleOutput, stale)}
    return _cited_memory(actor, memory, bool(stale)), memory.content or memory.title, facts


def _cited_record(actor: Actor, record: Result, current: bool) -> Result:
    standing = "Not current canon" if not current else "Disputed canon" if record["disputed"] else "Canon"
    return _cited(actor, "why", record["id"], f"[{standing}] {record['statement']}")


def _cited_memory(actor: Actor, memory: Memory, stale: bool) -> Result:
    could_pass = not memory.title[:1].isalnum() or "canon" in fold(memory.title)  # for one of canon's
    mark = "[Stale memory] " if stale else "[Memory] " if could_pass else ""
    return _cited(actor, "memory", str(memory.uuid), mark + memory.title)


def _cited(actor: Actor, page: str, id: str, title: str) -> Result:
    url = registry.site.get() + reverse(page, args=[actor.vault.uuid, id])
    return {"id": id, "title": title if len(title) <= TITLE_CHARS else f"{title[:TITLE_CHARS]}…", "url": url}
