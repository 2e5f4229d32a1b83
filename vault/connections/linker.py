"""Keeps the connections that come from links true to what the memories say."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from uuid import UUID

from django.db.models import QuerySet

from vault import limits
from vault.connections.lineage import absorbed
from vault.connections.models import Link, Name
from vault.connections.syntax import Note, links_in, resolve
from vault.db import bulk, direct
from vault.errors import Invalid
from vault.memories.models import Memory, Status
from vault.tenancy.actor import Actor
from vault.text import fold

DEPENDS_ON = ("title", "content", "metadata", "source_ref", "project")
RETARGET = """
    UPDATE vault_link SET target = nullif(leads_to, 0)
    FROM unnest(%s::bigint[], %s::bigint[]) AS moved (link, leads_to) WHERE id = link
"""
DISCONNECT = """
    DELETE FROM vault_connection WHERE source_id = ANY(%s::bigint[]) AND basis = 'link'
    AND (source_id, target_id, label) NOT IN (
        SELECT source_id, target, label FROM vault_link WHERE source_id = ANY(%s::bigint[]) AND target IS NOT NULL
    )
"""
CONNECT = """
    INSERT INTO vault_connection (vault_id, uuid, source_id, target_id, label, basis, removed)
    SELECT vault_id, gen_random_uuid(), source_id, target, label, 'link', false FROM vault_link
    WHERE source_id = ANY(%s::bigint[]) AND target <> source_id ORDER BY source_id, target, label
    ON CONFLICT DO NOTHING
"""


def relink(memories: Sequence[Memory], *, new: bool = False) -> None:
    """Redo the links from these memories, and every link that might now, or no longer, lead to one of them."""
    if not memories:
        return
    vault_id = memories[0].vault_id
    ids = [memory.pk for memory in memories]
    names, links = [], []
    former = {} if new else _former_notes(ids)
    for memory in memories:
        if memory.status == Status.ACTIVE:
            aliases = memory.metadata.get("aliases")
            note = Note.of(memory.pk, memory.origin, memory.project_key, memory.title, memory.source_ref, aliases)
            names += _names(vault_id, note, former)
            links += _links(memory, note)
    keys = {name.key for name in names}
    if not new:
        keys.update(Name.objects.filter(memory__among=ids).values_list("key", flat=True))
        Name.objects.filter(memory__among=ids).delete()
        Link.objects.filter(source__among=ids).delete()
    bulk.insert(names)
    incoming = list(Link.objects.filter(key__among=keys)) if _any_link_to(keys) else []
    moved = _resolve([*links, *incoming])
    bulk.insert(links)
    _save_targets([link for link in incoming if id(link) in moved])
    sources = {link.source_id for link in (*links, *incoming) if id(link) in moved} | (set() if new else set(ids))
    if sources:
        _connect(sources)


def draft_targets(actor: Actor, draft: Memory) -> dict[str, UUID]:
    """Where the links of an unsaved text would lead, by the link's text."""
    note = Note.of(0, draft.origin, fold(draft.project or ""), draft.title, draft.source_ref, None)
    links = _links(draft, note)
    names = list(Name.objects.filter(key__among={link.key for link in links}).values_list("key", "memory_id"))
    readable = Memory.objects.readable_by(actor).live().filter(pk__in={pk for _, pk in names})
    notes, ids = _notes(readable), dict(readable.values_list("pk", "uuid"))
    named = _named([(key, pk) for key, pk in names if pk in notes and pk in ids], notes)
    return {link.text: ids[to.id] for link in links if (to := resolve(link.text, note, named[link.key]))}


def add_missing_names(memories: Sequence[Memory]) -> None:
    """Before many are relinked in batches, so that a link to a later one is not taken for broken."""
    named = Name.objects.filter(memory__in=memories).values("memory")
    notes = _notes(
        Memory.objects.filter(pk__in=[each.pk for each in memories], status=Status.ACTIVE).exclude(pk__in=named)
    )
    former = _former_notes(notes)
    bulk.insert([name for note in notes.values() for name in _names(memories[0].vault_id, note, former)])


def _names(vault_id: int, note: Note, former: dict[int, list[Note]]) -> list[Name]:
    keys = note.name_keys().union(*(each.name_keys() for each in former.get(note.id, ())))
    return [Name(vault_id=vault_id, memory_id=note.id, key=key) for key in keys]


def _links(memory: Memory, note: Note) -> list[Link]:
    found = links_in(memory.content, memory.metadata)
    if len(found) > limits.LINKS_PER_MEMORY:
        raise Invalid.field("content", f"At most {limits.LINKS_PER_MEMORY} different links; this has {len(found)}.")
    return [
        Link(vault_id=memory.vault_id, source_id=memory.pk, text=text, key=note.key_of_link(text), label=label)
        for text, label in found
    ]


def _any_link_to(keys: set[int]) -> bool:
    return bool(direct.rows("SELECT 1 FROM vault_link WHERE key = ANY(%s::bigint[]) LIMIT 1", bulk.as_array(keys)))


def _notes(memories: QuerySet[Memory]) -> dict[int, Note]:
    rows = memories.values_list("id", "origin", "project_key", "title", "source_ref", "metadata__aliases")
    return {row[0]: Note.of(*row) for row in rows}


def _former_notes(ids: Collection[int]) -> dict[int, list[Note]]:
    """A memory also answers to the names of those that were merged into it."""
    keepers, former = absorbed(ids), defaultdict(list)
    if keepers:
        for pk, note in _notes(Memory.objects.filter(pk__in=keepers)).items():
            former[keepers[pk]].append(replace(note, id=keepers[pk]))
    return former


def _named(names: list[tuple[int, int]], notes: dict[int, Note]) -> dict[int, list[Note]]:
    named, former = defaultdict[int, list[Note]](list), _former_notes({pk for _, pk in names})
    for key, pk in names:
        named[key] += [notes[pk], *former.get(pk, ())]
    return named


def _resolve(links: list[Link]) -> set[int]:
    """Set each link's target, and return the `id()` of those whose target changed."""
    if not links:
        return set()
    names = list(Name.objects.filter(key__among={link.key for link in links}).values_list("key", "memory_id"))
    notes = _notes(Memory.objects.filter(pk__among={pk for _, pk in names} | {link.source_id for link in links}))
    named = _named(names, notes)
    moved = set()
    for link in links:
        note = resolve(link.text, notes[link.source_id], named[link.key])
        if (target := note.id if note else None) != link.target:
            link.target = target
            moved.add(id(link))
    return moved


def _save_targets(links: list[Link]) -> None:
    if links:
        targets = bulk.as_array(link.target or 0 for link in links)
        direct.rows(RETARGET, bulk.as_array(link.pk for link in links), targets)


def _connect(sources: set[int]) -> None:
    ids = bulk.as_array(sources)
    direct.rows(DISCONNECT, ids, ids)
    direct.rows(CONNECT, ids)
