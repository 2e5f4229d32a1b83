"""Finds the titles in a text, and the texts that mention a title. Neither reads the whole vault."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from vault.connections.models import Title
from vault.connections.titles.text import Prose, indexed_words, most_mentions
from vault.db import bulk, direct
from vault.memories.models import Memory
from vault.search.models import Passage
from vault.search.terms import term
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
FREQUENCIES = """
    SELECT wanted, (SELECT count(*) FROM (SELECT FROM vault_posting WHERE term = wanted LIMIT 200) AS counted)
    FROM unnest(%s::bigint[]) AS wanted
"""
# A title may lie across two passages, so its other words may be in the one before or after.
NEARBY = """({0} = rarest OR (
    SELECT true FROM vault_posting
    WHERE term = {0} AND entry BETWEEN (hit.entry | 255) - 511 AND (hit.entry | 255) + 256 LIMIT 1
))"""
CANDIDATES = f"""
    SELECT DISTINCT key, project, memory_id
    FROM unnest(%s::bigint[], %s::bigint[], %s::bigint[], %s::bigint[]) AS title (key, rarest, next, last), LATERAL (
        SELECT entry >> 8 AS passage FROM vault_posting AS hit
        WHERE term = rarest AND entry < %s AND {NEARBY.format("next")} AND {NEARBY.format("last")} OFFSET 0
    ) AS hits, LATERAL (
        SELECT project, memory_id FROM vault_passage WHERE id = passage AND memory_id IS NOT NULL OFFSET 0
    ) AS found
"""
READ = ("title", "content", "speaker")


def stored_titles(keys: Collection[int]) -> dict[int, str]:
    return dict(direct.rows(TEXTS, bulk.as_array(keys)))


def stored_mentions(keys: Collection[int]) -> Mentions:
    rows = direct.rows(MENTIONS, bulk.as_array(keys))
    return defaultdict(set, {(key, project): set(memories) for key, project, memories in rows})


def titles_in(memories: Sequence[Memory], unsaved: Sequence[Title]) -> dict[int, set[int]]:
    """The keys of the titles that each memory mentions."""
    texts = {memory.pk: Prose(memory) for memory in memories}
    openings = {opening for prose in texts.values() for opening in prose.openings}
    lengths = defaultdict(set)
    for opening, length in direct.rows(LENGTHS, bulk.as_array(openings)) + [(t.opening, t.length) for t in unsaved]:
        lengths[opening].add(length)
    phrases = {pk: set(map(number, prose.phrases(lengths))) for pk, prose in texts.items()}
    titles = stored_titles(set().union(*phrases.values())).keys() | {title.key for title in unsaved}
    return {pk: keys & titles for pk, keys in phrases.items()}


def mentions_of(titles: Mapping[int, str], through: int, but: Collection[int]) -> Mentions:
    """Among what was written up to an event. In each project it stops when it has found too many."""
    waiting, found = _candidates(titles, through, but), defaultdict[tuple[int, int], set[int]](set)
    while waiting:
        asked = defaultdict(list)
        for group, candidates in waiting.items():
            for _ in range(min(len(candidates), 2 * most_mentions(titles[group[0]]))):
                asked[candidates.pop()].append(group)
        for memory in Memory.objects.filter(pk__in=asked).only(*READ).iterator(100):
            prose = Prose(memory)
            for group in asked[memory.pk]:
                if prose.mentions(titles[group[0]]):
                    found[group].add(memory.pk)
        waiting = {g: rest for g, rest in waiting.items() if rest and len(found[g]) <= most_mentions(titles[g[0]])}
    return found


def _candidates(titles: Mapping[int, str], through: int, but: Collection[int]) -> dict[tuple[int, int], list[int]]:
    if not titles:
        return {}
    words = {key: indexed_words(title) for key, title in titles.items()}
    frequency = dict(direct.rows(FREQUENCIES, bulk.as_array({term(word) for each in words.values() for word in each})))
    rows = []
    for key, each in words.items():
        rarest = sorted(each, key=lambda word: (frequency[term(word)], -len(word), word))
        rows.append((key, *map(term, (rarest + rarest[:1] * 2)[:3])))
    # What was written later will be read when its own event comes up.
    later = Passage.objects.filter(seq__gt=through).order_by("seq").values_list("seq", flat=True).first()
    first_later = min(Passage.objects.filter(seq=later).values_list("pk", flat=True)) if later else 2**54
    candidates = defaultdict(list)
    for key, project, memory in direct.rows(CANDIDATES, *map(bulk.as_array, zip(*rows, strict=True)), first_later << 8):
        if memory not in but:
            candidates[key, project].append(memory)
    return candidates
