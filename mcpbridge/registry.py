"""How a tool is declared."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rest_framework import serializers

from vault.rest import fields
from vault.rest.inputs import Input
from vault.tenancy.actor import Actor, Right

type Result = dict[str, Any]
type Run = Callable[..., Result]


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
    listed: Sequence[str] | None = None
    aliases: Mapping[str, str] = field(default_factory=dict)
    needs_memories: bool = True

    def is_for(self, actor: Actor) -> bool:
        return actor.can(self.right) and (actor.reads_memories or not self.needs_memories)


DECLARED: dict[str, list[Tool]] = defaultdict(list)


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
    """The function gets the actor and the validated arguments, inside the vault's transaction.

    `listed` names the arguments that the tool list shows, if not all: the rest work too, and are in the guide.
    `aliases` maps other spellings to arguments. An agent that may not read memories gets no tool that `needs_memories`.
    """

    def declare(run: Run) -> Run:
        made = Tool(name, description, takes, gives, right, hints, run, listed, aliases or {}, needs_memories)
        DECLARED[run.__module__].append(made)
        return run

    return declare


class Nothing(Input):
    pass


class ById(Input):
    id = fields.Id()
