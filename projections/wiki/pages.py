"""Statements, arranged as a page for each entity and topic, an index and a log."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Q

from governance.canon.models import Period
from governance.claims.models import SlotName
from governance.world.models import Alias, Description
from governance.world.queries import list_entities
from projections.compiler.view import View
from projections.wiki.paths import ENTITIES, MARK, TOPICS, Link, mark_of
from projections.wiki.statements import Statement, relations, stated, statements, subjects
from vault.errors import NotFound
from vault.text import digest, fold, number

LOG_LENGTH = 200


@dataclass
class Page:
    link: Link
    statements: list[Statement] = field(default_factory=list)
    about: Description | None = None

    @property
    def kind(self) -> str:
        return kind_of(self.link)

    @property
    def number(self) -> int:
        return number_of(self.link.folder, self.link.key)

    @property
    def digest(self) -> str:
        """Equal for two readers only if they see the same statements, with the same standing."""
        return digest([(s.claim, s.standing, s.record, s.upcoming, s.overridden) for s in self.statements])

    @property
    def sections(self) -> list[tuple[Link, list[Statement]]]:
        """A topic's statements by subject. An entity's by topic, and then what others say of it, by subject."""
        groups = defaultdict[Link, list[Statement]](list)
        for each in self.statements:
            groups[each.topic if each.subject == self.link else each.subject].append(each)
        return sorted(groups.items(), key=lambda group: (group[0].folder != TOPICS, group[0].order))


def kind_of(link: Link) -> str:
    return "entity" if link.folder == ENTITIES else "topic"


def number_of(folder: str, key: int | str) -> int:
    return number(f"{folder}/{key}")


def in_order[T](items: Iterable[T], link: Callable[[T], Link]) -> list[T]:
    return sorted(items, key=lambda item: (link(item).folder, link(item).order))


def all_pages(view: View) -> list[Page]:
    pages: dict[Link, Page] = {}
    for statement in statements(view):
        for link in (statement.subject, statement.topic, *statement.objects):
            pages.setdefault(link, Page(link)).statements.append(statement)
    return _described(view, in_order(pages.values(), lambda page: page.link))


def page_of(view: View, folder: str, key: int | str) -> Page | None:
    if folder == TOPICS:
        found = statements(view, Q(slot__name__attribute=key))
    else:
        found = statements(view, Q(slot__entity=key))
        if related := list(relations(view).filter(target=key).values_list("claim", flat=True)):
            found = sorted(found + statements(view, Q(pk__among=related)), key=lambda each: each.order)
    links = (link for each in found for link in (each.subject, each.topic, *each.objects))
    link = next((link for link in links if (link.folder, link.key) == (folder, key)), None)
    return _described(view, [Page(link, found)])[0] if link else None


def page_at(view: View, path: str) -> Page:
    folder, _, stem = path.removesuffix(".md").partition("/")
    if folder in (ENTITIES, TOPICS) and "\0" not in stem:
        rows, name, key = (Alias, "key", "entity") if folder == ENTITIES else (SlotName, "attribute", "attribute")
        _, marked, mark = stem.partition(MARK)
        names = rows.objects.filter(Q() if marked else Q(**{name: fold(stem)})).values_list(name, key).distinct()
        for found in (found for name, found in names if not marked or mark_of(name) == mark):
            # Another name of the same entity may be one that the reader does not know.
            if (page := page_of(view, folder, found)) and page.link.path == path:
                return page
    raise NotFound("wiki page")


def _described(view: View, pages: list[Page]) -> list[Page]:
    entities = {page.link.key: page for page in pages if page.link.folder == ENTITIES}
    for entity in list_entities(view.actor).filter(pk__among=list(entities)):
        name, type, names = entity.seen
        entities[entity.pk].about = Description(name, type, [other for other in names if other != name])
    return pages


def contents(view: View) -> list[tuple[Link, int]]:
    """Each page, and how many statements it has. None of them is read."""
    rows = list(stated(view).values_list("pk", "slot__entity", "slot__name__attribute"))
    related = relations(view).filter(claim__among=[pk for pk, _, _ in rows]).values_list("claim", "target")
    entities = Counter(entity for _, entity, _ in rows) + Counter(target for _, target in set(related))
    topics = Counter(topic for _, _, topic in rows)
    counted = [(link, entities[key]) for key, link in subjects(view, entities).items()]
    counted += [(Link(TOPICS, topic, topic), count) for topic, count in topics.items()]
    return in_order(counted, lambda pair: pair[0])


@dataclass(frozen=True)
class Change:
    at: datetime
    what: str
    statement: Statement


def log(view: View) -> list[Change]:
    """The latest times at which a statement was claimed, ratified or superseded."""
    claims = stated(view).values_list("pk", flat=True)
    visible = sorted(claims)
    periods = Period.objects.filter(record__claim__among=visible).values_list("record__claim", flat=True)
    opened = periods.filter(believed__startswith__lte=view.believed_at).order_by("-pk")
    closed = periods.filter(believed__endswith__lte=view.believed_at).order_by("-closed_by", "-pk")
    latest = {*visible[-LOG_LENGTH:], *opened[:LOG_LENGTH], *closed[:LOG_LENGTH]}
    changes = [
        (at, step, each.key, Change(at, what, each))
        for each in statements(view, Q(pk__among=latest))
        for step, (at, what) in enumerate(each.history)
    ]
    return [change for *_, change in sorted(changes, reverse=True)[:LOG_LENGTH]]
