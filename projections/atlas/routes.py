"""The Atlas's reads, over any source. The API and the pages both call these."""

from collections.abc import Callable
from typing import Any

from projections.atlas import bounds, cursors
from projections.atlas.errors import Drift, bad_cursor
from projections.atlas.source import Edge, Event, Node, Page, Position, Source, revision_of
from projections.atlas.text import Needle, is_inside_character, page_end
from vault.differences import by_line
from vault.errors import Conflict, Refusal

type Reply = dict[str, Any]

GLOBAL, PROJECT = "global", "project:"
CURRENT = "current"  # in a diff, the document as it is now


def project_of(scope: str | None) -> str | None:
    return None if scope is None else "" if scope == GLOBAL else scope.removeprefix(PROJECT)


def outline(source: Source, scope: str | None = None, revision: str | None = None) -> Reply:
    """What there is: each family with its first documents, the projects, and what is withheld."""
    found = source.outline(project_of(scope))
    source.gaps.add("outline", "project_limit", len(found.projects) - bounds.PROJECTS)
    withheld = [{"what": what, "why": why} for what, why in source.withheld]
    data = {"families": found.shelves, "projects": found.projects[: bounds.PROJECTS], "withheld": withheld}
    return data | _settled(source, source.revision(), revision)


def catalog(
    source: Source, limit: int, scope: str | None = None, family: str | None = None, **pins: str | None
) -> Reply:
    """The documents."""
    asked = ("catalog", scope, family)
    return _paged(source, asked, lambda start: source.catalog(project_of(scope), family, start, limit), **pins)


def document(source: Source, id: str, limit: int, **pins: str | None) -> Reply:
    """A page of a document's text. `limit` is in bytes."""
    entry, text = source.document(id)
    page = _text(source, ("document", id), text, revision_of(id, text.encode()), limit, **pins)
    return {"id": id, "entry": entry} | page


def history(source: Source, id: str, limit: int, **pins: str | None) -> Reply:
    """A document's timeline."""
    about: Reply = {"id": id}

    def read(start: Position) -> Page[Event]:
        about["entry"], page = source.history(id, start, limit)
        return page

    return _paged(source, ("history", id), read, **pins) | about


def event(source: Source, id: str, event_id: str, limit: int, **pins: str | None) -> Reply:
    """A page of a snapshot's text. `limit` is in bytes."""
    found = source.event(id, event_id)
    page = _text(source, ("event", id, event_id), _snapshot(found), source.revision(), limit, **pins)
    return {"id": id, "event_id": event_id, "representation": found.representation} | page


def diff(source: Source, id: str, old: str, new: str, revision: str | None = None) -> Reply:
    """What changed between two snapshots, both read at one revision."""
    texts = [source.document(id)[1] if each == CURRENT else _snapshot(source.event(id, each)) for each in (old, new)]
    settled = _settled(source, source.revision(), revision)
    parts = [{"kind": kind, "text": "" if kind == "skipped" else text} for kind, text in by_line(*texts)]
    return {"id": id, "old": old, "new": new, "changed": texts[0] != texts[1], "parts": parts} | settled


def search(
    source: Source, q: str, limit: int, case_sensitive: bool = False, scope: str | None = None, **pins: str | None
) -> Reply:
    """Every place where the words stand, literally, by line and column."""
    needle, asked = Needle(q, case_sensitive), ("search", q, case_sensitive, scope)
    reply = _paged(source, asked, lambda start: source.search(needle, project_of(scope), start, limit), **pins)
    return reply | {"query": q, "items": [vars(node) | vars(hit) for node, hit in reply["items"]]}


def graph(source: Source, focus: str, limit: int, revision: str | None = None) -> Reply:
    """The provable edges from a document, those that lead to it, and its links that lead nowhere."""
    found = source.graph(focus)
    edges, nodes = _within(source, found.edges, found.focus, limit, lambda edge: edge.target)
    backlinks, _ = _within(source, found.backlinks, found.focus, limit, lambda edge: edge.source)
    source.gaps.add("graph", "dangling_limit", len(found.dangling) - bounds.DANGLING)
    data = {"focus": focus, "entry": found.focus, "nodes": nodes, "edges": edges, "backlinks": backlinks}
    data |= {"dangling": found.dangling[: bounds.DANGLING], "leads": found.leads}
    return data | _settled(source, source.revision(), revision)


def dialogue(source: Source, limit: int, id: str | None = None, **pins: str | None) -> Reply:
    """What is kept of conversation, oldest first."""
    about: Reply = {}

    def read(start: Position) -> Page[Any]:
        page, about["meta"] = source.dialogue(id, start, limit)
        return page

    reply = _paged(source, ("dialogue", id), read, **pins)
    return {"blocks": reply.pop("items")} | reply | about


def _settled(source: Source, now: str, *pinned: str | None) -> Reply:
    if any(each not in (None, now) for each in pinned):
        raise Drift(revision=now)
    return {"revision": now, "gaps": source.gaps.listed()}


def _paged(
    source: Source,
    asked: tuple[Any, ...],
    read: Callable[[Position], Page[Any]],
    cursor: str | None = None,
    revision: str | None = None,
) -> Reply:
    start, pinned = cursors.read(asked, cursor)
    page, now = read(start), source.revision()
    settled = _settled(source, now, revision, pinned if source.pins_cursors else None)
    return {"items": page.items, "next_cursor": cursors.make(asked, page.next, now)} | settled


def _text(
    source: Source,
    asked: tuple[Any, ...],
    text: str,
    now: str,
    limit: int,
    cursor: str | None = None,
    revision: str | None = None,
) -> Reply:
    (_, _, offset), pinned = cursors.read(asked, cursor)
    if cursor and not revision:
        raise Refusal("revision: Pages after the first need the first one's revision.", code="revision_required")
    settled, data = _settled(source, now, revision, pinned), text.encode()
    if offset > len(data) or is_inside_character(data, offset):
        raise bad_cursor("Its offset is inside a character, or past the end.")
    end = page_end(data, offset, limit)
    following = cursors.make(asked, Position(offset=end) if end < len(data) else None, now)
    page = {"offset": offset, "content": data[offset:end].decode(), "content_bytes": end - offset}
    return page | {"complete": following is None, "next_cursor": following} | settled


def _snapshot(found: Event) -> str:
    if found.text is None:
        raise Conflict("This event holds no full text, so there is nothing to show or compare.", code="no_snapshot")
    return found.text


def _within(
    source: Source, edges: list[Edge], focus: Node, limit: int, far: Callable[[Edge], Node]
) -> tuple[list[Edge], list[Node]]:
    """One edge for each end, kind and basis, between at most `limit` documents."""
    distinct: dict[tuple[str, str, str], Edge] = {}
    for edge in edges:
        if far(edge).id != focus.id:
            distinct.setdefault((far(edge).id, edge.kind, edge.basis), edge)
    nodes, kept = {focus.id: focus}, list[Edge]()
    for edge in distinct.values():
        if len(kept) < bounds.EDGES and (far(edge).id in nodes or len(nodes) < limit):
            nodes[far(edge).id] = far(edge)
            kept.append(edge)
    source.gaps.add("graph", "edge_limit", len(distinct) - len(kept))
    return kept, list(nodes.values())
