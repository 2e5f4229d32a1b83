"""Has the language model look for what patterns cannot see. A memory is `unchecked` until it has."""

from collections import defaultdict
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field

from vault.db.scope import scope
from vault.llm import batches, client
from vault.log.models import Event
from vault.log.writer import writing
from vault.memories import store
from vault.memories.models import Memory
from vault.screening import patterns
from vault.screening.actions import CHECKED, RELEASED, quarantine
from vault.screening.screen import MODEL_KINDS, Suspect, located, suspects_in, unexcused
from vault.screening.text import MASK, Screened, masked
from vault.tenancy.actions import system_actor
from vault.tenancy.models import Vault
from vault.work.consumers import Consumer, Result

INSTRUCTIONS = """\
You screen notes before they enter a shared memory. Report each passage that discloses, about a real person:
a diagnosis, a lab result or a prescription; the figures of a pay stub or a tax return; details that give access to \
a bank or brokerage account; the number of an identity document; or login details.
Do not report feelings, everyday remarks on health or money (a cold, an appointment, the price of something), names, \
life events, general knowledge, fiction, or code with placeholders.
For each, give the note's number and the shortest exact quote that holds all of the sensitive part. \
Most notes have nothing to report."""


class Passage(BaseModel):
    note: int
    kind: Annotated[str, Field(json_schema_extra={"enum": [*MODEL_KINDS]})]
    quote: str


class Reply(BaseModel):
    passages: list[Passage]


class Moderator(Consumer):
    name = "moderator"
    actions = (store.CREATED, store.UPDATED, store.RESTORED, RELEASED)
    batch = batches.EVENTS
    remote = True

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        with scope(vault_id):
            through, memories = batches.first_memories(events, Memory.objects.live().filter(unchecked=True))
            texts = [_to_read(memory, events[0].seq) for memory in memories]
        prompts = [[{"note": n, "text": text} for n, text in piece.items()] for piece in batches.pieces(texts)]
        found = defaultdict[int, list[Suspect]](list)
        for reply in client.ask(vault_id, "screening", INSTRUCTIONS, prompts, Reply):
            for passage in reply.passages:
                if not 1 <= passage.note <= len(texts) or passage.kind not in MODEL_KINDS:
                    raise client.Unusable  # it has seen something, and passing over that would let it through
                found[passage.note] += _suspects(passage, texts[passage.note - 1])
        verdicts = {memory.pk: (memory.revision, found[place]) for place, memory in enumerate(memories, 1)}
        return Result(through, partial(_store, vault_id, verdicts) if verdicts else None)


def _to_read(memory: Memory, since: int) -> str:
    """With the lines that were edited out before they could be checked, and without what patterns find."""
    text = Screened.of(memory).text
    if memory.revision > 1:
        earlier = memory.revisions.filter(seq__gte=since, number__lt=memory.revision, hold=None).iterator(20)
        lines = dict.fromkeys(line for revision in earlier for line in Screened.of(revision).text.splitlines())
        present = set(text.splitlines())
        text = "\n".join([text, *(line for line in lines if line not in present)])
    return str(masked(text, [value for *_, value in suspects_in(text, patterns.find(text))]))


def _suspects(passage: Passage, text: str) -> list[Suspect]:
    """A quote that is not there stands for the whole text."""
    quote = passage.quote if passage.quote.strip() and passage.quote in text else text
    parts = (part.strip() for line in quote.splitlines() for part in line.split(MASK))
    return [(MODEL_KINDS[passage.kind], passage.kind, part) for part in parts if any(map(str.isalnum, part))]


def _store(vault_id: int, verdicts: dict[int, tuple[int, list[Suspect]]]) -> None:
    with writing(system_actor(Vault.objects.get(pk=vault_id), "moderator")) as log:
        for memory in Memory.objects.filter(pk__in=verdicts, unchecked=True).order_by("pk"):
            revision, suspects = verdicts[memory.pk]
            memory.unchecked = memory.revision != revision  # an edit has an event of its own
            Memory.objects.filter(pk=memory.pk).update(unchecked=memory.unchecked)
            if suspects := [each for each in suspects if unexcused(log.actor.vault, each[2], located(each[2], [each]))]:
                quarantine(log, memory, suspects)
            if not memory.unchecked and not memory.held_for_id:
                log.append(CHECKED, memory.uuid)
