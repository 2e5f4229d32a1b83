"""Payment cards and bank accounts."""

import re
from collections.abc import Iterator

from vault.screening.patterns.findings import Category, Finding
from vault.screening.patterns.numbers import END, START, Number, called_otherwise, stdnum
from vault.screening.patterns.text import Lazy, Text

_luhn, _iban = stdnum("luhn"), stdnum("iban", check_country=False)

_ISSUED = Lazy(
    r"4(?:\d{12}|\d{15}|\d{18})"  # Visa
    r"|(?:5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}"  # Mastercard
    r"|3[47]\d{13}"  # American Express
    r"|3(?:0[0-59]|[689]\d)\d{11,13}"  # Diners Club
    r"|(?:35(?:2[89]|[3-8]\d)|220[0-4]|6\d{3}|8[12]\d\d|508\d|9792)\d{12,15}"  # JCB, Mir, Discover, UnionPay…
    r"|(?:50|5[6-8]|6[37])\d{11,17}"  # Maestro, Elo
)
_GAP = r"(?: {1,2}| - |[.\t\n-])"
_CARD = Lazy(
    rf"{START}(?<!\d{{4}}[ -])(?:\d{{15,16}}|\d{{8}} \d{{8}}"
    rf"|\d{{4}}({_GAP})(?:\d{{4}}\1\d{{4}}\1\d{{4}}|\d{{6}}\1\d{{4,5}})(?!\1\d{{4}})){END}"
)
_EXPIRY = Lazy(r"[ ,;|]+(?:exp|cv[vc]|valid|(?:0[1-9]|1[0-2])/(?:20)?\d\d(?![/\d]))")
_ID = Lazy(r"""(?:(?:id|ts|time|hash|key)["']? ?[:=]? ?["']?|/|#|[a-z][_-])$""")
_IBAN = Lazy(r"(?<![a-z0-9])[a-z]{2}\d\d(?:[a-z0-9]{11,30}|(?:[ -][a-z0-9]{4}){2,7}(?:[ -][a-z0-9]{1,3})?)(?![a-z0-9])")
_CODE = Lazy(
    r"(?:cv[vc]2?|card[ _]?(?:security|verification)[ _]?(?:code|value)|(?P<vague>security[ _]?code|on the back))"
    r"""(?:[\s"'`*:=#)|-]|is|was|are|code|number"""
    r"""|(?:on|for|of) (?:my|the|her|his) [a-z]++|(?:and )?i (?:typed|gave|used)){0,8}"""
    rf"(?P<value>(?!(?<=cvc )20\d\d)\d{{3,4}}){END}"
)
_PIN = Lazy(
    r"""pin(?:[\s"'`*:=#_-]|is|was|code|number|(?:for|on) (?:my|the) [a-z]++(?: card)?){1,8}(?P<value>\d{4,6})""" + END
)
_OF_A_CARD = Lazy(r"card|visa|amex|debit|\batm\b|bank|\bexp|(?:code|digits) on the back")


def _is_card(value: str) -> bool:
    digits = re.sub(r"\D", "", value)
    return bool(_ISSUED.re.fullmatch(digits)) and _luhn(digits)


_BRITISH = r"\d\d-\d\d-\d\d(?:,? | ?/ ?)\d{8}"

NUMBERS = [
    Number(
        "payment card number",
        "card, card number, cc, ccn, pan, visa, mastercard, amex, american express, discover, diners, jcb, "
        "maestro, unionpay, credit card, debit card, karte, kreditkarte, kartennummer, carte, tarjeta, cartão, carta, "
        "карта, карты, カード, 卡号, 信用卡, 카드",
        rf"\d{{13,19}}|\d{{4}}(?:{_GAP}\d{{4}}){{3}}(?:{_GAP}\d{{3}}(?!\d))?",
        _is_card,
    ),
    # The three digits after sixteen are more often the security code than the rest of the number.
    Number(
        "payment card number",
        "card, card number, visa, mastercard, amex, credit card, debit card",
        r"\d(?:[ -]?\d){14,15}",
        _is_card,
    ),
    Number(
        "bank routing number",
        "routing, aba, rtn, ach, transit number",
        r"\d{9}|\d{3,4}[ -]\d{3,4}[ -]\d{1,3}",
        stdnum("us.rtn"),
    ),
    Number("bank routing number", "routing number, routing no", r"\d{9}"),
    Number(
        "bank sort code",
        "sort code, s/c, bsb",
        r"\d\d[ -]?\d\d[ -]?\d\d|\d{3}[ -]\d{3}",
        lambda value: value[:2] != "00",
    ),
    Number(
        "bank account number",
        "bank account, bank acct, bank details, checking account, chequing account, savings account, current account, "
        "checking acct, savings acct, brokerage account, kontonummer, konto nr, bankkonto, compte bancaire, rib, "
        "cuenta bancaria, número de cuenta, clabe, cbu, conta corrente, conto corrente, rekeningnummer, numer konta, "
        "口座番号, 银行账号, 계좌번호",
        r"\d(?:[ .-]?\d){5,25}",
    ),
    Number("bank routing number", "transit", r"\d{5}(?:-\d{3})?", near="institution"),
    Number(
        "bank account number",
        "sort code",
        _BRITISH,
        bool,
        alone=rf"(?!\d\d-(?:0\d|1[0-2])|(?:0\d|1[0-2])-[0-3]){_BRITISH}",
    ),
    Number("bank account number", "iban", r"[a-z]{2}\d\d(?: ?(?-i:[A-Z\d]){4}){2,7}(?: ?\d{1,3})?"),
]

