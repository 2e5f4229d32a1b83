from typing import Any

from mcpbridge import budget
from mcpbridge.paging import LIMIT, page, page_output
from mcpbridge.registry import READS, REPLACES, Result, tool
from vault.memories.models import Memory
from vault.rest.outputs import show
from vault.runtime import blocks
from vault.runtime.serializers import BlockListInput, BlockOutput, NamedBlockInput
from vault.tenancy.actor import Actor, Right


def _shown(block: Memory) -> Result:
    return budget.shortened(show(BlockOutput, block), "get_memory gives the whole block, by its id.")


@tool(
    "get_blocks",
    "Read the working blocks: named notes, such as a plan, that you keep current.",
    takes=BlockListInput,
    gives=page_output(BlockOutput),
    right=Right.READ,
    hints=READS,
    listed=("name", "cursor"),
)
def get_blocks(actor: Actor, limit: int = LIMIT, cursor: int | None = None, **given: Any) -> Result:
    return page(blocks.list_blocks(actor, **given), _shown, limit, cursor)


@tool(
    "update_block",
    "Create or replace a working block, a named note such as a plan. The earlier revision is kept.",
    takes=NamedBlockInput,
    gives=BlockOutput,
    right=Right.WRITE,
    hints=REPLACES,
    listed=("name", "content", "revision"),
)
def update_block(actor: Actor, **given: Any) -> Result:
    return _shown(blocks.write_block(actor, **given)[0])
