"""What the extractor shows the model, and what it asks for."""

from collections.abc import Sequence
from typing import Annotated, Any

from django.db.models import F, Q, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan
from pydantic import BaseModel, Field

from governance.claims.models import ClaimText, Kind
from governance.proposals.models import Status
from vault.llm.batches import BATCH_CHARS
from vault.memories.models import Memory
from vault.text import digest, fold

CLAIMS = 12
EARLIER_TURNS, TURN_CHARS = 6, 1500
KNOWN, KNOWN_RECENT, KNOWN_CHARS = 60, 15, 200
INSTRUCTIONS = f"""\
You read new notes and conversation turns, and suggest lasting facts for a curator to review.
Suggest at most {CLAIMS} claims: those that will still matter in a month, and that the text itself states. Leave out \
small talk, guesses, and what `known` says already. Often there are none.
A claim gives one attribute of one subject, in a statement that stands alone, in the language of its source. Name \
people instead of saying "I" or "she". Where `known` has a subject and attribute that mean the same, use those exact \
names. `exclusive` is false if the attribute can have many values at once. Give `valid_from` as YYYY-MM-DD only if the \
text says since when.
Each claim needs evidence: a note's number, and a quote copied exactly from that note's text. `earlier` turns only \
give context: at least one quote must come from `notes`."""


class Quote(BaseModel):
    note: int
    quote: str


class Claim(BaseModel):
    kind: Annotated[str, Field(json_schema_extra={"enum": [*Kind.values]})]
    subject: str
    attribute: str
    statement: str
    exclusive: bool
    valid_from: str | None = None
    evidence: list[Quote]


class Reply(BaseModel):
    claims: list[Claim]


def text_of(memory: Memory) -> str:
    return memory.content if memory.content.strip() else memory.title


def shown(number: int, memory: Memory, text: str) -> dict[str, Any]:
    about = {
        "title": None if text_of(memory).lstrip().startswith(memory.title) else memory.title,
        "thread": memory.thread and digest(memory.thread)[:6],  # its name is not screened
        "speaker": memory.speaker,
        "date": (memory.occurred_at or memory.created_at).date().isoformat(),
    }
    return {"note": number} | {name: value for name, value in about.items() if value} | {"text": text}


def earlier_turns(memories: Sequence[Memory]) -> list[Memory]:
    """A claim takes its memories' project, so nothing from another project is shown with them."""
    firsts = {memory.thread: memory for memory in reversed(memories) if memory.thread}
    turns: list[Memory] = []
    for thread, first in list(firsts.items())[-3:]:
        before = Memory.objects.live().filter(thread=thread, project_key=first.project_key, pk__lt=first.pk)
        turns += reversed(before.filter(unchecked=False).order_by("-pk")[:EARLIER_TURNS])
    return [turn for turn in turns if turn not in memories]


def known(memories: Sequence[Memory]) -> list[dict[str, str]]:
    """Claims that stand or wait: those whose subject the memories name, and the latest few."""
    words = fold(
        " ".join(f"{memory.speaker} {memory.title} {memory.content}" for memory in memories)[: 2 * BATCH_CHARS]
    )
    claims = ClaimText.objects.filter(claim__slot__name__project__in=["", memories[0].project_key], erased=False)
    claims = claims.exclude(Q(claim__proposal__status=Status.REJECTED) | Q(statement="")).order_by("-pk")
    claims = claims.exclude(claim__evidence__revision__hold__isnull=False)
    named = GreaterThan(StrIndex(Value(words), F("claim__slot__name__subject")), 0)
    return [
        {"subject": claim.subject, "attribute": claim.attribute, "statement": claim.statement[:KNOWN_CHARS]}
        for claim in dict.fromkeys([*claims.filter(named)[:KNOWN], *claims[:KNOWN_RECENT]])
    ]
