"""How a tool is declared."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from rest_framework import serializers

from vault.rest import fields
from vault.rest.inputs import Input
from vault.tenancy.actor import Actor, Right

type Result = dict[str, Any]
type Run = Callable[..., Result | Callable[[], Result]]

# A model meets the tools of these modules first.
FIRST = ("recall", "context", "memories", "canon")
# The address at which the client reaches Starkeep, for the call in hand.
site: ContextVar[str] = ContextVar("site")


@dataclass(frozen=True)
class Hints:
    """MCP's four annotations."""

    read_only: bool = False
    destructive: bool = False
    idempotent: bool = True
    open_world: bool = False


READS = Hints(read_only=True)
ADDS = Hints(idempotent=False)
ADDS_ONCE = Hints()
REPLACES = REMOVES = Hints(destructive=True)


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    description: str
    takes: type[Input]
    gives: type[serializers.Serializer[Any]]
    right: Right
    hints: Hints
    run: Run
    listed: Sequence[str] | None
    aliases: Mapping[str, str]
    needs_memories: bool

    def is_for(self, actor: Actor) -> bool:
        return actor.can(self.right) and (actor.reads_memories or not self.needs_memories)


_tools: list[Tool] = []


def declared() -> list[Tool]:
    """By module, and within one as written, whichever was imported first."""

    def place(tool: Tool) -> tuple[int, str]:
        module = tool.run.__module__.rpartition(".")[2]
        return (*FIRST, module).index(module), module

    return sorted(_tools, key=place)


def tool(
    name: str,
    description: str,
    *,
    takes: type[Input],
    gives: type[serializers.Serializer[Any]],
    right: Right,
    hints: Hints,
    listed: Sequence[str] | None = None,
    aliases: Mapping[str, str] | None = None,
    needs_memories: bool = True,
) -> Callable[[Run], Run]:
    """The function gets the actor and the validated arguments, inside the vault's transaction. For slow work it
    returns another function, which is called once that transaction has ended.

    `listed` names the arguments that the tool list shows, if not all: the rest work too, and are in the guide.
    `aliases` maps other spellings to arguments. An agent that may not read memories gets no tool that `needs_memories`.
    """

    def declare(run: Run) -> Run:
        _tools.append(Tool(name, description, takes, gives, right, hints, run, listed, aliases or {}, needs_memories))
        return run

    return declare


class Partial(serializers.Serializer[Any]):
    """Of a result that can be cut."""

    truncated = serializers.BooleanField(required=False)
    more = serializers.CharField(required=False, help_text="How to get the rest.")


class Nothing(Input):
    pass


class ById(Input):
    id = fields.Id()
