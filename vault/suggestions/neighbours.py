"""The memories that are nearest in meaning to some others."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from vault.db import bulk, direct
from vault.search.encoder import unit
from vault.search.sketch import Array, Sketch

# These bound the work for one memory, whatever its size and the vault's.
WINDOW = 2**17  # the most recent passages, with which it is compared
PASSAGES_SOUGHT = 3
PASSAGES_AVERAGED = 16
NEAREST = 8
# Unrelated texts differ in about half of their signs.
DIFFERING = 0.36

MEANS = """
    SELECT memory, mean, readability FROM unnest(%s::bigint[]) AS memory, LATERAL (
        SELECT id FROM vault_passage WHERE memory_id = memory ORDER BY id + 0 LIMIT %s
    ) AS passage, LATERAL (
        SELECT mean, readability FROM vault_embedding WHERE passage_id = passage.id AND model = %s OFFSET 0
    ) AS embedding
"""


@dataclass(frozen=True)
class Meaning:
    vector: Array
    readability: float


def nearest(sketch: Sketch, memories: Mapping[int, bool]) -> dict[int, set[int]]:
    """With each memory comes whether to look at later ones too. A new one need not: they will look at it."""
    found = defaultdict[int, set[int]](set)
    owners, projects, threads = sketch["owner"], sketch["project"], sketch["thread"]
    starts = sketch.starts[:-1]
    for document in np.flatnonzero(np.isin(owners[starts], list(memories))):
        start, end = sketch.starts[document : document + 2]
        memory, project, thread = int(owners[start]), projects[start], threads[start]
        stop = len(sketch) if memories[memory] else start
        first = max(stop - WINDOW, 0)
        for place in range(start, min(end, start + PASSAGES_SOUGHT)):
            if not sketch["embedded"][place]:
                continue
            differing = np.zeros(stop - first, np.uint16)
            for row in sketch.signs:
                differing += np.bitwise_count(row[first:stop] ^ row[place])
            near = first + np.flatnonzero(differing <= int(DIFFERING * 64 * len(sketch.signs)))
            near = near[sketch["embedded"][near] & (owners[near] > 0) & (owners[near] != memory)]
            if project:
                near = near[(projects[near] == project) | (projects[near] == 0)]
            if thread:
                near = near[threads[near] != thread]
            if len(near) > NEAREST:
                # Of equals the latest, so that many copies of one text do not all meet the same few.
                rank = differing[near - first].astype(np.int64) * len(sketch) - near
                near = near[np.argpartition(rank, NEAREST)[:NEAREST]]
            found[memory].update(owners[near].tolist())
    return found


def meanings(memories: Collection[int], model: int) -> dict[int, Meaning]:
    vectors, readability = defaultdict(list), defaultdict(list)
    for memory, mean, readable in direct.rows(MEANS, bulk.as_array(memories), PASSAGES_AVERAGED, model):
        vectors[memory].append(unit(np.frombuffer(mean, np.int8).astype(np.float32)))
        readability[memory].append(readable)
    return {pk: Meaning(unit(np.sum(each, axis=0)), sum(readability[pk]) / len(each)) for pk, each in vectors.items()}
