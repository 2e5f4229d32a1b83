"""Has the language model suggest claims from new memories. They meet the same gates as any agent's."""

from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import Any

from django.db.models import Q

from governance.extraction import prompt
from governance.proposals.propose import submit
from governance.proposals.serializers import ProposalInput
from vault.db.scope import scope
from vault.errors import Invalid
from vault.llm import batches, client
from vault.log.models import Event
from vault.log.writer import writing
from vault.memories.models import Memory, Revision, is_live
from vault.rest.inputs import validated
from vault.screening.actions import CHECKED
from vault.tenancy.actions import system_actor
from vault.tenancy.models import EXTRACTOR, Vault
from vault.work.consumers import Consumer, NotNow, Result


class Extractor(Consumer):
    name = EXTRACTOR
    actions = (CHECKED,)  # so it reads nothing that screening has yet to pass
    batch = batches.EVENTS
    remote = True

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        with scope(vault_id):
            among = Memory.objects.live().filter(unchecked=False, block=None)
            through, new = batches.first_memories(events, among, alike=attrgetter("project_key"))
            if not new:
                return Result(through)
            memories, known = dict(enumerate(new + prompt.earlier_turns(new), 1)), prompt.known(new)
        earlier = [
            prompt.shown(number, turn, prompt.text_of(turn)[: prompt.TURN_CHARS])
            for number, turn in memories.items()
            if number > len(new)
        ]
        prompts = [
            {"known": known, "earlier": earlier, "notes": [prompt.shown(n, memories[n], t) for n, t in piece.items()]}
            for piece in batches.pieces([prompt.text_of(memory) for memory in new])
        ]
        proposals = [
            fields
            for reply in client.ask(vault_id, "extraction", prompt.INSTRUCTIONS, prompts, prompt.Reply)
            for claim in reply.claims[: prompt.CLAIMS]
            if (fields := _proposal(claim, memories, len(new)))
        ]
        return Result(through, partial(_propose, vault_id, proposals, list(memories.values())) if proposals else None)


def _proposal(claim: prompt.Claim, memories: dict[int, Memory], new: int) -> dict[str, Any] | None:
    """None for a claim that is malformed, or has no real quote from a new memory."""
    real = [
        each
        for each in claim.evidence
        if each.note in memories and each.quote.strip() and each.quote in prompt.text_of(memories[each.note])
    ]
    if any(each.note <= new for each in real) and claim.statement.strip():
        evidence = [
            {"memory": memories[each.note].uuid, "revision": memories[each.note].revision, "quote": each.quote}
            for each in real
        ]
        with suppress(Invalid):
            return validated(ProposalInput, claim.model_dump() | {"evidence": evidence, "project": memories[1].project})
    return None


def _propose(vault_id: int, proposals: list[dict[str, Any]], read: list[Memory]) -> None:
    revisions = Q(*(Q(memory=memory, number=memory.revision) for memory in read), _connector=Q.OR)
    if Revision.objects.filter(revisions, is_live("memory__"), hold=None).count() < len(read):
        raise NotNow  # any statement might repeat the one that has since been erased, trashed or held
    with writing(system_actor(Vault.objects.get(pk=vault_id), EXTRACTOR)) as log:
        for fields in proposals:
            submit(log, fields)
