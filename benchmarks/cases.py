"""Retrieval data, and other shapes of it.

A data file is a JSON list of cases, `{name, memories, questions}`. Memories are in the API's input shape, and a
question is `{query, evidence}`, where `evidence` lists `external_id`s.
"""

import json
from itertools import batched, groupby
from pathlib import Path
from random import Random
from zlib import crc32

from vault.search.terms import STOP_WORDS, words_of

K = 10


def load(path):
    return json.loads(Path(path).read_text())


def recall_of(found, evidence, k=K):
    return len(set(found[:k]) & set(evidence)) / len(set(evidence))


def each_memory(cases, change):
    return [case | {"memories": [change(memory) for memory in case["memories"]]} for case in cases]


def unnamed(memory):
    return memory | {"content": memory["content"].removeprefix(f"{memory.get('speaker')}: ")}


def bare(memory):
    return {name: value for name, value in memory.items() if name not in ("thread", "speaker", "occurred_at")}


def half_threaded(memory):
    return memory | {"thread": memory["thread"] if crc32(memory["thread"].encode()) % 2 else None}


def shuffled(cases):
    """Chat in which a turn's neighbours say little about it."""
    return [case | {"memories": Random(0).sample(case["memories"], len(case["memories"]))} for case in cases]


def by_keywords(cases, count):
    """The same memories, asked for by two to four of their own words, as people also search."""
    random, made = Random(0), []
    for case in cases:
        words = {
            m["external_id"]: [w for w in words_of(m["content"])[1:] if w not in STOP_WORDS] for m in case["memories"]
        }
        questions = []
        for key in random.choices([key for key, own in words.items() if len(own) > 8], k=count):
            start = random.randrange(max(len(words[key]) - 15, 1))
            query = " ".join(random.sample(words[key][start : start + 15], random.randint(2, 4)))
            questions.append({"query": query, "evidence": [key]})
        made.append(case | {"questions": questions})
    return made


def as_long_notes(cases, size=6):
    """One vault in which each thread, or each run of `size` other memories, has become one note."""
    notes, questions = [], []
    for case in cases:
        note_of = {}
        for thread, run in groupby(case["memories"], lambda memory: memory.get("thread")):
            for group in [list(run)] if thread else batched(run, size, strict=False):
                note_of |= {memory["external_id"]: str(len(notes)) for memory in group}
                notes.append({"external_id": str(len(notes)), "content": "\n\n".join(m["content"] for m in group)})
        for question in case["questions"]:
            if evidence := sorted({note_of[key] for key in question["evidence"] if key in note_of}):
                questions.append(question | {"evidence": evidence})
    return [{"name": "notes", "memories": notes, "questions": questions}]
