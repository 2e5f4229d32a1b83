from typing import Any

from mcpbridge import budget
from mcpbridge.registry import READS, Result, tool
from projections.compiler.reply import ContextInput, ContextOutput, bootstrap_reply
from vault.tenancy.actor import Actor, Right

OMISSIONS_NAMED = 5


@tool(
    "get_context",
    "Call this as a conversation starts: what the vault holds true, and your working blocks.",
    takes=ContextInput,
    gives=ContextOutput,
    right=Right.READ,
    hints=READS,
    listed=("project", "max_chars"),
    needs_memories=False,
)
def get_context(actor: Actor, max_chars: int | None = None, **asked: Any) -> Result:
    room = max_chars and min(max_chars, budget.ROOM)
    while True:
        reply = bootstrap_reply(actor, "context", room, shape=ContextOutput, named=OMISSIONS_NAMED, **asked)
        if (size := budget.size(reply)) <= budget.RESULT:
            return reply
        room = reply["files"][0]["size"] * budget.ROOM // size  # a character can take several bytes
