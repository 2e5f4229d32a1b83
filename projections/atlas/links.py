"""The links that a text holds, and the edges that they prove."""

import posixpath
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from projections.atlas.source import Dangling, Edge, Graph, Node, Proof
from vault.connections.syntax import EXTERNAL, MARKDOWN_LINK, WIKI_LINK, target_of
from vault.markdown import without_code

AROUND_CHARS = 60
EXCERPT_CHARS = 400
BASES = {Proof.MARKDOWN_LINK: "Markdown link in this document", Proof.WIKI_LINK: "Wiki link in this document"}


@dataclass(frozen=True)
class Link:
    kind: Proof
    target: str
    excerpt: str

    def edge(self, source: Node, target: Node) -> Edge:
        return Edge(source, target, self.kind, BASES[self.kind], self.excerpt)

    def path_from(self, document: str) -> str | None:
        """Worked out from the words alone. None for a scheme, an absolute path, or one that leaves the root."""
        target = self.target.partition("#")[0].strip()
        if not target or EXTERNAL.match(target) or target.startswith("/") or "\\" in target or ":" in target:
            return None
        path = posixpath.normpath(posixpath.join(posixpath.dirname(document), target))
        return None if path.partition("/")[0] == ".." else path


def written(text: str) -> Iterator[Link]:
    """Each distinct link, in reading order. Code and images hold none."""
    if "[[" not in text and "](" not in text:
        return
    prose, first = without_code(text), max(0, text.index("[") - 1)
    found = [(match, Proof.WIKI_LINK, match["target"].strip()) for match in WIKI_LINK.finditer(prose, first)]
    inline = (match for match in MARKDOWN_LINK.finditer(prose, first) if not match["embed"]) if "](" in prose else ()
    found += [(match, Proof.MARKDOWN_LINK, target_of(match[2] or match[3])) for match in inline]
    seen = set()
    for match, kind, target in sorted(found, key=lambda each: each[0].start()):
        if (kind, target) not in seen:
            seen.add((kind, target))
            excerpt = text[max(0, match.start() - AROUND_CHARS) : match.end() + AROUND_CHARS]
            yield Link(kind, target, excerpt[:EXCERPT_CHARS])


def follow(
    graph: Graph, links: Iterable[Link], resolve: Callable[[Link], Node | None], dangles: Callable[[Link], bool]
) -> None:
    """The reader and the graph both take their links from here."""
    for link in links:
        if target := resolve(link):
            graph.leads[link.kind, link.target] = target.id
            graph.edges.append(link.edge(graph.focus, target))
        elif dangles(link):
            graph.dangling.append(Dangling(link.target, link.kind, link.excerpt))


def shared_task(source: Node, target: Node, task: str) -> Edge:
    task = task[:EXCERPT_CHARS]
    return Edge(source, target, Proof.TASK, f"shared task_id {task}", f"task_id: {task}")
