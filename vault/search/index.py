"""Indexes words in the transaction of the write, so that it is found as soon as it is acknowledged."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import batched, chain
from typing import Any

import numpy as np

from vault.connections.syntax import strings
from vault.db import bulk, direct
from vault.log.writer import Log
from vault.memories.models import Memory, derived_title
from vault.search import cues, passages
from vault.search.models import Passage
from vault.search.terms import speaker_key, terms_of, title_term, whole_terms
from vault.text import number

# Of a title and tags, in each passage after the first.
REPEATED_TERMS = 40
SHARE = 50


def key(name: str | None) -> int:
    return number(name) if name else 0


@dataclass(frozen=True)
class Document:
    """All of a memory or a canon record that the index depends on."""

    title: str
    heading: str
    text: str
    memory: int | None = None
    record: int | None = None
    thread: str | None = None
    speaker: str | None = None
    project: str = ""
    at: float = 0
    dated: bool = False
    expires: float | None = None

    @classmethod
    def of(cls, memory: Memory) -> "Document":
        text = memory.content if memory.content.strip() else memory.title
        opens_with_title = text.lstrip().startswith(memory.title)
        if memory.origin:
            # In a note, properties are part of what was written; often they are all of it.
            lines = (
                f"{name}: {value}"
                for name, item in sorted(memory.metadata.items())
                if (value := ", ".join(strings(item)))
            )
            text += "\n\n" + "\n".join(lines)
        in_first_passage = opens_with_title and (len(text) <= passages.MAX_CHARS or "\n" not in text[:100].strip())
        return cls(
            title="" if memory.thread and memory.title == derived_title(text) else memory.title,
            heading=" ".join(["" if in_first_passage else memory.title, *memory.tags]).strip(),
            text=text,
            memory=memory.pk,
            thread=memory.thread,
            speaker=memory.speaker,
            project=memory.project_key,
            at=(memory.occurred_at or memory.created_at).timestamp(),
            dated=bool(memory.occurred_at or not memory.origin),  # the day of an import says nothing about a note
            expires=memory.expires_at.timestamp() if memory.expires_at else None,
        )

    def passages(self, vault_id: int, seq: int) -> Iterator[tuple[Passage, Counter[int]]]:
        heading_terms, label = terms_of(self.heading), f"{self.speaker}: "
        for position, text in enumerate(passages.split(self.text)):
            counts = Counter(heading_terms[: REPEATED_TERMS if position else None] + terms_of(text))
            length = min(counts.total(), 32767)
            counts.update(sorted(whole_terms(text)))
            if position == 0:
                counts.update(sorted(whole_terms(self.heading)) + [title_term(self.title)] * bool(self.title))
            passage = Passage(
                vault_id=vault_id,
                memory_id=self.memory,
                record=self.record,
                seq=seq,
                thread=key(self.thread),
                speaker=speaker_key(self.speaker or ""),
                project=key(self.project),
                at=self.at,
                expires=self.expires,
                length=length,
                names=len(cues.NAME.findall(text)),
                dated=self.dated,
                has_question=bool(cues.QUESTION.search(text)),
                tells_time=bool(cues.TELLS_TIME.search(f" {text.lower()}")),
                heading=self.heading,
                label_length=len(label) if self.speaker and text.startswith(label) else 0,
                text=text,
                terms=np.array(list(counts), "<i8").tobytes(),
            )
            yield passage, counts


def add(log: Log, documents: Sequence[tuple[int, Document]]) -> None:
    """Each document comes with the sequence number of its event."""

    def analyse(some: Sequence[tuple[int, Document]]) -> list[tuple[Passage, Counter[int]]]:
        return [pair for seq, document in some for pair in document.passages(log.actor.vault.pk, seq)]

    # While PostgreSQL stores one share, a thread analyses the next.
    with ThreadPoolExecutor(1) as ahead:
        shares = batched(documents, SHARE, strict=False)
        for made in ahead.map(analyse, shares) if len(documents) > SHARE else map(analyse, shares):
            bulk.insert([passage for passage, _ in made])
            _post(log, made)
            log.changed_index(len(made))


def rebuild(log: Log, documents: Sequence[tuple[int, Document]], **which: Any) -> None:
    """Make the passages that `which` selects those of the documents. One that is right already keeps its embedding."""
    stored = defaultdict(list)
    for passage in Passage.objects.filter(**which).order_by("pk"):
        stored[passage.memory_id, passage.record].append(passage)
    right, wrong = [], []
    for seq, document in documents:
        present = stored[document.memory, document.record]
        made = list(document.passages(log.actor.vault.pk, seq)) if present else []
        if present and [_facts(passage) for passage, _ in made] == [_facts(passage) for passage in present]:
            right += [(passage, counts) for passage, (_, counts) in zip(present, made, strict=True)]
            present.clear()
        else:
            wrong.append((seq, document))
    _unpost([(passage.pk, passage.terms) for passage, _ in right])
    _post(log, right)
    remove(log, pk__in=[passage.pk for present in stored.values() for passage in present])
    add(log, wrong)


def _facts(passage: Passage) -> list[Any]:
    return [getattr(passage, field.attname) for field in Passage._meta.fields if field.name not in ("id", "seq")]


def _post(log: Log, made: Sequence[tuple[Passage, Counter[int]]]) -> None:
    terms = np.frombuffer(b"".join(passage.terms for passage, _ in made), "<i8")
    if len(terms):
        ids = np.repeat([passage.pk for passage, _ in made], [len(counts) for _, counts in made])
        often = np.fromiter(chain.from_iterable(counts.values() for _, counts in made), np.int64, len(terms))
        order = np.argsort(terms, kind="stable")  # so that the index is written a page at a time
        direct.rows(
            "INSERT INTO vault_posting (term, entry, vault_id) SELECT unnest(%b::bigint[]), unnest(%b::bigint[]), %s",
            bulk.Numbers(terms[order]),
            bulk.Numbers((ids << 8 | np.minimum(often, 255))[order]),
            log.actor.vault.pk,
        )


def remove(log: Log, **which: Any) -> None:
    rows = list(Passage.objects.filter(**which).values_list("pk", "terms"))
    _unpost(rows)
    Passage.objects.filter(pk__in=[pk for pk, _ in rows]).delete()
    log.changed_index(-len(rows))


def _unpost(rows: Sequence[tuple[int, Any]]) -> None:
    terms = np.frombuffer(b"".join(terms for _, terms in rows), "<i8")
    if len(terms):
        ids = np.repeat([pk for pk, _ in rows], [len(terms) // 8 for _, terms in rows])
        order = np.argsort(terms, kind="stable")
        # OFFSET 0 holds the planner to one index look-up for each posting.
        direct.rows(
            """
            DELETE FROM vault_posting WHERE ctid = ANY(ARRAY(
                SELECT found.ctid FROM unnest(%b::bigint[], %b::bigint[]) AS gone (term, entry), LATERAL (
                    SELECT ctid FROM vault_posting
                    WHERE term = gone.term AND entry BETWEEN gone.entry AND gone.entry + 255 OFFSET 0
                ) AS found
            ))
            """,
            bulk.Numbers(terms[order]),
            bulk.Numbers(ids[order] << 8),
        )
