from copy import copy
from typing import Any
from uuid import UUID

from rest_framework import serializers

from mcpbridge import budget
from mcpbridge.paging import LIMIT, page, page_output
from mcpbridge.registry import ADDS, READS, REMOVES, REPLACES, ById, Partial, Result, tool
from vault import limits
from vault.errors import Invalid
from vault.memories import actions, queries
from vault.memories.models import Memory, Status
from vault.memories.serializers import MemoryChanges, MemoryInput, MemoryListInput, MemoryOutput
from vault.rest import fields
from vault.rest.outputs import show
from vault.tenancy.actor import Actor, Right

# In bytes, but the snippets.
READ = 12_000
READ_METADATA = 4000
SNIPPET_METADATA = 1000
SNIPPET_CHARS = 300
ECHO_CHARS = 2000
FILTER_ALIASES = {"tag": "tags", "type": "types", "search": "query"}
EMPTY: dict[str, Any] = {"content": "", "title": "", "tags": [], "metadata": {}} | {
    name: None for name, field in MemoryChanges().fields.items() if field.allow_null
}


class ReadInput(ById):
    offset = serializers.IntegerField(min_value=0, required=False)
    part = fields.Choice(["content", "metadata"], required=False, help_text="metadata: read that, as JSON text.")


# REST passes over `id`, `status` and the like. A model that sends one expects it to do something.
class CreateInput(MemoryInput):
    IGNORED = ()  # type: ignore[assignment]


class UpdateInput(ById, MemoryChanges):
    IGNORED = ()  # type: ignore[assignment]

    revision = serializers.IntegerField(required=False, help_text="The revision you read; refused if there is a newer.")
    clear = fields.Words(child=fields.Choice(list(EMPTY)), required=False, help_text="Fields to empty.")


class ListInput(MemoryListInput):
    offset = serializers.IntegerField(min_value=0, max_value=2**31, required=False, help_text="How many to pass over.")


class BriefOutput(MemoryOutput, Partial):
    pass


class PartOutput(BriefOutput):
    next_offset = serializers.IntegerField(allow_null=True, help_text="Pass it as `offset` to read on.")


class TrashedOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    status = serializers.ChoiceField([Status.TRASHED])


def without_bulky_metadata(memory: Result, room: int = SNIPPET_METADATA) -> Result:
    is_bulky = memory["metadata"] and budget.size(memory["metadata"]) > room
    return memory | {"metadata": {}, "truncated": True} if is_bulky else memory


def _brief(memory: Memory, chars: int = SNIPPET_CHARS) -> Result:
    cut = {"content": memory.content[:chars], "truncated": len(memory.content) > chars}
    shown = without_bulky_metadata(show(MemoryOutput, memory) | cut)
    return shown | {"more": "get_memory gives all that is stored."} if shown["truncated"] else shown


@tool(
    "create_memory",
    "Store a note, decision or conversation turn in your long-term memory. It can be recalled at once, but is "
    "evidence, not truth. One that holds a secret or an id number is quarantined.",
    takes=CreateInput,
    gives=BriefOutput,
    right=Right.WRITE,
    hints=ADDS,
    listed=("content", "title", "type", "tags", "pinned", "source_ref", "occurred_at", "speaker", "thread", "project"),
    aliases={"tag": "tags"},
    needs_memories=False,
)
def create_memory(actor: Actor, **given: Any) -> Result:
    return _brief(actions.create_memory(actor, given)[0], ECHO_CHARS)


@tool(
    "get_memory",
    "Read one memory. If `next_offset` is set, pass it as `offset` to read on.",
    takes=ReadInput,
    gives=PartOutput,
    right=Right.READ,
    hints=READS,
    listed=("id", "offset"),
)
def get_memory(actor: Actor, id: UUID, offset: int = 0, part: str = "content") -> Result:
    memory = queries.get_memory(actor, id)
    whole = budget.as_json(memory.metadata) if part == "metadata" else memory.content
    shown = without_bulky_metadata(show(MemoryOutput, memory) | {"content": "", "truncated": False}, READ_METADATA)
    advice = ['For its metadata, call again with part="metadata".'] if shown["truncated"] and part == "content" else []
    shown = budget.shortened(shown, "The REST API gives all of its tags.", budget.ROOM - READ)
    content = budget.start_of(whole[offset:], READ)
    following = end if (end := offset + len(content)) < len(whole) else None
    if following:
        advice.insert(0, f'Call again with part="{part}" and offset={following} to read on.')
    more = {"truncated": True, "more": " ".join(advice)} if advice else {}
    return shown | {"content": content, "next_offset": following} | more


@tool(
    "update_memory",
    "Change the given fields of a memory that an agent wrote. `content` and `tags` are replaced whole; "
    "the earlier revision is kept.",
    takes=UpdateInput,
    gives=BriefOutput,
    right=Right.WRITE,
    hints=REPLACES,
    listed=("id", "content", "title", "type", "tags", "pinned", "source_ref", "revision"),
    aliases={"tag": "tags"},
)
def update_memory(
    actor: Actor, id: UUID, revision: int | None = None, clear: list[str] | None = None, **changes: Any
) -> Result:
    for name in clear or ():
        if changes.get(name):
            raise Invalid.field("clear", f"{name} is also given a value. Do one or the other.")
        changes[name] = copy(EMPTY[name])
    return _brief(actions.update_memory(actor, id, changes, revision), ECHO_CHARS)


@tool(
    "list_memories",
    "Browse memories, newest first, as snippets. To search by meaning, use recall.",
    takes=ListInput,
    gives=page_output(BriefOutput),
    right=Right.READ,
    hints=READS,
    listed=("query", "types", "tags", "limit", "cursor"),
    aliases=FILTER_ALIASES,
)
def list_memories(actor: Actor, limit: int = LIMIT, cursor: int | None = None, offset: int = 0, **given: Any) -> Result:
    rows = queries.list_memories(actor, **given)
    if offset and cursor is None:
        cursor = rows.order_by("-pk").values_list("pk", flat=True)[offset - 1 :].first() or 0
    return page(rows, _brief, limit, cursor)


@tool(
    "delete_memory",
    f"Move a memory that an agent wrote to the trash, from which a person can restore it for {limits.TRASH_DAYS} days.",
    takes=ById,
    gives=TrashedOutput,
    right=Right.DELETE,
    hints=REMOVES,
)
def delete_memory(actor: Actor, id: UUID) -> Result:
    actions.trash_memory(actor, id)
    return {"id": str(id), "status": Status.TRASHED.value}
