from collections.abc import Callable
from typing import Any
from uuid import UUID

from mcpbridge.paging import LIMIT, page, page_output
from mcpbridge.registry import READS, REMOVES, ById, Result, tool
from vault.compost import actions, distilling
from vault.compost.serializers import LessonInput, LessonListInput, LessonOutput
from vault.rest.outputs import show
from vault.tenancy.actor import Actor, Right


class PruneMemoryInput(ById, LessonInput):
    pass


@tool(
    "prune_memory",
    "Let a memory go, and keep one lesson from it as compost. It goes to the trash for 30 days. "
    "With no `lesson`, the vault's language model writes one, if it is on.",
    takes=PruneMemoryInput,
    gives=LessonOutput,
    right=Right.DELETE,
    hints=REMOVES,
    aliases={"learning": "lesson", "memoryId": "id", "memory": "id"},
)
def prune_memory(actor: Actor, id: UUID, **given: Any) -> Callable[[], Result]:
    return lambda: show(LessonOutput, distilling.prune(actor, id, **given)[0])


@tool(
    "list_compost",
    "The lessons kept from pruned memories, newest first.",
    takes=LessonListInput,
    gives=page_output(LessonOutput),
    right=Right.READ,
    hints=READS,
    listed=("cursor",),
    aliases={"type": "types"},
)
def list_compost(actor: Actor, limit: int = LIMIT, cursor: int | None = None, **given: Any) -> Result:
    return page(actions.list_lessons(actor, **given), lambda row: show(LessonOutput, row), limit, cursor, "place")