_ACCOUNT = Lazy(
    r"(?<![a-z])(?:account|acct|acc|a/c|dda|(?P<bank>checking|savings))(?P<number>[ _.]{0,2}(?:number|num|no|nr|#))?"
    rf"""(?:[\s"'`*:=#.|-]|is|was|(?:at|with) [a-z]++){{0,8}}(?P<value>\d(?:[ -]?\d){{5,16}}){END}"""
)
_BANKING = Lazy(
    r"bank|routing|sort.?code|s/c|\b(?:aba|ach|bsb|ifsc|swift|bic|wire|wired|transit|chase|hsbc|barclays|lloyds|natwest"
    r"|santander|monzo|citi|wells fargo|credit union)\b|deposit|transfer|payroll|salary|checking|savings"
    r"|beneficiary|payee|operating|joint|escrow"
)
_OTHER_ACCOUNT = Lazy(
    r"(?:aws|cloud|customer|utility|electric\w*|gas|water|energy|phone|internet|loyalty|flyer|rewards|library|ledger"
    r"|comcast|verizon|t-mobile|fedex|ups|dhl|ads?|user|service|vendor|supplier|billing|gl)[ _]$"
)


def numbers(text: Text, start: int, end: int) -> Iterator[Finding]:
    """Those that need no label, or more than one."""
    for match in _CARD.re.finditer(text.lower, start, end):
        at = match.start()
        other = called_otherwise(text, at) or (match[0].isdigit() and _ID.re.search(text.before(at, 12)))
        if (not other or _EXPIRY.re.match(text.lower, match.end())) and _is_card(match[0]):
            yield Finding(Category.FINANCIAL, "payment card number", *match.span())
    for match in _IBAN.re.finditer(text.lower, start, end):
        # A short word after the number reads as one more group.
        ends = [group.end() for group in re.finditer(r"\w+", match[0]) if group.end() >= 15]
        if length := next((length for length in reversed(ends) if _iban(match[0][:length])), None):
            yield Finding(Category.FINANCIAL, "bank account number", match.start(), match.start() + length)
    for match in _ACCOUNT.re.finditer(text.lower, start, end):
        if _OTHER_ACCOUNT.re.search(text.before(match.start(), 14)):
            continue
        if (
            match["number"]
            or (match["bank"] and len(match["value"]) > 7)
            or _BANKING.re.search(f"{text.before(match.start(), 80)} {text.lower[match.end() : match.end() + 60]}")
        ):
            yield Finding(Category.FINANCIAL, "bank account number", *match.span("value"))


def codes(text: Text) -> Iterator[Finding]:
    for at in text.places(["cvv", "cvc", "security", "verification", "on the back"]):
        match = _CODE.re.search(text.lower, max(0, at - 5), at + 70)
        if match and (not match["vague"] or _about_a_card(text, match)):
            yield Finding(Category.FINANCIAL, "card security code", *match.span("value"))
    for at in text.places(["pin"]):
        if (match := _PIN.re.match(text.lower, at)) and text.breaks_at(at) and _about_a_card(text, match):
            yield Finding(Category.FINANCIAL, "card pin", *match.span("value"))


def is_label(text: Text) -> bool:
    return text.lower.startswith(("acc", "cvv", "cvc"))


def _about_a_card(text: Text, match: re.Match[str]) -> bool:
    return bool(_OF_A_CARD.re.search(text.lower, max(0, match.start() - 70), match.end() + 20))
