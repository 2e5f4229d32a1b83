"""Indexes words in the transaction of the write, so that it is found as soon as it is acknowledged."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from django.db import connection

from vault.connections.syntax import strings
from vault.db import bulk
from vault.log.writer import Log
from vault.memories.models import Memory
from vault.search import passages
from vault.search.models import Passage
from vault.search.terms import terms_of


@dataclass(frozen=True)
class Document:
    seq: int
    heading: str
    text: str
    memory: int | None = None
    record: int | None = None

    @classmethod
    def of(cls, memory: Memory, seq: int) -> "Document":
        text = memory.content if memory.content.strip() else memory.title
        title = "" if text.lstrip().startswith(memory.title) and len(text) <= passages.MAX_CHARS else memory.title
        if memory.origin:
            # In a note, properties are part of what was written; often they are all of it.
            lines = (f"{key}: {value}" for key, item in memory.metadata.items() if (value := ", ".join(strings(item))))
            text += "\n\n" + "\n".join(lines)
        return cls(seq, " ".join([title, *memory.tags]).strip(), text, memory=memory.pk)

    def passages(self, vault_id: int) -> Iterator[tuple[Passage, Counter[int]]]:
        heading_terms = terms_of(self.heading)
        for text in passages.split(self.text):
            counts = Counter(heading_terms + terms_of(text))
            passage = Passage(
                vault_id=vault_id,
                memory_id=self.memory,
                record=self.record,
                seq=self.seq,
                heading=self.heading,
                text=text,
                length=min(counts.total(), 32767),
                terms=np.array(list(counts), "<i8").tobytes(),
            )
            yield passage, counts


def add(log: Log, documents: Sequence[Document]) -> None:
    made = [pair for document in documents for pair in document.passages(log.actor.vault.pk)]
    bulk.insert([passage for passage, _ in made])
    postings = [(term, p.pk, min(count, p.length), p.length) for p, counts in made for term, count in counts.items()]
    if postings:
        _execute(
            """
            INSERT INTO vault_posting (term, passage, count, length, vault_id)
            SELECT *, %s FROM unnest(%s::bigint[], %s::bigint[], %s::smallint[], %s::smallint[])
            """,
            log.actor.vault.pk,
            *map(bulk.as_array, zip(*postings, strict=True)),
        )
    log.passages_added += len(made)
    log.terms_added += sum(passage.length for passage, _ in made)


def remove(log: Log, **which: Any) -> None:
    rows = list(Passage.objects.filter(**which).values_list("pk", "length", "terms"))
    postings = [(term, pk) for pk, _, terms in rows for term in np.frombuffer(terms, "<i8").tolist()]
    if postings:
        _execute(
            "DELETE FROM vault_posting WHERE (term, passage) IN (SELECT * FROM unnest(%s::bigint[], %s::bigint[]))",
            *map(bulk.as_array, zip(*postings, strict=True)),
        )
    Passage.objects.filter(pk__in=[row[0] for row in rows]).delete()
    log.passages_added -= len(rows)
    log.terms_added -= sum(row[1] for row in rows)


def _execute(statement: str, *parameters: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
