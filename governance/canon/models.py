import uuid
from datetime import datetime
from functools import cached_property
from typing import Any

import pgtrigger
from django.contrib.postgres.constraints import ExclusionConstraint
from django.contrib.postgres.fields import DateTimeRangeField, RangeOperators
from django.db import models
from django.db.models import Exists, OuterRef, Q, Subquery, Value
from django.db.models.lookups import IsNull
from django.utils import timezone

from governance.claims.models import Claim, Slot
from governance.contradictions.models import Contradiction
from governance.proposals.models import Decision, Status
from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Ledger, Private
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity

# The decision that a new or changed row names: a ratification, the undoing of one, or an erasure.
RATIFYING = """
    SELECT FROM governance_decision d
    JOIN governance_proposal p ON p.id = d.proposal_id
    JOIN vault_identity i ON i.id = d.actor_id
    WHERE d.outcome IN ('ratified', 'proposed', 'erased') AND i.kind <> 'agent'
"""


def _needs_decision(condition: str, operation: pgtrigger.Operation) -> pgtrigger.Trigger:
    return pgtrigger.Trigger(
        name=f"ratified_{str(operation).lower()}",
        when=pgtrigger.Before,
        operation=operation,
        func=f"""
            IF NOT EXISTS ({RATIFYING} AND {condition}) THEN
                RAISE 'Canon changes only by a ratifying decision' USING ERRCODE = 'check_violation';
            END IF;
            RETURN NEW;
        """,
    )


def _any(rows: models.QuerySet[Any]) -> Q:
    """Looked up for each row. Given `Exists`, the planner reads the whole vault's rows to list a page of records."""
    return Q(IsNull(Subquery(rows.values("pk")[:1]), False))


class RecordQuerySet(models.QuerySet["Record"]):
    def readable_by(self, actor: Actor) -> "RecordQuerySet":
        return (
            self.filter(actor.within_projects("claim__slot__name__project")) if actor.can(Right.READ) else self.none()
        )

    def standing(self, as_of: datetime | None = None, valid_at: datetime | None = None) -> "RecordQuerySet":
        """Those that the vault, at `as_of`, believed to be true at `valid_at`."""
        return self.filter(_any(Period.objects.standing(as_of, valid_at).filter(record=OuterRef("pk"))))

    def in_full(self, as_of: datetime | None = None, valid_at: datetime | None = None) -> "RecordQuerySet":
        """With all that is shown of one, as it stood at `as_of`."""
        proposal = OuterRef("decision__proposal")
        by_people = Decision.objects.filter(
            proposal=proposal, outcome=Status.RATIFIED, actor__kind=Identity.Kind.MEMBER
        )
        found: RecordQuerySet = self.annotate(
            as_of=Value(as_of, models.DateTimeField()),
            valid_at=Value(valid_at, models.DateTimeField()),
            disputed=Contradiction.objects.open(as_of).involving(proposal),
            needs_review=Exists(Flag.objects.raised(as_of).filter(record=OuterRef("pk"))),
            automatic=~_any(by_people.filter(at__lte=as_of) if as_of else by_people),
        )
        return found.select_related("claim__text", "decision").prefetch_related("periods")


class Record(Ledger):
    """A ratified claim. It never changes: what becomes of it is in its periods."""

    uuid = models.UUIDField(default=uuid.uuid4)
    claim = models.OneToOneField(Claim, related_name="record", **SAME_VAULT)
    decision = models.OneToOneField(Decision, related_name="record", **SAME_VAULT)

    objects = RecordQuerySet.as_manager()

    # The clocks of the read that found it.
    as_of: datetime | None = None
    valid_at: datetime | None = None

    class Meta:
        constraints = isolated("record", "claim", "decision", referenced=True, public=True)
        triggers = [
            _needs_decision(
                "d.id = NEW.decision_id AND d.outcome = 'ratified' AND p.claim_id = NEW.claim_id", pgtrigger.Insert
            )
        ]

    @cached_property
    def period(self) -> "Period":
        """When it is held to be true. For one that is no longer believed at all, what was last believed."""
        moment = self.valid_at or self.as_of or timezone.now()

        def relevance(period: Period) -> tuple[bool, bool, int]:
            believed = self.as_of in period.believed if self.as_of else period.closed_by_id is None
            return believed, moment in period.valid, period.pk

        return max(self.periods.all(), key=relevance)


class PeriodQuerySet(models.QuerySet["Period"]):
    def believed(self, as_of: datetime | None = None) -> "PeriodQuerySet":
        return self.filter(believed__contains=as_of) if as_of else self.filter(closed_by=None)

    def standing(self, as_of: datetime | None = None, valid_at: datetime | None = None) -> "PeriodQuerySet":
        return self.believed(as_of).filter(valid__contains=valid_at or as_of or timezone.now())


class Period(Private):
    """While `believed`, the vault held the record true during `valid`. A decision ends periods and adds new ones."""

    GRANTS = "SELECT, INSERT, UPDATE (believed, closed_by_id)"

    record = models.ForeignKey(Record, related_name="periods", **SAME_VAULT)
    slot = models.ForeignKey(Slot, related_name="+", **SAME_VAULT)
    exclusive = models.BooleanField()
    valid = DateTimeRangeField()
    believed = DateTimeRangeField()
    opened_by = models.ForeignKey(Decision, related_name="opened", **SAME_VAULT)
    closed_by = models.ForeignKey(Decision, null=True, related_name="closed", **SAME_VAULT)

    objects = PeriodQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("period", "record", "slot", "opened_by", "closed_by"),
            ExclusionConstraint(
                name="exclusive_slot_has_one_value",
                expressions=[
                    ("vault", RangeOperators.EQUAL),
                    ("slot", RangeOperators.EQUAL),
                    ("valid", RangeOperators.OVERLAPS),
                    ("believed", RangeOperators.OVERLAPS),
                ],
                condition=Q(exclusive=True),
            ),
        ]
        indexes = [
            models.Index(fields=["vault", key], name=f"period_{key}")
            for key in ("record", "slot", "opened_by", "closed_by")
        ]
        triggers = [
            _needs_decision(
                "d.id = NEW.opened_by_id AND d.outcome <> 'erased' AND NEW.believed = tstzrange(d.at, NULL)",
                pgtrigger.Insert,
            ),
            _needs_decision(
                "d.id = NEW.closed_by_id AND OLD.closed_by_id IS NULL "
                "AND NEW.believed = tstzrange(lower(OLD.believed), d.at)",
                pgtrigger.Update,
            ),
        ]


class FlagQuerySet(models.QuerySet["Flag"]):
    def raised(self, as_of: datetime | None = None) -> "FlagQuerySet":
        if as_of is None:
            return self.filter(cleared_at=None)
        return self.filter(Q(cleared_at=None) | Q(cleared_at__gt=as_of), raised_at__lte=as_of)


class Flag(Private):
    """Asks curators to look at a record again, because an agent that it rests on was rolled back."""

    GRANTS = "SELECT, INSERT, UPDATE (cleared_at)"

    record = models.ForeignKey(Record, related_name="+", **SAME_VAULT)
    raised_at = models.DateTimeField()
    cleared_at = models.DateTimeField(null=True)

    objects = FlagQuerySet.as_manager()

    class Meta:
        constraints = isolated("flag", "record")
        indexes = [models.Index(fields=["vault", "record"], name="flag_record")]
