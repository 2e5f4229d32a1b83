"""Has the language model name how the two memories of a suggestion are related."""

from collections import defaultdict
from functools import partial

from django.conf import settings
from django.db.models import Q
from django.db.models.functions import Left
from pydantic import BaseModel

from vault.db.scope import scope
from vault.llm import client
from vault.log.models import Event
from vault.memories.models import Memory, is_live
from vault.rest.fields import UNSTORABLE
from vault.screening.actions import CHECKED
from vault.screening.screen import findings_in
from vault.suggestions.models import Kind, Suggestion
from vault.suggestions.suggester import PER_MEMORY, Suggester
from vault.tenancy.models import Vault
from vault.work.consumers import Consumer, NotNow, Result, backlog

PAIRS, READ_CHARS, LABEL_CHARS = 30, 300, 60
INSTRUCTIONS = """\
Each pair is two notes that seem related. Give each pair a label of one to four words, in the notes' language, that \
reads from the first to the second, such as "follows up on", "contradicts" or "is an example of". Leave out a pair \
that is not related."""


class Label(BaseModel):
    pair: int
    label: str


class Reply(BaseModel):
    labels: list[Label]


class Labeller(Consumer):
    name = "labeller"
    actions = (CHECKED,)
    batch = PAIRS // PER_MEMORY[Kind.CONNECTION]
    remote = True

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        with scope(vault_id):
            objects = [event.object for event in events]
            if backlog(vault_id, Suggester()).filter(object__in=objects).exists():
                raise NotNow
            memories = Memory.objects.filter(uuid__in=objects)
            waiting = Suggestion.objects.current().filter(
                Q(source__in=memories) | Q(target__in=memories),
                *(is_live(end) & Q(**{f"{end}unchecked": False}) for end in ("source__", "target__")),
                kind=Kind.CONNECTION,
                label=None,
            )
            pairs = dict(enumerate(waiting.order_by("pk")[:PAIRS], 1))
            ends = Memory.objects.filter(pk__in={pk for s in pairs.values() for pk in (s.source_id, s.target_id)})
            shown = ends.only("title", "project_key").annotate(start=Left("content", READ_CHARS)).in_bulk()
        # A prompt to a project, so that no label can carry one project's words into another.
        prompts = defaultdict(list)
        for number, suggestion in pairs.items():
            notes = shown[suggestion.source_id], shown[suggestion.target_id]
            first, second = ({"title": note.title, "text": note.start} for note in notes)
            prompts[max(note.project_key for note in notes)].append({"pair": number, "first": first, "second": second})
        replies = client.ask(vault_id, "labels", INSTRUCTIONS, list(prompts.values()), Reply)
        labels = {
            pairs[each.pair].pk: " ".join(each.label.split())
            for prompt, reply in zip(prompts.values(), replies, strict=True)
            for each in reply.labels
            if any(each.pair == asked["pair"] for asked in prompt)
        }
        return Result(events[-1].seq, partial(_store, vault_id, labels, set(shown)) if labels else None)


def _store(vault_id: int, labels: dict[int, str], read: set[int]) -> None:
    if Memory.objects.live().filter(pk__in=read).count() < len(read):
        raise NotNow  # any label might repeat the one that has since been erased, trashed or held
    vault = Vault.objects.get(pk=vault_id)
    for pk, label in labels.items():
        if 0 < len(label) <= LABEL_CHARS and not UNSTORABLE.search(label) and not findings_in(vault, label):
            Suggestion.objects.filter(pk=pk).update(label=label, labelled_by=settings.STARKEEP_LANGUAGE_MODEL)
