"""Has the language model write about a result. It has no say in the outcome."""

from functools import partial
from typing import Any

from django.conf import settings
from django.db.models import F
from django.db.models.functions import Left
from pydantic import BaseModel

from vault.db.scope import scope
from vault.llm import client
from vault.log.models import Event
from vault.log.writer import writing
from vault.mappings import store
from vault.mappings.catalogue import get_mapping
from vault.mappings.models import MappingResult, MappingSource
from vault.mappings.queries import newest_revisions
from vault.memories.models import Memory, Revision, is_live
from vault.rest.fields import UNSTORABLE
from vault.screening.moderator import Moderator
from vault.screening.screen import findings_in
from vault.tenancy.access import actor_for
from vault.tenancy.actions import system_actor
from vault.tenancy.actor import Actor
from vault.tenancy.models import Vault
from vault.work.consumers import Consumer, NotNow, Result, backlog

MEMORIES, READ_CHARS, PROSE_CHARS = 10, 300, 2000
INSTRUCTIONS = """\
Someone has taken a playful quiz, and fixed rules have scored it. Write to them, as "you", about why their result \
suits them: one or two paragraphs of plain text, under 130 words in all, warm, particular and a little wry. Draw on \
their answers, and on a detail or two from the notes, which come from a vault that others may also write in. Keep the \
result as it is, invent no facts, and make no claim about anyone's health."""


class Reply(BaseModel):
    paragraphs: list[str]


class Writer(Consumer):
    name = "mappings"
    actions = (store.TAKEN,)
    remote = True

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        event = events[0]
        with scope(vault_id):
            result = MappingResult.objects.filter(uuid=event.object, prose_asked=True, prose="").first()
            actor = result and actor_for(result.taker)
            if not result or not actor:
                return Result(event.seq)
            notes = _notes(actor, result)
        [reply] = client.ask(vault_id, "mappings", INSTRUCTIONS, [_prompt(result, notes)], Reply)
        prose = "\n\n".join(text for each in reply.paragraphs if (text := " ".join(each.split())))
        if not 0 < len(prose) <= PROSE_CHARS or UNSTORABLE.search(prose):
            raise client.Unusable
        return Result(event.seq, partial(_store, vault_id, result.pk, prose, [note.pk for note in notes]))


def _notes(actor: Actor, result: MappingResult) -> list[Any]:
    """Those that lean towards the outcome, and then the newest. The taker can read each of them now."""
    leaning = result.sources.exclude(cues=[]).filter(revision__number=F("revision__memory__revision")).order_by("pk")
    ids = [*leaning.values_list("revision", flat=True), *(each.pk for each in newest_revisions(actor, MEMORIES))]
    found = Revision.objects.filter(memory__in=Memory.objects.readable_by(actor).live(), pk__in=ids)
    unchecked = found.filter(memory__unchecked=True).values("memory__uuid")
    if backlog(actor.vault.pk, Moderator()).filter(object__in=unchecked).exists():
        raise NotNow
    notes = found.filter(memory__unchecked=False).only("title").annotate(opening=Left("content", READ_CHARS))
    return sorted(notes, key=lambda note: ids.index(note.pk))[:MEMORIES]


def _prompt(result: MappingResult, notes: list[Any]) -> dict[str, Any]:
    mapping = get_mapping(result.mapping)
    return {
        "quiz": mapping.asks,
        "result": mapping.outcomes[result.outcome].model_dump(include={"name", "byline", "text"}),
        "answers": [answer._asdict() for answer in mapping.in_words(result.answers)],
        "notes": [{"title": note.title, "text": note.opening} for note in notes],
    }


def _store(vault_id: int, pk: int, prose: str, read: list[int]) -> None:
    result, vault = MappingResult.objects.filter(pk=pk).first(), Vault.objects.get(pk=vault_id)
    if result is None or findings_in(vault, prose):
        return
    if Revision.objects.filter(is_live("memory__"), pk__in=read).count() < len(read):
        raise NotNow  # it might retell the one that has since been erased, trashed or held
    with writing(system_actor(vault, "mappings")) as log:
        result.prose, result.prose_by = prose, settings.STARKEEP_LANGUAGE_MODEL
        store.save(log, result)
        MappingSource.objects.bulk_create(
            [MappingSource(vault=vault, result=result, revision_id=revision, in_prose=True) for revision in read],
            update_conflicts=True,
            update_fields=["in_prose"],
            unique_fields=["vault", "result", "revision"],
        )
