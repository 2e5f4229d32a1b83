from typing import Any
from uuid import UUID

from rest_framework import serializers

from mcpbridge import budget
from mcpbridge.paging import LIMIT, page, page_output
from mcpbridge.registry import ADDS, READS, REPLACES, ById, Result, tool
from vault.memories import actions, queries
from vault.memories.models import Memory
from vault.memories.serializers import MemoryChanges, MemoryInput, MemoryListInput, MemoryOutput
from vault.rest.outputs import show
from vault.tenancy.actor import Actor, Right

READ_CHARS = 12_000
SNIPPET_CHARS = 300
SNIPPET_METADATA = 1000
FIELD_ALIASES = {"sourceRef": "source_ref", "tag": "tags"}
FILTER_ALIASES = {"tag": "tags", "type": "types", "search": "query"}


class ReadInput(ById):
    offset = serializers.IntegerField(min_value=0, required=False, help_text="Where to start in a long content.")


class UpdateInput(ById, MemoryChanges):
    revision = serializers.IntegerField(required=False, help_text="The revision you read; refused if there is a newer.")


def without_bulky_metadata(memory: Result) -> Result:
    is_bulky = budget.size(memory["metadata"]) > SNIPPET_METADATA
    return memory | {"metadata": {}, "truncated": True} if is_bulky else memory


def brief(memory: Memory, chars: int = SNIPPET_CHARS) -> Result:
    cut = {"content": memory.content[:chars], "truncated": len(memory.content) > chars}
    return without_bulky_metadata(show(MemoryOutput, memory) | cut)


@tool(
    "create_memory",
    "Store a note, decision or conversation turn. It can be recalled at once. It is evidence, not truth: "
    "use propose_claim to have a lasting fact ratified. One with a secret or an id number is quarantined.",
    takes=MemoryInput,
    gives=MemoryOutput,
    right=Right.WRITE,
    hints=ADDS,
    aliases=FIELD_ALIASES,
    needs_memories=False,
)
def create_memory(actor: Actor, **given: Any) -> Result:
    return brief(actions.create_memory(actor, given)[0], READ_CHARS)


@tool(
    "get_memory",
    "Read one memory. If `next_offset` is set, pass it as `offset` to read on.",
    takes=ReadInput,
    gives=MemoryOutput,
    right=Right.READ,
    hints=READS,
)
def get_memory(actor: Actor, id: UUID, offset: int = 0) -> Result:
    memory = queries.get_memory(actor, id)
    end = offset + READ_CHARS
    more = len(memory.content) > end
    part = {"content": memory.content[offset:end], "truncated": more, "next_offset": end if more else None}
    return show(MemoryOutput, memory) | part


@tool(
    "update_memory",
    "Change the given fields of a memory that an agent wrote. `content` and `tags` are replaced whole; "
    "the earlier revision is kept.",
    takes=UpdateInput,
    gives=MemoryOutput,
    right=Right.WRITE,
    hints=REPLACES,
    aliases=FIELD_ALIASES,
)
def update_memory(actor: Actor, id: UUID, revision: int | None = None, **changes: Any) -> Result:
    return brief(actions.update_memory(actor, id, changes, revision), READ_CHARS)


@tool(
    "list_memories",
    "Browse memories, newest first. To search, use recall.",
    takes=MemoryListInput,
    gives=page_output(MemoryOutput),
    right=Right.READ,
    hints=READS,
    aliases=FILTER_ALIASES,
)
def list_memories(actor: Actor, limit: int = LIMIT, cursor: int | None = None, **given: Any) -> Result:
    return page(queries.list_memories(actor, **given), brief, limit, cursor)
