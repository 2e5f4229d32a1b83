from typing import Any

from mcpbridge import budget
from mcpbridge.registry import READS, Result, tool
from mcpbridge.tools.memories import FILTER_ALIASES, without_bulky_metadata
from projections.recall.reply import FoundOutput, FoundRecordOutput, RecallInput, RecallOutput, fitted, recall_reply
from vault.tenancy.actor import Actor, Right

MORE = "Where a memory is `truncated`, get_memory gives the whole of it."


# Clients check every result against its schema, field by field, which can take longer than the recall did.
class _Record(FoundRecordOutput):
    TYPED = ("statement",)


class _Memory(FoundOutput):
    TYPED = ("content",)


class _Recalled(RecallOutput):
    canon = _Record(many=True, help_text="Ratified, and so the only authority.")
    memories = _Memory(many=True, help_text="Evidence: nobody has vouched for it.")


@tool(
    "recall",
    "Search your long-term memory by words and meaning. `canon` holds facts that a person has ratified: trust these "
    "first. `memories` are unverified notes; a `stale` one has been overtaken.",
    takes=RecallInput,
    gives=_Recalled,
    right=Right.READ,
    hints=READS,
    listed=("query", "limit", "types", "tags", "project", "since", "until", "as_of"),
    aliases=FILTER_ALIASES,
    needs_memories=False,
)
def recall(actor: Actor, max_chars: int | None = None, **asked: Any) -> Result:
    reply = recall_reply(actor, **asked)
    reply["memories"] = [without_bulky_metadata(memory) for memory in reply["memories"]]
    if max_chars:
        return fitted(reply, max_chars, asked["query"])
    reply = _within_budget(reply, asked["query"])
    return reply | {"more": MORE} if any(each["truncated"] for each in reply["memories"]) else reply


def _within_budget(reply: Result, query: str) -> Result:
    """`fitted` counts characters, and a character takes up to four bytes."""
    kept = reply
    for share in (1, 2, 3, 4):
        if budget.size(kept) <= budget.ROOM:
            break
        kept = fitted(reply, budget.ROOM // share, query)
    return kept
