"""Finds numbers by their shape, their checksum and the words beside them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from importlib import import_module
from itertools import groupby

from vault.screening.patterns.findings import Category, Finding
from vault.screening.patterns.text import MASK, Lazy, Text

REACH = 60  # Characters between a label and its number.
LEAD = 12  # Letters before a number's first digit.
MARGIN = REACH + LEAD + 48  # With room for the label.

# A number is whole: no part of a word, a decimal, an amount, a path or a longer code.
START = r"(?<![a-z0-9$€£+])(?<!\d[./-])"
END = r"(?![a-z0-9%]|[./-]\d|-[a-z0-9]*\d)"
# For issuers with no one format: five digits or more, perhaps among letters, perhaps in groups.
ANY = r"(?=(?:[a-z. /-]{0,9}\d){5})(?:[a-z]{1,5}-|(?!id |no )(?-i:[A-Z]{1,4}) )?[a-z]{0,9}\d[a-z\d]{0,19}"
ANY += r"(?:[./-][a-z\d]{1,12}| (?-i:[A-Z]{0,5}\d[A-Z\d]{1,11})(?![a-z\d]|[/:]\d)){0,6}(?:\([\da]\))?"

_DIGIT = re.compile(r"[0-9]")
_DIGITS = re.compile(
    r"[0-9](?:(?:[A-Za-z ./-]{0,3}+[0-9]){4,}+|(?:[A-Za-z-]{0,3}+[0-9]){3,}+(?:(?<![0-9]{4})|(?<=[A-Za-z][0-9]{4})))"
)
_THINGS = (
    r"order|invoice|tracking|ticket|case|claim|ref|reference|confirmation|booking|receipt|serial|sku|part|item|model"
    r"|product|isbn|imei|ean|upc|barcode|(?:tele)?phone|tel|fax|mobile|hotline|helpline|line|ext|zip|postcode|box|room"
    r"|flight|version|build|commit|issue|bug|error|job|run|batch|lot|transaction|txn|trace|request|application"
    r"|appointment|form|timestamp|parcel|package|shipment|po|rma|seed|docket|catalog(?:ue)?|call"
    r"|certificate|waybill|awb|pr"
)
_AMOUNTS = "fee|cost|price|premium|budget|deficit|balance|total|amount|paid|limit|deductible|row|count|port"
# In "the card for the flight is …", the flight is not what the number names.
_ASIDE = Lazy(
    r"\b(?:for|on|with|in) (?:the|my|our|this|that|his|her|every|each|an?) (?:\w+ )?\w+(?<!number)(?=,? is|:)"
)
_OTHER = Lazy(rf"(?<![a-z])(?:{_THINGS}|{_AMOUNTS})s?(?![a-z])")
_OTHER_NAME = Lazy(rf"(?<![a-z])(?:{_THINGS})s?(?:[\W_]*(?:number|num|no|nr|id|code|is|was))*[\W_]*$")
_STOP = Lazy(
    r"(?<!\bno)(?<!\bnr)(?<!\bnum)(?<!\b[a-z])[.!;] (?!(?:\w+ )?(?:number|no|nr|id|it's|it is)\b|#|[a-z]*\Z)"
    rf"|\n\s*\n\s*[a-z]+ |://|/\w+/|\w/\w+_|\d{{5}}|{re.escape(MASK)}"
)
_NEW_FIELD = Lazy(r"""(?:\n|, ?["'])[^\n]*[a-z]["'*]* ?[:=]""")
_SAME_FIELD = Lazy(r"\?|(?:\n|, ?)\W*(?:number|no|id|value)\W*$")
# "… rose to 125400" gives an amount. With no checksum to go by, the word before a number must introduce it.
_LAST_WORD = Lazy(r"(?<![\w'])([a-z]+) $")
_INTRODUCES = {
    *("number", "numbers", "num", "no", "nr", "id", "is", "was", "are", "as", "be", "now", "says", "reads"),
    *("under", "file", "card", "policy", "member", "nummer", "numero", "ist", "lautet", "est", "es", "e"),
}
_PHONE = Lazy(r"\d{3}[.-]\d{3}[.-]\d{4}")
_TRAILING = Lazy(
    r"""(?<=\w)["'`*]* ?(?:\(|(?:is|was|that's|, that's|-) )(?:(?:my|his|her|their|our|the|your|\w+'s) )?(?:new )?\Z"""
)
_AND = Lazy(r"""["'`]?(?:,? (?:and|or) |, ?| / |\n[-*] )["'`]?""")
_DATE = Lazy(r"(?:(?:19|20)\d\d([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2(?:19|20)\d\d)(?:[T ].*)?")
_NOT_AN_ID = Lazy(
    r"\d\d?([./-])\d\d?\1\d\d(?: .*)?|(?:19|20)\d\d[ /-](?:19|20)?\d\d|\d+\.\d\d?|(?:1-)?8(\d)\2-\d{3}-\d{4}"
    r"|[0 ./-]+|.{1,4}|\d{1,3}[0 .]*000|.*\.[a-z]{3,4}"
)
_UNIT = Lazy(
    r" ?(?:[€£]|(?:usd|eur|gbp|dollars|euros|pounds|miles|km|points|people|patients"
    r"|users|times|followers|customers|million)\b)"
)


def stdnum(name: str, **options: bool) -> Callable[[str], bool]:
    """The check of one of python-stdnum's modules, which is loaded on first use."""

    def valid(value: str) -> bool:
        # The modules differ in which separators they allow, and some need theirs.
        forms = {value.upper(), re.sub(r"[\s./-]", "", value).upper()}
        return any(import_module(f"stdnum.{name}").is_valid(form, **options) for form in forms)

    return valid


class Number:
    """One kind of number. `labels` are what people call it, between commas.

    `alone` is a form that needs no label, and `near` a pattern for the words that must also be close by.
    """

    def __init__(
        self,
        kind: str,
        labels: str,
        shape: str = ANY,
        valid: Callable[[str], bool] | None = None,
        alone: str = "",
        near: str = "",
    ) -> None:
        self.kind, self.valid = kind, valid
        self.labels = labels.split(", ")
        self.shape = Lazy(rf"(?i){START}(?:{shape}){END}")
        self.alone = Lazy(rf"(?i:{START})(?<!/)(?<![A-Za-z]-)(?:{alone})(?i:{END})") if alone else None
        self.near = Lazy(near) if near else None

    def fits(self, text: Text, match: re.Match[str]) -> bool:
        if _UNIT.re.match(text.lower, match.end()) or _DATE.re.fullmatch(match[0]):
            return False
        if self.near and not self.near.re.search(text.lower, max(0, match.start() - MARGIN), match.end() + REACH):
            return False
        return self.valid(match[0]) if self.valid else not _NOT_AN_ID.re.fullmatch(match[0].lower())


def called_otherwise(text: Text, at: int) -> bool:
    """Whether the last few words say that this is an order number, or the like."""
    return bool(_OTHER_NAME.re.search(_ASIDE.re.sub("", text.before(at, 40).rpartition("\n")[2])))


def stretches(text: Text) -> list[tuple[int, int]]:
    """The parts of the text around five digits or more, or four among letters. Most prose has none."""
    found: list[tuple[int, int]] = []
    for match in _DIGITS.finditer(text.plain):
        start = max(0, match.start() - MARGIN)
        if found and start <= found[-1][1]:
            start = found.pop()[0]
        found.append((start, match.end() + REACH))
    return found


def _key(label: str) -> str:
    return re.sub(r"[ _.'-]", "", label)


def _tree(labels: Iterable[str]) -> str:
    """A pattern for the longest of the labels, which tries each letter once however many there are."""
    branches = []
    for first, group in groupby(sorted(labels, reverse=True), key=lambda label: label[:1]):
        head = r"[ _.'-]{0,2}" if first == " " else re.escape(first)
        branches.append(first and head + _tree(label[1:] for label in group))
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"


class Numbers:
    def __init__(self, kinds: dict[Category, list[Number]]) -> None:
        self.kinds = [(category, number) for category, numbers in kinds.items() for number in numbers]

    @cached_property
    def by_label(self) -> dict[str, list[tuple[Category, Number]]]:
        found = defaultdict(list)
        for category, number in self.kinds:
            for label in number.labels:
                found[_key(label)].append((category, number))
        return found

    @cached_property
    def label(self) -> re.Pattern[str]:
        labels = {label for _, number in self.kinds for label in number.labels}
        return re.compile(f"({_tree(labels)})(?:s(?![a-z]))?")

    def labels(self, text: Text, start: int, end: int) -> Iterator[re.Match[str]]:
        while label := self.label.search(text.lower, start, end):
            whole = text.breaks_at(label.start()) and text.breaks_at(label.end())
            start = label.end() if whole else label.start() + 1
            if whole:
                yield label

    def labelled(self, text: Text, start: int, end: int) -> Iterator[Finding]:
        for label in self.labels(text, start, end):
            digit = _DIGIT.search(text.plain, label.end(), label.end() + REACH + LEAD)
            reached = digit and not _STOP.re.search(text.lower, label.end(), digit.start())
            trailing = _TRAILING.re.search(text.lower, max(0, label.start() - 30), label.start())
            for category, number in self.by_label[_key(label[1])]:
                matches = list(_after(text, label.end(), number)) if reached else []
                for match in matches or (_ending(text, trailing.start(), number) if trailing else ()):
                    yield Finding(category, number.kind, *match.span())

    def alone(self, text: Text, start: int, end: int) -> Iterator[Finding]:
        for category, number in self.kinds:
            for match in number.alone.re.finditer(text.plain, start, end) if number.alone else ():
                if number.fits(text, match) and not called_otherwise(text, match.start()):
                    yield Finding(category, number.kind, *match.span())


def _after(text: Text, at: int, number: Number) -> Iterator[re.Match[str]]:
    """The first number after a label, and those listed with it."""
    near = number.shape.re.search(text.plain, at, at + MARGIN)
    if not near or near.start() > at + REACH:
        return
    gap = _ASIDE.re.sub("", text.lower[at : near.start()])
    if _OTHER.re.search(gap) or _STOP.re.search(gap) or (_NEW_FIELD.re.search(gap) and not _SAME_FIELD.re.search(gap)):
        return
    last = _LAST_WORD.re.search(text.plain[at : near.start()])
    if not number.valid and last and last[1] not in _INTRODUCES:
        return
    if _PHONE.re.fullmatch(near[0]) and len(gap.split()) > 3:
        return
    match = number.shape.re.match(text.plain, near.start())
    while match and number.fits(text, match):
        yield match
        more = _AND.re.match(text.lower, match.end())
        match = number.shape.re.match(text.plain, more.end()) if more else None


def _ending(text: Text, at: int, number: Number) -> Iterator[re.Match[str]]:
    """The number that ends here, as in "… is my passport number"."""
    for match in number.shape.re.finditer(text.plain, max(0, at - REACH), at):
        if match.end() == at and number.fits(text, match) and not called_otherwise(text, match.start()):
            yield match
