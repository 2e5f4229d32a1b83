"""The quiz results and markers in the `account` of a Strata export. Nothing in it is taken on trust."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID, uuid4

from vault.errors import Invalid
from vault.imports import deleted
from vault.log.writer import Log
from vault.mappings import store
from vault.mappings.catalogue import get_mapping
from vault.mappings.models import MappingResult
from vault.markers import kinds
from vault.markers.actions import award
from vault.markers.kinds import Kind
from vault.rest.fields import UNSTORABLE
from vault.screening.screen import require_clean

NAME_CHARS, PROSE_CHARS = 500, 4000
WRITER = "Strata's language model"
# For each mapping, the account's field for each of a result's.
FIELDS = {
    "personality": {"outcome": "personalityType", "prose": "personalityProfile"},
    "book": {"name": "bookTitle", "byline": "bookAuthor", "prose": "bookReason"},
    "colour": {"name": "soulColorName", "colour": "soulColor", "prose": "soulColorDescription"},
    "crystal": {"outcome": "crystal", "prose": "crystalReason"},
    "pet": {"outcome": "vaultPet", "prose": "vaultPetReason"},
    "haunted_object": {"outcome": "hauntedObject", "prose": "hauntedObjectReason"},
    "soup": {"outcome": "vaultSoup", "prose": "vaultSoupReason"},
    "tarot": {"outcome": "tarotCard", "prose": "tarotCardReason"},
    "signal": {"outcome": "signalType", "prose": "signalReason"},
}
COSMETICS = {
    "shooting_star": Kind.SHOOTING_STAR,
    "soul_aura": Kind.AURA,
    "saturn": Kind.RINGED_PLANET,
    "dragon": Kind.DRAGON,
}

type Ids = dict[str, UUID | None]  # for each mapping, the id to give its result; None if that was deleted


@dataclass
class Stored:
    results: list[UUID] = field(default_factory=list)
    markers: list[UUID] = field(default_factory=list)
    unchanged: int = 0  # results and markers that the importer had already
    problems: dict[str, str] = field(default_factory=dict)  # what was left out and why, by the account's field


def store_account(log: Log, account: dict[str, Any], ids: Ids | None = None) -> Stored:
    """They become the actor's. What it has already stays as it is, so a second call changes nothing."""
    reader = _Reader(log, account, ids or {})
    for key in FIELDS:
        reader.result(key)
    reader.markers()
    return reader.stored


def take_back(log: Log, results: Collection[UUID]) -> int:
    """For an import's undo. Markers are never revoked."""
    return len(store.remove(log, MappingResult.objects.filter(uuid__in=results, imported=True)))


class _Reader:
    def __init__(self, log: Log, account: dict[str, Any], ids: Ids) -> None:
        self.log, self.account, self.ids, self.stored = log, account, ids, Stored()
        self.colour = self._colour()
        self.is_matched = account.get("crystalSource") == "quiz"

    def result(self, key: str) -> None:
        if key == "crystal" and not self.is_matched:  # it was drawn by chance, so it is only a marker
            return
        names = FIELDS[key]
        values = {
            ours: self.colour if ours == "colour" else self._text(name, PROSE_CHARS if ours == "prose" else NAME_CHARS)
            for ours, name in names.items()
        }
        if values.get("outcome") and values["outcome"] not in get_mapping(key).outcomes:
            self.stored.problems[names["outcome"]] = "The quiz has no such result."
        elif any(values.get(name) for name in ("outcome", "name", "colour")):
            self._store(key, values)

    def markers(self) -> None:
        cosmetics = self.account.get("earnedCosmetics") or []
        for name in dict.fromkeys(map(str, cosmetics if isinstance(cosmetics, list) else [cosmetics])):
            if kind := COSMETICS.get(name):
                value = (self.colour or kinds.PLAIN_AURA) if kind == Kind.AURA else ""
                self._award("earnedCosmetics", kind, value, matched=kind in (Kind.AURA, Kind.SHOOTING_STAR))
            else:
                self.stored.problems["earnedCosmetics"] = "It names a marker that does not exist."
        if stone := self._text("crystal"):
            self._award("crystal", Kind.CRYSTAL, stone, matched=self.is_matched)
        if signal := self._text("signalType"):
            self._award("signalType", Kind.SIGNAL, signal, matched=True)

    def _store(self, key: str, values: dict[str, str]) -> None:
        actor = self.log.actor
        if MappingResult.objects.of(actor.identity).filter(mapping=key).exists():
            self.stored.unchanged += 1
            return
        if (id := self.ids.get(key, uuid4())) is None:
            self.stored.problems[next(iter(FIELDS[key].values()))] = deleted.REASON
            return
        result = MappingResult(uuid=id, vault=actor.vault, taker=actor.identity, mapping=key, imported=True, **values)
        result.taken_at, result.prose_by = self.log.now, WRITER if result.prose else ""
        store.save(self.log, result)
        self.stored.results.append(result.uuid)

    def _award(self, name: str, kind: str, value: str, *, matched: bool) -> None:
        if not kinds.is_valid(kind, value):
            self.stored.problems.setdefault(name, "There is no such marker.")
        elif marker := award(self.log, kind, value, matched=matched):
            self.stored.markers.append(marker.uuid)
        else:
            self.stored.unchanged += 1

    def _text(self, name: str, most: int = NAME_CHARS) -> str:
        value = self.account.get(name)
        if value is None:
            return ""
        if not isinstance(value, str) or len(value) > most or UNSTORABLE.search(value):
            self.stored.problems[name] = f"It is not text of at most {most} characters."
            return ""
        try:
            require_clean(self.log.actor.vault, text=value)
        except Invalid:
            self.stored.problems[name] = "Screening found something sensitive in it."
            return ""
        return value.strip()

    def _colour(self) -> str:
        given = self._text("soulColor")
        digits = given.lower().removeprefix("#")
        colour = "#" + ("".join(2 * digit for digit in digits) if len(digits) == 3 else digits)
        if kinds.COLOUR.fullmatch(colour):
            return colour
        if given:
            self.stored.problems["soulColor"] = "It is not a colour such as #7fa66b."
        return ""
