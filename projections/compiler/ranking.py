"""Puts canon in order by numbers alone, so that only the records that may fit have their words read."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from governance.claims.models import PERSONAL_KINDS, Kind
from projections.compiler.view import View
from vault.db import direct

type Numbers = NDArray[np.int64]

KINDS = list(Kind)
IDENTITY, CONSTRAINTS, PROJECT, REST = range(4)
TIERS = np.array([IDENTITY if k in PERSONAL_KINDS else CONSTRAINTS if k == Kind.CONSTRAINT else REST for k in KINDS])
KIND_NUMBER = "CASE kind " + " ".join(f"WHEN '{kind}' THEN {place}" for place, kind in enumerate(KINDS)) + " END"
# Four scans, which NumPy joins. The planner takes every vault for one of average size, and would join row by row.
PAIRS = f"""
    SELECT (
        SELECT string_agg(int8send(record_id) || int8send(slot_id), '') FROM governance_period
        WHERE believed @> %s::timestamptz AND valid @> %s::timestamptz
    ), (
        SELECT string_agg(int8send(id) || int8send(claim_id), '') FROM governance_record
    ), (
        SELECT string_agg(int8send(id) || int8send({KIND_NUMBER}), '') FROM governance_claim
    ), (
        SELECT string_agg(int8send(slot_id) || int8send((project = %s)::int), '') FROM governance_slotname
        WHERE coalesce(project = ANY(%s::text[]), true)
    )
"""


@dataclass(frozen=True)
class Ranking:
    """Standing records by tier. In each, those of the project come first, and then the newest."""

    records: Numbers
    kinds: Numbers
    tiers: Numbers

    @classmethod
    def of(cls, view: View) -> "Ranking":
        [packed] = direct.rows(PAIRS, view.believed_at, view.valid_at, view.project, _projects(view))
        periods, claim_of, kind_of, is_own = (
            np.frombuffer(pairs or b"", ">i8").astype(np.int64).reshape(-1, 2) for pairs in packed
        )
        records, slots = periods[np.isin(periods[:, 1], is_own[:, 0])].T
        kinds, own = _looked_up(kind_of, _looked_up(claim_of, records)), _looked_up(is_own, slots)
        tiers = np.minimum(TIERS[kinds], np.where(own & bool(view.project), PROJECT, REST))
        order = np.lexsort((-records, -own, tiers))
        return cls(records[order], kinds[order], tiers[order])

    def among(self, kinds: Collection[Kind]) -> tuple[Numbers, int]:
        """The records of these kinds, and how many of them go before any note."""
        wanted = np.isin(self.kinds, [KINDS.index(kind) for kind in kinds])
        return self.records[wanted], int(np.count_nonzero(self.tiers[wanted] < REST))


def _projects(view: View) -> list[str] | None:
    if view.project:
        return ["", view.project] if view.actor.reaches(view.project) else [""]
    return None if view.actor.projects is None else ["", *view.actor.projects]


def _looked_up(pairs: Numbers, keys: Numbers) -> Numbers:
    order = np.argsort(pairs[:, 0], kind="stable")
    found: Numbers = pairs[order[np.searchsorted(pairs[order, 0], keys)], 1]
    return found
