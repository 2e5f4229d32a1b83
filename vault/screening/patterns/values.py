"""Tells a real password or key from what stands in for one."""

import re

from vault.screening.patterns.text import Lazy

_PLACEHOLDER = Lazy(
    r"(?i)<[^>]*>|[<\[{(]+[\w .$-]*[>\]})]*|\{[{%].*|<%.*|\$[{(].*"
    r"|(?-i:\$[A-Z_][A-Z_\d]*|\$[a-z_]+|\$env:\w+)|%[(s{].*|%\w+%|#\{.*|@[a-z_.]+|:[a-z_]+"
    r"|.*(?:\.\.\.|…|\*\*\*|•|xxxx|redacted|placeholder|change[_ -]?(?:me|this|it)|replace[_ -]?(?:me|this|with)).*"
    r"|(?:.*[_ -])?(?:your|insert|enter|paste|dummy|fake)[a-z_ -]*|.*[_ -]here|(.)\1*|\W*"
    r"|(?:(?:my|the|a|some|new|old|db|user|admin|test|example|sample|api|access|client)[_ -]?)*"
    r"(?:pass|password|passwd|pwd|pw|secret|token|key)"
)
_CODE = Lazy(
    r"[A-Za-z_][\w.:]*[(\[](?:[\"'`)\]].*|[\w.]*(?:[)\],].*)?|[\w.]+[(\[=].*)"  # A call or a look-up
    r"|[A-Za-z_]+\d?(?:(?:\.|->|::)[A-Za-z_]+\d?)+!?"  # An attribute, a file or a host
    r"|\d+/[a-z]+(?:/[\w/,]+)?"  # A rate
    r"|[A-Z]+\d?(?:_[A-Z]+\d?)+"  # A constant
    r"|(?:~|\.{1,2})?(?:/[a-z_.-]+\d?){2,}/?|[A-Z]:\\.*|[a-z]+://.*|arn:.*|[\w.+-]+@[a-z-]+\.[a-z.]{2,}"
)
# What is said of passwords, and has the look of one.
_JARGON = Lazy(
    r"(?i)(?:sha|aes|md|rsa|argon|pbkdf|base|utf|oauth|hs|rs|tls|wpa|ed|u?int|v|iso|rfc|cve)-?\d[\w.-]{0,9}|\w+-protected"
    r"|[12]\d{3}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.]\d+|\d\d?:\d\d\w*|\d+[+-]?(?:-\d+)?-?(?:char|digit|bit|byte|day|word|month)\w*"
    r"|1password\w*|(?-i:[A-Z]{2,6}-\d{1,5})|#\d+|\d+(?:st|nd|rd|th|[ap]m|%)"
)
_WORDS = Lazy(
    r"(?i)str|string|text|varchar|bytes|bool|boolean|integer|number|object|none|null|nil|undefined|true|false|todo|blank"
    r"|empty|unset|optional|mandatory|hidden|unknown|same|default|reset|invalid|incorrect|wrong|weak|strong|secure"
    r"|forgotten|lost|done|pending|private|secret|value|example|test|prompt|yes|okay|later|vault|keychain|bitwarden"
    r"|lastpass|keepass|password\w*|.*(?:ed|ing|able|ible|field|str|input)"
)
_STRONG = Lazy(r"(?=.*[a-z])(?=.*\d)(?=.*[A-Z!@#$%^&*]|[a-z-]{5,}\d\d+$|[a-z-]{10,}\d$)[^\s/=:()]{8,64}")


def is_placeholder(value: str) -> bool:
    return bool(_PLACEHOLDER.re.fullmatch(value))


def is_literal(value: str) -> bool:
    code = _CODE.re.fullmatch(value) and not _is_scrambled(value)
    return not (code or is_placeholder(value) or _JARGON.re.fullmatch(value))


def is_plain_password(value: str) -> bool:
    """Whether this may be a password, given that it stands where one does."""
    return len(value) >= 4 and not _WORDS.re.fullmatch(value)


def looks_like_password(value: str) -> bool:
    """Whether no sentence would go on with this."""
    if len(value) < 6 or not value.isascii():
        return len(value) >= 6 and bool(re.search(r"[0-9]", value) and re.search(r"[A-Za-z]", value))
    return _is_scrambled(value) or bool(
        re.search(r"\d|[A-Za-z][!@#$%^&*+=~]+[A-Za-z]|^[^A-Z]*+[A-Z].*[@#$%^&*]|[a-z]{21}|(?:[A-Z][a-z]{2,}){3}", value)
    )


def is_strong_password(value: str) -> bool:
    """Whether this looks like a password with little else to say so."""
    return bool(_STRONG.re.fullmatch(value)) and is_literal(value)


def looks_like_key(value: str, least: int) -> bool:
    """Whether this was drawn at random, rather than put together from words."""
    if len(value) < least or not value.isascii() or " " in value:
        return False
    changes = len(re.findall(r"[A-Za-z]\d|\d[A-Za-z]|[a-z][A-Z](?![a-z]{2})", value))
    return changes >= 3 or (changes > 0 and bool(re.search(r"\d{6}", value)))


def _is_scrambled(value: str) -> bool:
    """Whether its case changes as no camelCase name's does."""
    return len(re.findall(r"[a-z][A-Z](?![a-z]{2}|[A-Z_]{2})|[A-Z](?=[a-z][A-Z])", value)) >= 3
