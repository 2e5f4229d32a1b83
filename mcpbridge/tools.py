"""The tools. Each calls the action that REST calls, and keeps its result small enough for a model's context."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any
from uuid import UUID

from rest_framework import serializers

from governance.canon.why import WhyOutput, why
from governance.proposals.propose import propose
from governance.proposals.serializers import NewProposalOutput, ProposalInput
from mcpbridge import budget
from projections.recall.reply import RecallInput, fitted, recall_reply
from vault.memories import actions, queries
from vault.memories.models import Memory, MemoryQuerySet
from vault.memories.serializers import MemoryChanges, MemoryInput, MemoryListInput, MemoryOutput
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.paging import page_of
from vault.runtime import blocks
from vault.runtime.serializers import BlockListInput, BlockOutput, NamedBlockInput
from vault.tenancy.actor import Actor, Right

type Result = dict[str, Any]

RESULT_CHARS = 24_000
READ_CHARS = 12_000
SNIPPET_CHARS = 300
SNIPPET_METADATA_CHARS = 1000
LIST_LIMIT = 20
# What is left to an agent that may not read memories.
WITHOUT_MEMORIES = ("recall", "create_memory", "propose_claim", "why")


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    shape: type[Input]
    right: Right
    run: Callable[..., Result]

    def is_for(self, actor: Actor) -> bool:
        return actor.can(self.right) and (actor.reads_memories or self.name in WITHOUT_MEMORIES)


TOOLS: dict[str, Tool] = {}


def tool(name: str, shape: type[Input], right: Right, description: str) -> Callable[[Callable[..., Result]], None]:
    def register(run: Callable[..., Result]) -> None:
        TOOLS[name] = Tool(name, description, shape, right, run)

    return register


def _without_bulky_metadata(memory: Result) -> Result:
    is_bulky = budget.size(memory["metadata"]) > SNIPPET_METADATA_CHARS
    return memory | {"metadata": {}, "truncated": True} if is_bulky else memory


def _brief(memory: Memory, chars: int = SNIPPET_CHARS) -> Result:
    cut = {"content": memory.content[:chars], "truncated": len(memory.content) > chars}
    return _without_bulky_metadata(show(MemoryOutput, memory) | cut)


class ById(Input):
    id = fields.Id()


class ReadInput(ById):
    offset = serializers.IntegerField(min_value=0, required=False, help_text="Where to start in a long content.")


class UpdateInput(ById, MemoryChanges):
    revision = serializers.IntegerField(required=False, help_text="The revision you read; refused if there is a newer.")


@tool(
    "recall",
    RecallInput,
    Right.READ,
    "Search the vault by words and meaning. `canon` holds facts that a person has ratified: trust these first. "
    "`memories` are unverified notes; a `stale` one has been overtaken. If `truncated`, get_memory gives the rest.",
)
def _recall(actor: Actor, max_chars: int = RESULT_CHARS, **asked: Any) -> Result:
    reply = recall_reply(actor, **asked)
    return fitted(
        reply | {"memories": [_without_bulky_metadata(memory) for memory in reply["memories"]]},
        max_chars,
        asked["query"],
    )


@tool(
    "create_memory",
    MemoryInput,
    Right.WRITE,
    "Store a note, decision or conversation turn. It can be recalled at once. It is evidence, not truth: "
    "use propose_claim to have a lasting fact ratified. One with a secret or an id number is quarantined.",
)
def _create_memory(actor: Actor, **given: Any) -> Result:
    return _brief(actions.create_memory(actor, given)[0], READ_CHARS)


@tool("get_memory", ReadInput, Right.READ, "Read one memory. If `next_offset` is set, pass it as `offset` to read on.")
def _get_memory(actor: Actor, id: UUID, offset: int = 0) -> Result:
    memory = queries.get_memory(actor, id)
    end = offset + READ_CHARS
    more = len(memory.content) > end
    part = {"content": memory.content[offset:end], "truncated": more, "next_offset": end if more else None}
    return show(MemoryOutput, memory) | part


@tool(
    "update_memory",
    UpdateInput,
    Right.WRITE,
    "Change the given fields of a memory that an agent wrote. `content` and `tags` are replaced whole; "
    "the earlier revision is kept.",
)
def _update_memory(actor: Actor, id: UUID, revision: int | None = None, **changes: Any) -> Result:
    return _brief(actions.update_memory(actor, id, changes, revision), READ_CHARS)


@tool(
    "list_memories",
    MemoryListInput,
    Right.READ,
    "Browse memories, newest first. If `next` is set, pass it as `cursor` for more. If `truncated`, "
    "get_memory gives the rest. To search, use recall.",
)
def _list_memories(actor: Actor, limit: int = LIST_LIMIT, cursor: int | None = None, **given: Any) -> Result:
    return _page(queries.list_memories(actor, **given), _brief, limit, cursor)


def _page(rows: MemoryQuerySet, shown: Callable[[Memory], Result], limit: int, cursor: int | None) -> Result:
    memories, following = page_of(rows, limit, cursor)
    results = [shown(memory) for memory in memories]
    fitting = max(sum(total <= RESULT_CHARS for total in accumulate(map(budget.size, results))), 1)
    return {"results": results[:fitting], "next": memories[fitting - 1].pk if fitting < len(results) else following}


@tool(
    "propose_claim",
    ProposalInput,
    Right.PROPOSE,
    "Ask a person to ratify a lasting fact as canon. Give kind, subject, attribute, statement, and evidence quoted "
    "exactly from stored memories. It is not canon until ratified. If `status` is rejected, `gates` says why. "
    "Reuse the names in `similar_slots` where they mean the same.",
)
def _propose_claim(actor: Actor, **given: Any) -> Result:
    return budget.shortened(show(NewProposalOutput, propose(actor, given)[0]), RESULT_CHARS)


@tool("why", ById, Right.READ, "Explain a canon record, by its id: its quotes, who approved it, and its history.")
def _why(actor: Actor, id: UUID) -> Result:
    return budget.shortened(show(WhyOutput, why(actor, id)), RESULT_CHARS)


@tool(
    "get_blocks",
    BlockListInput,
    Right.READ,
    "Read the working blocks: named notes, such as a plan, that you keep current.",
)
def _get_blocks(actor: Actor, limit: int = LIST_LIMIT, cursor: int | None = None, **given: Any) -> Result:
    def shown(block: Memory) -> Result:
        # One that was edited as a memory can be longer than a block may be.
        return budget.shortened(show(BlockOutput, block), RESULT_CHARS)

    return _page(blocks.list_blocks(actor, **given), shown, limit, cursor)


@tool("update_block", NamedBlockInput, Right.WRITE, "Create or replace a working block. The earlier revision is kept.")
def _update_block(actor: Actor, **given: Any) -> Result:
    return show(BlockOutput, blocks.write_block(actor, **given)[0])
