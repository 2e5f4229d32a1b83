"""What an export holds besides memories goes to the feature that registers for its kind in `AppConfig.ready()`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from vault.log.writer import Log

type Records = Mapping[str, dict[str, Any]]  # by a key that is the same in every export


@dataclass
class Taken:
    created: int = 0
    unchanged: int = 0
    skipped: dict[str, str] = field(default_factory=dict)  # why, by key
    warnings: list[tuple[str, str]] = field(default_factory=list)  # a key, and what was left out of its record
    made: list[UUID] = field(default_factory=list)  # for `take_back`, unless the rows name their import


class Taker:
    """What it stores is the importer's own, and may be private to them."""

    kind: str
    label: str

    def take(self, log: Log, job: UUID, project: str | None, records: Records, dry_run: bool) -> Taken:
        """A record that is there already stays as it is. One that is refused costs no other."""
        raise NotImplementedError

    def take_back(self, log: Log, job: UUID, made: list[UUID], at_most: int) -> int:
        """Delete some of what the import stored and the actor may read, and say how many. Called until none."""
        raise NotImplementedError


takers: dict[str, Taker] = {}


def register(*new: Taker) -> None:
    takers.update({taker.kind: taker for taker in new})
