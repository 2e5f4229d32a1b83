"""Makes suggestions in the background, behind the embedder."""

from collections import Counter
from collections.abc import Iterator, Mapping

from django.db.models import Q
from django.db.models.functions import Left

from vault.connections.changes import CHANGES, first_memories
from vault.connections.models import Connection
from vault.db import bulk
from vault.db.scope import scope
from vault.log.models import Event
from vault.memories import store
from vault.memories.models import Memory, is_live
from vault.search import encoder
from vault.search.embedder import Embedder
from vault.search.sketch import sketch_of
from vault.suggestions import neighbours
from vault.suggestions.judge import READ_CHARS, RELATED, Text, judge
from vault.suggestions.models import Dismissal, Kind, Suggestion
from vault.tenancy.models import Vault
from vault.text import number
from vault.work.consumers import Consumer, NotNow, Result, backlog

# Waiting suggestions of each kind that a memory may be in.
PER_MEMORY = {Kind.CONNECTION: 3, Kind.DUPLICATE: 2}


class Suggester(Consumer):
    name = "suggester"
    follows = Embedder.name
    actions = CHANGES
    batch = 200

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        with scope(vault_id, snapshot=True):
            vault = Vault.objects.get(pk=vault_id)
            model = encoder.model_of(vault)
            unembedded = backlog(vault_id, Embedder()).order_by("seq").values_list("seq", flat=True).first()
            ready = [event for event in events if unembedded is None or event.seq < unembedded]
            if not ready:
                raise NotNow
            memories, through = first_memories(ready)
            changed = {event.object for event in ready if event.action != store.CREATED}
            found = list(_suggestions(vault, number(model), {each.pk: each.uuid in changed for each in memories}))
        return Result(through, lambda: _store([memory.pk for memory in memories], found))


def _suggestions(vault: Vault, model: int, memories: Mapping[int, bool]) -> Iterator[Suggestion]:
    near = neighbours.nearest(sketch_of(vault, model), memories)
    pairs = {(max(pk, other), min(pk, other)) for pk, others in near.items() for other in others}
    meaning = neighbours.meanings({pk for pair in pairs for pk in pair}, model)
    pairs = {
        (a, b) for a, b in pairs if a in meaning and b in meaning and meaning[a].vector @ meaning[b].vector >= RELATED
    }
    candidates = Memory.objects.live().filter(pk__in={pk for pair in pairs for pk in pair}, block=None)
    starts = candidates.defer("content").annotate(start=Left("content", READ_CHARS))
    texts = {memory.pk: Text(memory, memory.start, meaning[memory.pk]) for memory in starts}
    for newer, older in sorted(pairs):
        if newer in texts and older in texts and (verdict := judge(texts[newer], texts[older])):
            yield Suggestion(
                vault_id=vault.pk,
                source_id=newer,
                target_id=older,
                source_revision=texts[newer].memory.revision,
                target_revision=texts[older].memory.revision,
                **vars(verdict),
            )


def _store(memories: list[int], found: list[Suggestion]) -> None:
    ends = {pk for each in found for pk in (each.source_id, each.target_id)}
    touched = Suggestion.objects.filter(Q(source__in=ends.union(memories)) | Q(target__in=ends.union(memories)))
    standing = touched.current().filter(is_live("source__"), is_live("target__"))
    waiting = {pk: row for pk, *row in standing.values_list("pk", "source", "target", "kind")}
    Suggestion.objects.filter(pk__in=set(touched.values_list("pk", flat=True)) - waiting.keys()).delete()

    revisions = dict(Memory.objects.live().filter(pk__in=ends).values_list("pk", "revision"))
    settled = {frozenset(row[:2]) for row in waiting.values()}
    settled.update(map(frozenset, Dismissal.objects.filter(source__in=ends).values_list("source", "target")))
    connected = set(map(frozenset, Connection.objects.filter(source__in=ends).values_list("source", "target")))
    load = Counter((pk, kind) for *pair, kind in waiting.values() for pk in pair)
    new = []
    for each in sorted(found, key=lambda each: (-round(each.score, 3), each.source_id - each.target_id)):
        pair, kind = frozenset((each.source_id, each.target_id)), Kind(each.kind)
        is_current = (revisions.get(each.source_id), revisions.get(each.target_id)) == (
            each.source_revision,
            each.target_revision,
        )
        is_open = pair not in settled and (kind == Kind.DUPLICATE or pair not in connected)
        if is_current and is_open and all(load[pk, kind] < PER_MEMORY[kind] for pk in pair):
            load.update((pk, kind) for pk in pair)
            new.append(each)
    bulk.insert(new)
