from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Category(StrEnum):
    FINANCIAL = "financial"
    GOVERNMENT_ID = "government_id"
    MEDICAL = "medical"
    SECRET = "secret"


class Finding(NamedTuple):
    category: Category
    kind: str
    start: int
    end: int


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """Joins those that overlap, so that masking leaves no part. Of equal spans, the first given names the result."""
    kept: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: (finding.start, -finding.end)):
        if not kept or finding.start >= kept[-1].end:
            kept.append(finding)
        elif finding.end > kept[-1].end:
            kept[-1] = kept[-1]._replace(end=finding.end)
    return kept
