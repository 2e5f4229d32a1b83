"""What the wiki says: claims that were ratified, and those that wait on evidence that the reader can see."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Coalesce

from governance.canon.models import Period, Record
from governance.canon.queries import list_canon
from governance.claims.models import Claim, Evidence, SlotName
from governance.contradictions.models import Contradiction
from governance.intake.models import Disposition, Intake, Relation
from governance.proposals.models import ERASED, WAITING, Decision, Status
from governance.world.models import Alias
from governance.world.queries import list_entities
from projections.compiler.view import View
from projections.wiki.paths import ENTITIES, TOPICS, Link
from vault.memories.models import is_live
from vault.tenancy.models import Identity


class Standing(StrEnum):
    CANON = "canon"
    DISPUTED = "disputed"
    CLAIMED = "claimed"
    SUPERSEDED = "superseded"


@dataclass
class Statement:
    key: int
    claim: UUID
    text: str
    project: str | None
    subject: Link
    topic: Link
    standing: Standing
    valid_from: datetime | None
    valid_to: datetime | None
    history: list[tuple[datetime, str]]
    memories: list[UUID] = field(default_factory=list)  # cited while it has no record
    objects: list[Link] = field(default_factory=list)  # what it relates its subject to
    record: UUID | None = None
    automatic: bool = False
    upcoming: bool = False
    overridden: bool = False  # another record takes its place in the view's project

    @property
    def stands(self) -> bool:
        return self.record is not None and self.standing != Standing.SUPERSEDED and not self.upcoming

    @property
    def order(self) -> tuple[bool, bool, bool, int]:
        return self.standing == Standing.SUPERSEDED, self.record is None, self.overridden, -self.key


def _decisions(view: View) -> QuerySet[Decision]:
    return Decision.objects.filter(proposal=OuterRef("proposal"), at__lte=view.believed_at).exclude(outcome=ERASED)


def _quotes(view: View) -> QuerySet[Evidence]:
    return Evidence.objects.readable_by(view.actor).filter(is_live("revision__memory__"))


def stated(view: View) -> QuerySet[Any]:
    actor, outcome = view.actor, Subquery(_decisions(view).order_by("-seq").values("outcome")[:1])
    if actor.reads_memories:
        claims = Claim.objects.readable_by(actor)
    else:
        claims = Claim.objects.filter(record__in=Record.objects.readable_by(actor))
    for_the_wiki = Intake.objects.filter(
        claim=OuterRef("pk"), outcome__dispositions__contains=[{"outcome": Disposition.WIKI_UPDATE}]
    )
    found: Any = claims.filter(view.in_project("slot__name__project"), ~Q(text__statement="")).alias(
        outcome=Coalesce(outcome, Value(Status.PROPOSED.value), output_field=TextField()),
        claimed_at=Coalesce("proposal__created_at", Subquery(for_the_wiki.order_by("seq").values("created_at")[:1])),
    )
    waits = Q(
        Exists(_quotes(view).filter(claim=OuterRef("pk"))),
        ~Exists(Evidence.objects.filter(claim=OuterRef("pk"), revision__hold__isnull=False)),
        outcome__in=WAITING,
        claimed_at__lte=view.believed_at,
    )
    shown: QuerySet[Any] = found.filter(Q(outcome=Status.RATIFIED) | waits)
    return shown


def relations(view: View) -> QuerySet[Any]:
    """Those that lead to another entity. One that leads to its own attribute has the topic's page."""
    is_topic = Alias.objects.filter(entity=OuterRef("target"), key=OuterRef("claim__slot__name__attribute"))
    found = Relation.objects.readable_by(view.actor).filter(observation__created_at__lte=view.believed_at)
    return found.filter(~Exists(is_topic)).exclude(target=F("claim__slot__entity")).exclude(target__name="")


def subjects(view: View, keys: Collection[int]) -> dict[int, Link]:
    """Each by a name that the reader may know."""
    actor, names = view.actor, dict[int, str]()
    if actor.reads_memories:
        entities = list_entities(actor).filter(pk__among=keys)
        if actor.projects is None:
            names = dict(entities.prefetch_related(None).values_list("pk", "name"))
        else:
            names = {entity.pk: entity.seen.name for entity in entities}
    if unnamed := set(keys) - set(names):
        claims = stated(view).filter(slot__entity__among=unnamed).order_by("-pk")
        names |= dict(claims.values_list("slot__entity", "text__subject"))
    return {key: Link(ENTITIES, key, name) for key, name in names.items()}


