"""A vault's passages as columns of numbers, which recall scans to pick its pool.

A process keeps the sketches that it used last. They hold no text, and each use first checks the vault's
`index_version` and fetches what has changed, so any process gives the same answer.
"""

import threading
from collections import OrderedDict
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vault.db import bulk, direct
from vault.tenancy.models import Vault

type Array = NDArray[Any]

# About 130 bytes each.
PASSAGES_KEPT = 500_000
COLUMNS = {
    "id": (">i8", "int8send(id)"),
    "owner": (">i8", "int8send(coalesce(memory_id, -record))"),  # negative for a canon record
    "thread": (">i8", "int8send(thread)"),
    "speaker": (">i8", "int8send(speaker)"),
    "project": (">i8", "int8send(project)"),
    "at": (">f8", "float8send(at)"),
    "expires": (">f8", "float8send(coalesce(expires, 'infinity'))"),
    "length": (">i2", "int2send(length)"),
    "names": (">i2", "int2send(names)"),
    "dated": ("?", "boolsend(dated)"),
    "has_question": ("?", "boolsend(has_question)"),
    "tells_time": ("?", "boolsend(tells_time)"),
}
ROW = np.dtype([(name, kind) for name, (kind, _) in COLUMNS.items()])
# One statement, so that the counts and the rows are of one moment. Ids only grow in a vault, as its lock orders writes.
CHANGES = f"""
    SELECT index_version, index_removals, passage_count,
        (SELECT string_agg({" || ".join(sql for _, sql in COLUMNS.values())}, '') FROM vault_passage WHERE id > %s),
        vectors.*
    FROM vault_vault, (
        SELECT max(id), count(*), string_agg(int8send(passage_id) || signs, '')
        FROM vault_embedding WHERE id > %s AND model = %s
    ) AS vectors
    WHERE id = %s
"""


