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
from vault.screening.actions import quarantine
from vault.screening.patterns import Finding
from vault.screening.screen import MODEL_KINDS, unexcused
from vault.screening.text import Screened
from vault.tenancy.actions import system_actor
from vault.tenancy.models import Vault
from vault.work.consumers import Consumer, Result

CHECKED = "memory.checked"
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
    actions = (store.CREATED, store.UPDATED, store.RESTORED)
    batch = batches.EVENTS
    remote = True

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        with scope(vault_id):
            through, memories = batches.first_memories(events, Memory.objects.live().filter(unchecked=True))
        texts = [Screened.of(memory).text for memory in memories]
        prompts = [[{"note": n, "text": text} for n, text in piece.items()] for piece in batches.pieces(texts)]
        found = defaultdict(list)
        for reply in client.ask(vault_id, "screening", INSTRUCTIONS, prompts, Reply):
            for passage in reply.passages:
                if not 1 <= passage.note <= len(texts) or passage.kind not in MODEL_KINDS:
                    raise client.Unusable  # it has seen something, and passing over that would let it through
                found[passage.note].append(_finding(passage, texts[passage.note - 1]))
        verdicts = {memory.pk: (texts[place], found[place + 1]) for place, memory in enumerate(memories)}
        return Result(through, partial(_store, vault_id, verdicts) if verdicts else None)


def _finding(passage: Passage, text: str) -> Finding:
    start = text.find(passage.quote) if passage.quote.strip() else -1
    span = (start, start + len(passage.quote)) if start >= 0 else (0, len(text))
    return Finding(MODEL_KINDS[passage.kind], passage.kind, *span)


def _store(vault_id: int, verdicts: dict[int, tuple[str, list[Finding]]]) -> None:
    with writing(system_actor(Vault.objects.get(pk=vault_id), "moderator")) as log:
        for memory in Memory.objects.filter(pk__in=verdicts, unchecked=True).order_by("pk"):
            text, findings = verdicts[memory.pk]
            if Screened.of(memory).text != text:
                continue  # its edit has an event of its own
            if findings := unexcused(log.actor.vault, text, findings):
                quarantine(log, memory, findings)
            else:
                Memory.objects.filter(pk=memory.pk).update(unchecked=False)
                log.append(CHECKED, memory.uuid)