def statements(view: View, which: Q | None = None) -> list[Statement]:
    by_people = _decisions(view).filter(outcome=Status.RATIFIED, actor__kind=Identity.Kind.MEMBER)
    rows = list(
        stated(view)
        .filter(which or Q())
        .annotate(
            status=F("outcome"),
            since=F("claimed_at"),
            disputed=Contradiction.objects.open(view.believed_at).involving(OuterRef("proposal")),
            person=Subquery(by_people.values("pk")[:1]),
        )
        .values_list(
            *("pk", "uuid", "valid_from", "valid_to", "status", "since", "disputed", "person", "record__uuid"),
            *("text__statement", "text__project", "slot__entity", "slot__name__attribute"),
            named=True,
        )
    )
    ratified = {row.pk for row in rows if row.status == Status.RATIFIED}
    periods = _grouped(
        Period.objects.filter(record__claim__among=ratified, believed__startswith__lte=view.believed_at)
        .order_by("pk")
        .values_list("record__claim", "valid", "believed")
    )
    quotes = _quotes(view).filter(claim__among=[row.pk for row in rows if row.pk not in ratified])
    memories = _grouped(quotes.order_by("position").values_list("claim", "memory"))
    related = relations(view).filter(claim__among=[row.pk for row in rows])
    objects = _grouped(related.order_by("pk").values_list("claim", "target"))
    links = subjects(
        view, {row.slot__entity for row in rows}.union(key for keys in objects.values() for (key,) in keys)
    )
    topics = {name: Link(TOPICS, name, name) for name in {row.slot__name__attribute for row in rows}}
    found = []
    for row in (row for row in rows if row.slot__entity in links):
        statement = Statement(
            *(row.pk, row.uuid, row.text__statement, row.text__project),
            *(links[row.slot__entity], topics[row.slot__name__attribute]),
            standing=Standing.DISPUTED if row.disputed else Standing.CLAIMED,
            valid_from=row.valid_from,
            valid_to=row.valid_to,
            history=[(row.since, "Claimed")],
            memories=list(dict.fromkeys(memory for (memory,) in memories[row.pk])),
            objects=list(dict.fromkeys(links[key] for (key,) in objects[row.pk] if key in links)),
        )
        if row.pk in ratified:
            statement.record, statement.automatic = row.record__uuid, row.person is None
            _place_in_time(view, statement, periods[row.pk])
        found.append(statement)
    if view.project:
        _mark_overridden(view, found)
    return sorted(found, key=lambda statement: statement.order)


def _mark_overridden(view: View, found: list[Statement]) -> None:
    topics = set(SlotName.objects.filter(project=view.project).values_list("attribute", flat=True))
    if in_doubt := {each.key: each for each in found if each.stands and each.topic.key in topics}:
        canon: Any = list_canon(view.actor, as_of=view.believed_at, valid_at=view.valid_at, project=view.project)
        holding = canon.prefetch_related(None).filter(claim__among=in_doubt).values_list("claim", flat=True)
        for key in in_doubt.keys() - set(holding):
            in_doubt[key].overridden = True


def _grouped(rows: Iterable[tuple[Any, ...]]) -> defaultdict[int, list[Any]]:
    groups = defaultdict[int, list[Any]](list)
    for key, *rest in rows:
        groups[key].append(rest)
    return groups


def _place_in_time(view: View, statement: Statement, periods: list[Any]) -> None:
    """By the period that holds now, or else the next, or else the last."""
    believed = [valid for valid, belief in periods if view.believed_at in belief]
    ahead = [valid for valid in believed if valid.upper is None or valid.upper > view.valid_at]
    valid = min(ahead) if ahead else max(believed, default=None)
    statement.valid_from, statement.valid_to = (valid.lower, valid.upper) if valid else (None, None)
    statement.history += [(belief.lower, "Ratified") for _, belief in periods[:1]]
    if ahead:
        statement.upcoming = view.valid_at not in min(ahead)
        if statement.standing != Standing.DISPUTED:
            statement.standing = Standing.CANON
    else:
        statement.standing = Standing.SUPERSEDED
        # A period that is believed again as it was, as when its slot's exclusivity changes, has not been ended.
        again = [(valid, belief.lower) for valid, belief in periods]
        closed = ((valid, belief.upper) for valid, belief in periods if view.believed_at not in belief)
        endings = [end for valid, end in closed if (valid, end) not in again]
        statement.history += [(max(endings), "Superseded")] if endings else []
