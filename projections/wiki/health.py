"""What needs a curator."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from governance.canon.models import Flag, Period, Record
from governance.claims.models import Evidence
from governance.contradictions.actions import list_contradictions
from governance.contradictions.models import Contradiction
from governance.proposals.models import ERASED, Decision
from governance.world.queries import list_entities
from projections.wiki.duplicates import alike
from vault.memories.models import is_live
from vault.tenancy.actor import Actor, Right

SHOWN = 50
SOON = timedelta(days=30)
CHANGES = {
    "erased": "Some of its evidence has been erased.",
    "withdrawn": "A memory that it quotes is in the trash or in quarantine.",
    "quote_gone": "A memory that it quotes no longer says that.",
    "rolled_back": "It rests on an agent that was rolled back.",
    "edited": "A memory that it quotes has been edited, and still has the quote.",
}


@dataclass(frozen=True)
class Findings:
    count: int
    first: Sequence[Any]


@dataclass(frozen=True)
class Changed:
    record: Record
    change: str

    @property
    def detail(self) -> str:
        return CHANGES[self.change]


@dataclass(frozen=True)
class Health:
    disputes: Findings
    changed_evidence: Findings
    expiring: Findings
    duplicates: Findings


def health(actor: Actor) -> Health:
    actor.require(Right.CURATE)
    canon = Record.objects.readable_by(actor).standing()
    disputes = list_contradictions(actor, [Contradiction.Status.OPEN]).order_by("pk")
    return Health(
        Findings(disputes.count(), list(disputes[:SHOWN])),
        _changed_evidence(actor, canon),
        _expiring(canon),
        _duplicates(actor),
    )


def _changed_evidence(actor: Actor, canon: Any) -> Findings:
    quotes = Evidence.objects.readable_by(actor).filter(revision__isnull=False)
    edited = quotes.filter(revision__number__lt=F("revision__memory__revision"))
    still_says = Q(revision__memory__content__contains=F("quote")) | Q(revision__memory__title__contains=F("quote"))
    claims: dict[str, QuerySet[Any]] = {
        "erased": Decision.objects.filter(outcome=ERASED).values("proposal__claim"),
        "withdrawn": quotes.filter(~is_live("revision__memory__")).values("claim"),
        "quote_gone": edited.filter(~still_says).values("claim"),
        "rolled_back": Flag.objects.raised().values("record__claim"),
        "edited": edited.exclude(revision__content=F("revision__memory__content")).values("claim"),
    }
    gravest: dict[int, str] = {}
    for change in CHANGES:
        for key in canon.filter(claim__in=claims[change]).order_by("-pk").values_list("pk", flat=True):
            gravest.setdefault(key, change)
    first = list(gravest)[:SHOWN]
    records = canon.in_full().in_bulk(first)
    return Findings(len(gravest), [Changed(records[key], gravest[key]) for key in first if key in records])


def _expiring(canon: Any) -> Findings:
    """One whose slot has a value from the moment that it ends needs nobody."""
    question = {name: OuterRef(name) for name in ("slot__entity", "slot__name__attribute", "slot__name__project")}
    # Where a slot holds many values, only the one that was proposed in its place follows it.
    in_its_place = Q(exclusive=True) | Q(record__claim__proposal__target=OuterRef("record__uuid"))
    following = Period.objects.believed().filter(
        in_its_place, **question, valid__startswith=OuterRef("valid__endswith")
    )
    ending = Period.objects.standing().filter(~Exists(following), valid__endswith__lte=timezone.now() + SOON)
    keys = list(ending.filter(record__in=canon).order_by("valid__endswith", "pk").values_list("record", flat=True))
    records = canon.in_full().in_bulk(keys[:SHOWN])
    return Findings(len(keys), [records[key] for key in keys[:SHOWN] if key in records])


def _duplicates(actor: Actor) -> Findings:
    entities = list_entities(actor).in_bulk()
    groups = alike({key: entity.seen.name for key, entity in entities.items()})
    return Findings(len(groups), [[entities[key] for key in group] for group in groups[:SHOWN]])
