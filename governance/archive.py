"""The archive's rules for governance's tables."""

from collections.abc import Sequence
from itertools import groupby

from django.db.models import F, Model, Q
from psycopg.types.range import TimestamptzRange

from governance.canon.models import Period, Record
from governance.canon.queries import list_canon
from governance.canon.serializers import RecordOutput
from governance.claims.models import Claim, Evidence
from governance.contradictions.actions import list_contradictions
from governance.contradictions.api import ContradictionOutput
from governance.contradictions.models import Contradiction
from governance.diagnostics.api import DiagnosticOutput, list_diagnostics
from governance.diagnostics.models import Diagnostic
from governance.intake.models import Episode, Relation
from governance.policy.api import PolicyInput
from governance.policy.models import Policy
from governance.proposals.models import Decision, Proposal
from governance.proposals.queries import list_proposals
from governance.proposals.serializers import GateOutput, ProposalOutput
from governance.world import queries as world
from governance.world import serializers as shapes
from governance.world.models import Entity
from vault.archive.columns import exactly
from vault.archive.rules import Listing, Rules, one_without_the_other
from vault.rest.inputs import validated
from vault.rest.outputs import show


def _insert_periods(periods: Sequence[Period]) -> None:
    """The triggers let a period only be opened and then closed, each by its decision."""
    for is_open, some in groupby(periods, lambda period: period.closed_by_id is None):
        if is_open:
            Period.objects.bulk_create(some)
            continue
        for period in some:
            ending = {"believed": period.believed, "closed_by": period.closed_by_id}
            period.believed, period.closed_by_id = TimestamptzRange(period.believed.lower, None), None
            period.save()
            Period.objects.filter(pk=period.pk).update(**ending)


def _has_gates(row: Proposal | Decision) -> None:
    for gate in exactly(list, row.gates):
        show(GateOutput, gate)


def _is_policy(policy: Policy) -> None:
    validated(PolicyInput, {"auto_ratify": policy.auto_ratify, "max_waiting": policy.max_waiting})


RULES: dict[type[Model], Rules] = {
    Entity: Rules(
        Listing(shapes.EntityOutput, world.list_entities),
        never={
            "An entity's merge has no time, or leads in a circle.": Q(merged_into__merged_at__lte=F("merged_at"))
            | one_without_the_other(Q(merged_into=None), Q(merged_at=None))
        },
    ),
    Claim: Rules(
        Listing(shapes.WorldClaimOutput, world.list_claims),
        never={"A claim ends before it begins.": Q(valid_to__lte=F("valid_from"))},
    ),
    Evidence: Rules(
        never={
            "A quote is pinned to another revision than it names.": Q(revision__isnull=False)
            & ~Q(revision__memory__uuid=F("memory"), revision__number=F("number"))
        }
    ),
    Proposal: Rules(Listing(ProposalOutput, list_proposals), prepare=_has_gates),
    Decision: Rules(prepare=_has_gates),
    Record: Rules(Listing(RecordOutput, list_canon), never={"A canon record has no period.": Q(periods=None)}),
    Period: Rules(insert=_insert_periods),
    Contradiction: Rules(
        Listing(ContradictionOutput, list_contradictions),
        never={"A proposal contradicts itself.": Q(existing=F("candidate"))},
    ),
    Relation: Rules(Listing(shapes.RelationOutput, world.list_relations)),
    Episode: Rules(Listing(shapes.EpisodeOutput, world.list_episodes)),
    Diagnostic: Rules(Listing(DiagnosticOutput, list_diagnostics)),
    Policy: Rules(prepare=_is_policy),
}
