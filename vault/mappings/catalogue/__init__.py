"""The mappings, each a YAML file in this folder.

Answers and memories give points to traits. Traits compete in groups, and the winners' keys, joined, name the outcome.
A mapping that lists no groups has one, whose traits are its outcomes.
"""

from functools import cache, cached_property
from importlib.resources import files
from string import ascii_lowercase
from typing import NamedTuple, Self

import yaml
from pydantic import BaseModel, ConfigDict, model_validator

from vault.errors import NotFound
from vault.markers.kinds import Kind

KEYS = ("personality", "book", "colour", "crystal", "pet", "haunted_object", "soup", "tarot", "signal")


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Trait(_Data):
    name: str
    cues: str = ""  # words by which a memory, or an answer in the taker's own words, leans this way


class Outcome(Trait):
    text: str
    byline: str = ""
    colour: str = ""


class Option(_Data):
    id: str
    text: str
    traits: list[str]  # the first gets more points than a second


class Question(_Data):
    text: str
    choices: dict[str, str] = {}  # each text, and its traits; with none, it is answered in words, or left blank

    @cached_property
    def options(self) -> dict[str, Option]:
        lettered = zip(ascii_lowercase, self.choices.items(), strict=False)
        return {letter: Option(id=letter, text=text, traits=traits.split()) for letter, (text, traits) in lettered}

    @property
    def listed(self) -> list[Option]:
        return list(self.options.values())


class Answer(NamedTuple):
    question: str
    answer: str


class Needs(_Data):
    memories: int = 0
    connections: int = 0
    agents_only: bool = False


class Mapping(_Data):
    key: str
    title: str
    asks: str
    needs: Needs = Needs()
    marker: Kind | None = None
    questions: list[Question]
    groups: list[dict[str, Trait]] = []
    outcomes: dict[str, Outcome]

    @model_validator(mode="after")
    def _one_group_by_default(self) -> Self:
        self.groups = self.groups or [dict(self.outcomes)]
        return self

    @cached_property
    def traits(self) -> dict[str, Trait]:
        return {key: trait for group in self.groups for key, trait in group.items()}

    def in_words(self, answers: list[str]) -> list[Answer]:
        pairs = zip(self.questions, answers, strict=False)
        return [Answer(each.text, each.options[given].text if each.options else given) for each, given in pairs]


@cache
def get_mapping(key: str) -> Mapping:
    if key not in KEYS:
        raise NotFound(f"mapping. There are: {', '.join(KEYS)}")
    return Mapping(key=key, **yaml.safe_load(files(__name__).joinpath(f"{key}.yaml").read_bytes()))
