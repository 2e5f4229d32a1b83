"""Finds the few memories that may mention a title.

The search index serves for one word. For more it does not: the memories that have two common words somewhere are a
fixed share of the vault, and reading them for each new title would be quadratic. So word pairs have an index here.
"""

from collections.abc import Collection, Mapping

import numpy as np

from vault.connections.models import Wording
from vault.connections.titles.text import TOKEN, indexed_words, word_pairs
from vault.db import bulk, direct
from vault.search.terms import term

COUNTS = """
    SELECT wanted, (SELECT count(*) FROM (SELECT FROM {table} WHERE {column} = wanted LIMIT 200) AS counted)
    FROM unnest(%s::bigint[]) AS wanted
"""
# OFFSET 0 holds the planner to one index look-up for each row.
CANDIDATES = """
    SELECT DISTINCT title, project_key, memory
    FROM unnest(%s::bigint[], %s::bigint[], %s::bigint[]) AS sought (title, rarest, other),
    LATERAL ({memories} OFFSET 0) AS hit (memory),
    LATERAL (SELECT project_key FROM vault_memory WHERE id = memory AND status = 'active' OFFSET 0) AS found
"""
BY_PAIR = (
    COUNTS.format(table="vault_wordpair", column="key"),
    CANDIDATES.format(
        memories="SELECT memory FROM vault_wordpair pair WHERE key = rarest AND"
        " (other = rarest OR (SELECT true FROM vault_wordpair WHERE key = other AND memory = pair.memory))"
    ),
)
BY_WORD = (
    COUNTS.format(table="vault_posting", column="term"),
    CANDIDATES.format(
        memories="SELECT (SELECT memory_id FROM vault_passage WHERE id = entry >> 8) FROM vault_posting"
        " WHERE term = rarest"
    ),
)
ADD = """
    INSERT INTO vault_wordpair (key, memory, vault_id) SELECT unnest(%b::bigint[]), unnest(%b::bigint[]), %s
    ON CONFLICT DO NOTHING
"""
REMOVE = """
    DELETE FROM vault_wordpair WHERE ctid = ANY(ARRAY(
        SELECT (SELECT ctid FROM vault_wordpair WHERE key = gone.key AND memory = gone.memory)
        FROM unnest(%s::bigint[], %s::bigint[]) AS gone (key, memory)
    ))
"""


def candidates(titles: Mapping[int, str]) -> list[tuple[int, str, int]]:
    """Each title's key, with the project and id of each memory that has its two rarest pairs, or its word."""
    paired = {key: found for key, title in titles.items() if (found := word_pairs(TOKEN.findall(title)))}
    single = {key: set(map(term, indexed_words(title))) for key, title in titles.items() if key not in paired}
    return _with_rarest(paired, *BY_PAIR) + _with_rarest(single, *BY_WORD)


def _with_rarest(titles: dict[int, set[int]], counts: str, memories: str) -> list[tuple[int, str, int]]:
    if not titles:
        return []
    count = dict(direct.rows(counts, bulk.as_array(set().union(*titles.values()))))
    rarest = [sorted(keys, key=count.__getitem__)[:2] for keys in titles.values()]
    return direct.rows(memories, bulk.as_array(titles), *(bulk.as_array(two[n] for two in rarest) for n in (0, -1)))


def store(vault_id: int, memories: Collection[int], pairs: Mapping[int, set[int]]) -> None:
    """A memory that is not in `pairs` is left with none."""
    former = Wording.objects.filter(memory__in=memories)
    gone = [
        (key, pk)
        for pk, keys in former.values_list("memory", "keys")
        for key in np.frombuffer(keys, "<i8").tolist()
        if key not in pairs.get(pk, ())
    ]
    if gone:
        direct.rows(REMOVE, *map(bulk.as_array, zip(*gone, strict=True)))
    former.delete()
    packed = {pk: np.array(list(keys), "<i8").tobytes() for pk, keys in pairs.items() if keys}
    bulk.insert([Wording(vault_id=vault_id, memory_id=pk, keys=keys) for pk, keys in packed.items()])
    if packed:
        keys = np.frombuffer(b"".join(packed.values()), "<i8")
        ids, order = np.repeat(list(packed), [len(pairs[pk]) for pk in packed]), np.argsort(keys, kind="stable")
        direct.rows(ADD, bulk.Numbers(keys[order]), bulk.Numbers(ids[order]), vault_id)
