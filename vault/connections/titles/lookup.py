"""Finds the titles in a text, and the texts that mention a title. Neither reads the whole vault."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import batched

from vault.connections.models import Title
from vault.connections.titles import pairs
from vault.connections.titles.text import Prose, most_mentions
from vault.db import bulk, direct
from vault.memories.models import Memory
from vault.search import index
from vault.text import number

type Mentions = dict[tuple[int, int], set[int]]  # memories, by a title's key and their project

# One look-up for each different length, however many titles open alike.
LENGTHS = """
    WITH RECURSIVE found (opening, length) AS (
        SELECT unnest(%s::bigint[]), 0
        UNION ALL
        SELECT opening, (SELECT min(length) FROM vault_title WHERE opening = found.opening AND length > found.length)
        FROM found WHERE length IS NOT NULL
    )
    SELECT * FROM found WHERE length > 0
"""
TEXTS = """
    SELECT wanted, text FROM unnest(%s::bigint[]) AS wanted, LATERAL (
        SELECT text FROM vault_title WHERE key = wanted LIMIT 1
    ) AS found
"""
MENTIONS = (
    "SELECT key, project, array_agg(memory_id) FROM vault_titlemention WHERE key = ANY(%s::bigint[]) GROUP BY 1, 2"
)
# OFFSET 0 holds the planner to one index look-up for each. Given a long list, it would read the whole vault.
READ = """
    SELECT found.* FROM unnest(%s::bigint[]) AS wanted, LATERAL (
        SELECT id, title, content, speaker FROM vault_memory WHERE id = wanted OFFSET 0
    ) AS found
"""


def stored_titles(keys: Collection[int]) -> dict[int, str]:
    return dict(direct.rows(TEXTS, bulk.as_array(keys)))


def stored_mentions(keys: Collection[int]) -> Mentions:
    rows = direct.rows(MENTIONS, bulk.as_array(keys))
    return defaultdict(set, {(key, project): set(memories) for key, project, memories in rows})


def titles_in(texts: Mapping[int, Prose], unsaved: Sequence[Title]) -> dict[int, set[int]]:
    """The keys of the titles that each memory mentions."""
    openings = {number(each): each for each in set[str]().union(*(prose.openings for prose in texts.values()))}
    lengths = defaultdict(set)
    for opening, length in direct.rows(LENGTHS, bulk.as_array(openings)) + [(t.opening, t.length) for t in unsaved]:
        if opening in openings:
            lengths[openings[opening]].add(length)
    phrases = {pk: set(map(number, prose.phrases(lengths))) for pk, prose in texts.items()}
    titles = stored_titles(set().union(*phrases.values())).keys() | {title.key for title in unsaved}
    return {pk: keys & titles for pk, keys in phrases.items()}


def mentions_of(titles: Mapping[int, str], but: Collection[int]) -> Mentions:
    """In each project it stops when it has found too many."""
    found: Mentions = defaultdict(set)
    waiting: dict[tuple[int, int], list[int]] = defaultdict(list)
    for key, project, pk in pairs.candidates(titles):
        if pk not in but:
            waiting[key, index.key(project)].append(pk)
    while waiting:
        asked = defaultdict(list)
        for group, candidates in waiting.items():
            for _ in range(min(len(candidates), 2 * most_mentions(titles[group[0]]))):
                asked[candidates.pop()].append(group)
        for some in batched(asked, 100, strict=False):
            for pk, title, content, speaker in direct.rows(READ, bulk.as_array(some)):
                prose = Prose(Memory(title=title, content=content, speaker=speaker))
                for group in asked[pk]:
                    if prose.mentions(titles[group[0]]):
                        found[group].add(pk)
        waiting = {g: rest for g, rest in waiting.items() if rest and len(found[g]) <= most_mentions(titles[g[0]])}
    return found
