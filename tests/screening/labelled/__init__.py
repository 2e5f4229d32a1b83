"""Model-labelled texts, one a line, under a `# category` or `# clean` heading.

⟦…⟧ marks a sensitive value, and ⏎ a line break. No credential is written out: ¦ splits a prefix, and «…» is generated.
«a20» is 20 letters and digits (h: hex, u: upper case, b: base 64, d: digits), «p» is a password, and
«luhn:4### ####» fills the #s so that the check of that python-stdnum module passes.
"""

import re
from importlib import import_module
from pathlib import Path
from random import Random
from string import ascii_letters, ascii_uppercase, digits
from typing import NamedTuple

from vault.screening.patterns import find

ALPHABETS = {
    "a": ascii_letters + digits,
    "h": "0123456789abcdef",
    "u": ascii_uppercase + digits,
    "b": ascii_letters + digits + "+/",
    "d": digits,
}
WORDS = ["Maple", "otter", "Harbor", "violet", "Tr0mbone", "pickle", "Winter", "zebra"]
SETS = ["first", "second", "third", "fourth"]


class Case(NamedTuple):
    label: str
    text: str
    spans: list

    def passes(self):
        """A clean text has no finding. In any other, each value lies whole within a finding of its category."""
        found = find(self.text)
        if self.label == "clean":
            return not found
        return all(
            any(f.category == self.label and f.start <= start and end <= f.end for f in found)
            for start, end in self.spans
        )


def generated(recipe, random):
    if recipe == "p":
        return (
            random.choice(WORDS)
            + random.choice(["", "!", "#", "-", "@"])
            + random.choice(WORDS)
            + str(random.randrange(99))
        )
    if ":" not in recipe:
        return "".join(random.choices(ALPHABETS[recipe[0]], k=int(recipe[1:])))
    module, shape = recipe.split(":")
    for _ in range(100_000):
        value = re.sub("#", lambda _: random.choice(digits), shape)
        if import_module(f"stdnum.{module}").is_valid(re.sub(r"\W", "", value)):
            return value
    raise ValueError(f"Nothing fits {recipe}")


def case(label, line, seed=0):
    random = Random(f"{seed}{line}")
    marked = re.sub("«(.*?)»", lambda match: generated(match[1], random), line).replace("¦", "").replace("⏎", "\n")
    spans = [(m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in enumerate(re.finditer("⟦[^⟧]+⟧", marked))]
    assert bool(spans) == (label != "clean"), line
    return Case(label, re.sub("[⟦⟧]", "", marked), spans)


def load(name, seed=0):
    sections = re.split(r"(?m)^# (\w+)\n", (Path(__file__).parent / f"{name}.txt").read_text())[1:]
    return [
        case(label, line, seed)
        for label, lines in zip(sections[::2], sections[1::2], strict=True)
        for line in lines.split("\n")
        if line
    ]
