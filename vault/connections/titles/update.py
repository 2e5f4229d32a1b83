"""Brings titles, mentions and title links up to date with some memories."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from vault.connections.lineage import absorbed
from vault.connections.models import Title, TitleMention
from vault.connections.titles import edges, lookup, pairs
from vault.connections.titles.text import Prose, can_link, most_mentions, opening_of, title_of
from vault.db import bulk, direct
from vault.memories.models import Memory, Status
from vault.search import index
from vault.text import number

type Row = tuple[int, int, int]  # key, project, memory

UNUSED = """
    SELECT dropped FROM unnest(%s::bigint[]) AS dropped WHERE (
        SELECT true FROM vault_title WHERE key = dropped AND memory_id NOT IN (SELECT unnest(%s::bigint[])) LIMIT 1
    ) IS NULL
"""
FORGET = "DELETE FROM vault_titlemention WHERE (key, memory_id) IN (SELECT * FROM unnest(%s::bigint[], %s::bigint[]))"


@dataclass(frozen=True)
class Update:
    """It is worked out by reading alone, so that only `store` needs the vault's lock."""

    vault_id: int
    memories: set[int]
    titles: list[Title]
    keys: set[int]  # of the titles that the memories have or mention, or did before
    mentions: set[Row]  # all that is to be kept for those keys
    word_pairs: dict[int, set[int]]

    @classmethod
    def of(cls, vault_id: int, memories: Sequence[Memory], going: Collection[int] = ()) -> "Update":
        """`going` are about to be erased."""
        ids = {memory.pk for memory in memories}.union(going)
        active = [memory for memory in memories if memory.status == Status.ACTIVE]
        titles = titles_of(active)
        prose = {memory.pk: Prose(memory) for memory in active}
        mentioned = lookup.titles_in(prose, titles)
        dropped = set(Title.objects.filter(memory__in=ids).values_list("key", flat=True))
        dropped -= {title.key for title in titles}
        keys = dropped.union((title.key for title in titles), *mentioned.values())
        keys.update(TitleMention.objects.filter(memory__in=ids).values_list("key", flat=True))
        stored = lookup.stored_titles(keys)
        unused = {key for (key,) in direct.rows(UNUSED, bulk.as_array(dropped), bulk.as_array(ids))}
        texts = {key: text for key, text in stored.items() if key not in unused} | {t.key: t.text for t in titles}

        before = lookup.stored_mentions(texts)
        after = {group: sources - ids for group, sources in before.items()}
        for memory in active:
            for key in mentioned[memory.pk] & texts.keys():
                after.setdefault((key, index.key(memory.project_key)), set()).add(memory.pk)
        most = {key: most_mentions(text) for key, text in texts.items()}
        # A title that was too common may have mentions that were never stored.
        unknown = texts.keys() - stored.keys()
        unknown |= {g[0] for g, sources in before.items() if len(sources) > most[g[0]] >= len(after[g])}
        for group, sources in lookup.mentions_of({key: texts[key] for key in unknown}, ids).items():
            after.setdefault(group, set()).update(sources)
        rows = {(*group, pk) for group, sources in after.items() for pk in sorted(sources)[: most[group[0]] + 1]}
        return cls(vault_id, ids, titles, keys, rows, {pk: each.pairs() for pk, each in prose.items()})

    def is_possible(self) -> bool:
        """Whether none of its memories has been erased meanwhile."""
        named = self.memories | {pk for *_, pk in self.mentions}
        [(count,)] = direct.rows("SELECT count(*) FROM vault_memory WHERE id = ANY(%s::bigint[])", bulk.as_array(named))
        return bool(count == len(named))

    def store(self) -> None:
        changed = store_titles(self.memories, self.titles) | self.store_mentions()
        edges.redraw(self.vault_id, self.memories | edges.holders(changed, len(self.memories)))

    def store_mentions(self) -> set[int]:
        """Returns the keys whose mentions have changed."""
        pairs.store(self.vault_id, self.memories, self.word_pairs)
        present = {(*group, pk) for group, sources in lookup.stored_mentions(self.keys).items() for pk in sources}
        if gone := [(key, pk) for key, _, pk in present - self.mentions]:
            direct.rows(FORGET, *map(bulk.as_array, zip(*gone, strict=True)))
        added = self.mentions - present
        bulk.insert([TitleMention(vault_id=self.vault_id, key=key, project=p, memory_id=pk) for key, p, pk in added])
        return {key for key, *_ in present ^ self.mentions}


def titles_of(memories: Sequence[Memory]) -> list[Title]:
    active = {memory.pk: memory for memory in memories if memory.status == Status.ACTIVE}
    keepers = absorbed(active)
    named = [*active.values(), *Memory.objects.filter(pk__in=keepers)]
    held = {(active[keepers.get(each.pk, each.pk)], title_of(each)) for each in named if can_link(each)}
    return [
        Title(
            vault_id=memory.vault_id,
            memory_id=memory.pk,
            project=index.key(memory.project_key),
            text=text,
            key=number(text),
            opening=number(opening_of(text)),
            length=len(text),
        )
        for memory, text in held
    ]


def store_titles(memories: set[int], titles: list[Title]) -> set[int]:
    """Returns the keys of the memories' titles, old and new."""
    former = Title.objects.filter(memory__in=memories)
    keys = set(former.values_list("key", flat=True))
    former.delete()
    bulk.insert(titles)
    return keys | {title.key for title in titles}
