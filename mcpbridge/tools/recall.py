from typing import Any

from mcpbridge import budget
from mcpbridge.registry import READS, Result, tool
from mcpbridge.tools.memories import FILTER_ALIASES, without_bulky_metadata
from projections.recall.reply import RecallInput, RecallOutput, fitted, recall_reply
from vault.tenancy.actor import Actor, Right


@tool(
    "recall",
    "Search the vault by words and meaning. `canon` holds facts that a person has ratified: trust these first. "
    "`memories` are unverified notes; a `stale` one has been overtaken. If `truncated`, get_memory gives the rest.",
    takes=RecallInput,
    gives=RecallOutput,
    right=Right.READ,
    hints=READS,
    aliases=FILTER_ALIASES,
    needs_memories=False,
)
def recall(actor: Actor, max_chars: int = budget.RESULT, **asked: Any) -> Result:
    reply = recall_reply(actor, **asked)
    memories = [without_bulky_metadata(memory) for memory in reply["memories"]]
    return fitted(reply | {"memories": memories}, max_chars, asked["query"])
