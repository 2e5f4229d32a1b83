"""The Atlas's pages, over any source. Each gives its template's context."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict

from frontend import markdown
from frontend.atlas.words import FAMILIES, NATURES
from projections.atlas import bounds, inputs, routes
from projections.atlas.source import MARKDOWN, Proof, Representation, Source
from vault.rest.inputs import Input
from vault.text import fold

type Context = dict[str, Any]

FRONT_MATTER = re.compile(r"---\r?\n(\w[\w -]*:.*?)\n---\r?\n", re.DOTALL)
EVENTS = 200
CHOICES = 10_000


@dataclass(frozen=True)
class Visit:
    open: Callable[[], Source]  # each read has a source, and so a budget, of its own
    root: str
    query: QueryDict

    def given(self, shape: type[Input], **defaults: Any) -> dict[str, Any]:
        return inputs.given(shape, self.query) | {k: v for k, v in defaults.items() if not self.query.get(k)}

    def address(self, id: str) -> str:
        return f"{self.root}document/?{urlencode({'id': id})}"


def home(visit: Visit) -> Context:
    given = visit.given(inputs.OutlineInput, scope=routes.GLOBAL)
    reply = routes.outline(visit.open(), **given)
    reply["families"].sort(key=lambda shelf: list(FAMILIES).index(shelf.family))
    return reply | {"project": routes.project_of(given["scope"]), "natures": NATURES}


def catalog(visit: Visit) -> Context:
    given = visit.given(inputs.CatalogInput, scope=routes.GLOBAL, limit=50)
    about = {"project": routes.project_of(given["scope"]), "family": given.get("family")}
    return routes.catalog(visit.open(), **given) | about


def document(visit: Visit) -> Context:
    reply = routes.document(visit.open(), **visit.given(inputs.DocumentInput, limit=bounds.PAGE_BYTES))
    graph = routes.graph(visit.open(), reply["id"], bounds.NODES)
    if reply["entry"].media_type == MARKDOWN:
        wiki, inline = (
            {target: visit.address(id) for (kind, target), id in graph["leads"].items() if kind == wanted}
            for wanted in (Proof.WIKI_LINK, Proof.MARKDOWN_LINK)
        )
        text = reply["content"].removeprefix("\ufeff")
        if not reply["offset"] and (front := FRONT_MATTER.match(text)):
            reply["properties"], text = front[1], text[front.end() :]
        opening = text.lstrip().partition("\n")[0]
        heading = opening.removeprefix("# ").strip() if opening.startswith("# ") else ""
        repeats_title = fold(heading) == fold(reply["entry"].title.replace("-", " "))
        reply["html"] = markdown.render(text, wiki, heading if repeats_title else None, inline)
    return reply | {"graph": graph, "gaps": graph["gaps"], "project": reply["entry"].project}


def history(visit: Visit) -> Context:
    reply = routes.history(visit.open(), **visit.given(inputs.HistoryInput, limit=EVENTS))
    is_whole = not (reply["next_cursor"] or visit.query.get("cursor"))
    every = reply if is_whole else routes.history(visit.open(), reply["id"], CHOICES)
    snapshots = [event for event in every["items"] if event.representation == Representation.SNAPSHOT]
    versions = [event for event in snapshots if event.fields["snapshot_scope"] == "document"]
    choices = snapshots if reply["entry"].compare_supported else []
    pair = [event.event_id for event in (versions or choices)[-2:]] + [routes.CURRENT]
    about = {"snapshots": choices, "has_versions": bool(versions), "pair": pair, "project": reply["entry"].project}
    return reply | about


def snapshot(visit: Visit) -> Context:
    reply = routes.event(visit.open(), **visit.given(inputs.EventInput, limit=bounds.PAGE_BYTES))
    return reply | _about(visit, reply["id"])


def diff(visit: Visit) -> Context:
    reply = routes.diff(visit.open(), **visit.given(inputs.DiffInput))
    return reply | _about(visit, reply["id"]) | {"parts": [(part["kind"], part["text"]) for part in reply["parts"]]}


def search(visit: Visit) -> Context:
    if not visit.query.get("q"):
        return {"project": routes.project_of(visit.query.get("scope") or routes.GLOBAL)}
    given = visit.given(inputs.SearchInput, scope=routes.GLOBAL)
    return routes.search(visit.open(), **given) | {"project": routes.project_of(given["scope"])}


def graph(visit: Visit) -> Context:
    reply = routes.graph(visit.open(), **visit.given(inputs.GraphInput, limit=bounds.NODES))
    edges = [*reply["edges"], *reply["backlinks"]]
    nodes = {node.id: node for edge in edges for node in (edge.source, edge.target)}
    stars = [
        {"id": node.id, "title": node.title, "type": FAMILIES[node.family][1], "canon": node.family == "canon"}
        for node in nodes.values()
    ]
    lines = [
        {"from": edge.source.id, "to": edge.target.id, "label": edge.basis if dotted else "", "dotted": dotted}
        for edge in edges
        for dotted in [edge.kind == Proof.TASK]
    ]
    return reply | {"sky": {"focus": reply["focus"], "stars": stars, "lines": lines}, "project": reply["entry"].project}


def dialogue(visit: Visit) -> Context:
    given = visit.given(inputs.DialogueInput, limit=50)
    reply = routes.dialogue(visit.open(), **given)
    return reply | (_about(visit, given["id"]) if "id" in given else {})


def _about(visit: Visit, id: str) -> Context:
    entry = routes.history(visit.open(), id, 1)["entry"]
    return {"entry": entry, "project": entry.project}


PAGES: dict[str, Callable[[Visit], Context]] = {
    "": home,
    **{f"{page.__name__}/": page for page in (catalog, document, history, snapshot, diff, search, graph, dialogue)},
}
