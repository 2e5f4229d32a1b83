"""What a reader may be told: standing canon, working blocks and pinned evidence. A waiting claim is none of these."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import batched
from typing import Any
from uuid import UUID

from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Left

from governance.canon.models import Record
from governance.canon.queries import list_canon
from governance.canon.stale import stale_memories
from projections.compiler.entries import Entry, Standing, Words
from projections.compiler.ranking import Numbers
from projections.compiler.view import View
from vault.memories.models import Memory, Revision, derived_title

AT_ONCE = 100
RECORD_WORDS = [f"claim__text__{name}" for name in ("subject", "statement", "attribute", "project")]


class Reason(StrEnum):
    OVER_BUDGET = "over_budget"
    TOO_LONG = "too_long"
    OVERRIDDEN = "overridden"
    STALE = "stale"
    ERASED = "erased"  # only in a view of the past
    REPEATED = "repeated"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Omission:
    id: UUID
    source: str
    reason: Reason


def records_in(view: View, ranked: Numbers, at_once: int) -> Iterator[Entry | Omission]:
    """Reads no further than it is asked to: `at_once` of them to begin with."""
    if not len(ranked):
        return
    canon: Any = list_canon(view.actor, as_of=view.believed_at, valid_at=view.valid_at, project=view.project)
    canon = canon.prefetch_related(None).values_list("pk", "uuid", "disputed", *RECORD_WORDS, "automatic")
    while len(ranked):
        keys, ranked, at_once = ranked[:at_once], ranked[at_once:], max(at_once, AT_ONCE)
        found: dict[int, Entry | Omission] = {}
        for pk, id, disputed, *words in canon.filter(pk__among=keys.tolist()):
            entry = Entry(id, Standing.DISPUTED if disputed else Standing.CANON, Words(*words))
            found[pk] = entry if entry.words.text else Omission(id, "record", Reason.ERASED)
        found |= omitted_records(keys[[pk not in found for pk in keys.tolist()]], Reason.OVERRIDDEN)
        yield from (found[pk] for pk in keys.tolist())


def omitted_records(keys: Numbers, reason: Reason) -> dict[int, Omission]:
    ids = dict(Record.objects.filter(pk__among=keys.tolist()).values_list("pk", "uuid")) if len(keys) else {}
    return {pk: Omission(ids[pk], "record", reason) for pk in keys.tolist()}


@dataclass(frozen=True)
class Note:
    id: UUID
    revision: int
    block: str | None
    project: str


def notes_in(view: View) -> list[Note]:
    """Blocks and pinned memories as they were at the time: blocks first, then the project's own, then the newest."""
    then = Revision.objects.filter(memory=OuterRef("pk"), created_at__lte=view.believed_at).order_by("-number")
    ever_pinned = Revision.objects.filter(pinned=True).values("memory")
    blocks = Memory.objects.filter(block__isnull=False, trashed_at=None).values("pk")
    keys = [pk for (pk,) in ever_pinned.union(blocks).values_list("memory")] if view.actor.reads_memories else []
    if not keys:
        return []
    memories = Memory.objects.readable_by(view.actor).live().filter(pk__among=keys)
    revisions = Revision.objects.readable_by(view.actor).filter(
        Q(memory__block=None, pinned=True) | Q(memory__block__isnull=False, project_key__in=["", view.project]),
        view.in_project("project_key"),
        pk__in=memories.values(then=Subquery(then.values("pk")[:1])),
        hold=None,
    )
    notes = [Note(*row) for row in revisions.values_list("memory__uuid", "pk", "memory__block", "project_key")]
    return sorted(notes, key=lambda note: (note.block is None, note.project != view.project, -note.revision))


def words_of(view: View, notes: list[Note], longest: int) -> Iterator[Entry | Omission]:
    """A text is read only to just past `longest`, which is enough to find that it does not fit."""
    hiding = {note.block for note in notes if note.block and note.project}
    for some in batched(notes, AT_ONCE, strict=False):
        rows = Revision.objects.filter(pk__in=[note.revision for note in some]).annotate(
            text=Left("content", longest + 1)
        )
        texts = {pk: rest for pk, *rest in rows.values_list("pk", "title", "text", "project")}
        as_of = view.believed_at if view.believed_at < view.actor.vault.head_at else None
        stale = stale_memories(view.actor, [note.id for note in some], as_of, view.valid_at)
        for note in some:
            if note.id in stale:
                yield Omission(note.id, "memory", Reason.STALE)
            elif note.block in hiding and not note.project:
                yield Omission(note.id, "memory", Reason.OVERRIDDEN)
            elif note.revision in texts:  # unless it has just been erased
                yield _entry(note, *texts[note.revision])


def _entry(note: Note, title: Any, text: Any, project: Any) -> Entry:
    if note.block:
        return Entry(note.id, Standing.BLOCK, Words(note.block, text, project=project))
    text = text if text.strip() else title
    name = "note" if title in (text, derived_title(text)) else title
    return Entry(note.id, Standing.PINNED, Words(name, text, project=project))