@dataclass(frozen=True)
class Sketch:
    """Passages are in the order of their ids, which keeps those of one memory together."""

    model: int
    version: int = -1
    removals: int = 0
    last_embedding: int = 0
    columns: dict[str, Array] = field(default_factory=lambda: _columns(b"") | {"embedded": np.zeros(0, bool)})
    signs: Array = field(default_factory=lambda: np.zeros((0, 0), np.uint64))  # [64 dimensions, passage]

    def __len__(self) -> int:
        return len(self["id"])

    def __getitem__(self, column: str) -> Array:
        return self.columns[column]

    @cached_property
    def starts(self) -> Array:
        """Where each memory's or record's passages begin, and then the end."""
        return np.flatnonzero(np.diff(self["owner"], prepend=0, append=0))

    @cached_property
    def document(self) -> Array:
        """Each passage's place in `starts`."""
        return np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))

    @cached_property
    def document_length(self) -> Array:
        return np.add.reduceat(self["length"], self.starts[:-1], dtype=np.int64)

    @cached_property
    def speakers(self) -> frozenset[int]:
        return frozenset(np.unique(self["speaker"]).tolist()) - {0}

    @cached_property
    def days(self) -> tuple[Array, Array]:
        """The different days, counted from 1970, and each passage's place among them."""
        return np.unique((self["at"] // 86400).astype(np.int64), return_inverse=True)

    def has_lost_passages(self, vault: Vault) -> bool:
        """Whether any has gone since this was made. Brings the vault's `index_version` up to date."""
        statement = "SELECT index_version, index_removals FROM vault_vault WHERE id = %s"
        [(vault.index_version, removals)] = direct.rows(statement, vault.pk)
        return bool(removals != self.removals)

    def places(self, ids: Array) -> tuple[Array, Array]:
        """Where these passages are, and which of them are there at all."""
        places = np.minimum(np.searchsorted(self["id"], ids), len(self) - 1)
        return places, self["id"][places] == ids

    def agreement(self, vector: Array) -> Array:
        """From -1 to 1, how far each passage's signs agree with the vector's. -1 for one that is not embedded."""
        differing = np.zeros(len(self), np.uint16)
        for row, word in zip(self.signs, np.frombuffer(sign_bits(vector), np.uint64), strict=True):
            differing += np.bitwise_count(row ^ word)
        return np.where(self["embedded"], 1 - differing * np.float32(2 / len(vector)), np.float32(-1))

    def postings(self, terms: list[int]) -> tuple[Array, Array, Array]:
        """For each occurrence: the term's place in `terms`, the passage's place, and the count. In that order."""
        lists = direct.rows(
            """
            SELECT (SELECT coalesce(string_agg(int8send(entry), ''), '') FROM vault_posting WHERE term = wanted)
            FROM unnest(%s::bigint[]) AS wanted
            """,
            bulk.as_array(terms),
        )
        entries = [np.sort(np.frombuffer(found, ">i8").astype(np.int64), kind="stable") for (found,) in lists]
        which = np.repeat(np.arange(len(terms)), [len(each) for each in entries])
        entry = np.concatenate([np.zeros(0, np.int64), *entries])
        places, known = self.places(entry >> 8)
        return which[known], places[known], (entry & 255)[known]


def sign_bits(vector: Array) -> bytes:
    """Padded to whole 64-bit words."""
    bits = np.packbits(vector > 0).tobytes()
    return bits + bytes(-len(bits) % 8)


def _columns(packed: bytes) -> dict[str, Array]:
    rows = np.frombuffer(packed, ROW)
    order = np.argsort(rows["id"], kind="stable")
    return {name: rows[name][order].astype(ROW[name].newbyteorder("=")) for name in COLUMNS}


def _refreshed(old: Sketch, vault_id: int) -> Sketch:
    newest = int(old["id"][-1]) if len(old) else 0
    [(version, removals, count, passages, last_embedding, embedded, vectors)] = direct.rows(
        CHANGES, newest, old.last_embedding, old.model, vault_id
    )
    added = _columns(passages or b"")
    added["embedded"] = np.zeros(len(added["id"]), bool)
    columns = {name: np.concatenate([values, added[name]]) for name, values in old.columns.items()}
    words = len(vectors) // embedded // 8 - 1 if embedded else len(old.signs)
    signs = np.zeros((words, len(columns["id"])), np.uint64)
    signs[: len(old.signs), : len(old)] = old.signs
    if embedded:
        rows = np.frombuffer(vectors, [("passage", ">i8"), ("signs", np.uint64, (words,))])
        places = np.searchsorted(columns["id"], rows["passage"])
        signs[:, places], columns["embedded"][places] = rows["signs"].T, True
    if len(columns["id"]) != count:
        [(ids,)] = direct.rows("SELECT coalesce(string_agg(int8send(id), ''), '') FROM vault_passage")
        kept = np.isin(columns["id"], np.frombuffer(ids, ">i8").astype(np.int64))
        columns, signs = {name: values[kept] for name, values in columns.items()}, signs.compress(kept, axis=1)
    return replace(
        old,
        version=version,
        removals=removals,
        last_embedding=last_embedding or old.last_embedding,
        columns=columns,
        signs=signs,
    )


_kept: OrderedDict[int, Sketch] = OrderedDict()
_lock = threading.Lock()


def sketch_of(vault: Vault, model: int) -> Sketch:
    """Call it inside the vault's scope."""
    with _lock:
        sketch = _kept.get(vault.pk)
        if sketch is None or sketch.model != model:
            sketch = Sketch(model)
        elif sketch.version >= vault.index_version:
            _kept.move_to_end(vault.pk)
            return sketch
    sketch = _refreshed(sketch, vault.pk)
    with _lock:
        _kept[vault.pk] = sketch
        _kept.move_to_end(vault.pk)
        # The 100 stands for what a sketch costs even when it is empty.
        excess = sum(len(each) + 100 for each in _kept.values()) - PASSAGES_KEPT
        while excess > 0 and len(_kept) > 1:
            excess -= len(_kept.popitem(last=False)[1]) + 100
    return sketch
