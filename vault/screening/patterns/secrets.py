"""Secrets that only their name gives away: `password: …`, `api_key=…`, "my password is …"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vault.screening.patterns.findings import Category, Finding
from vault.screening.patterns.text import Lazy, Text
from vault.screening.patterns.values import (
    is_literal,
    is_plain_password,
    is_strong_password,
    looks_like_key,
    looks_like_password,
)

LONGEST = 256  # Of a value, only this much is judged.

_FOREIGN = ["kennwort", "contraseña", "senha", "wachtwoord", "hasło", "lösenord"]
_UNSPACED = ["пароль", "密码", "密碼", "パスワード", "비밀번호"]
_STEMS = ["pass", "pw", "p/w", "secret", "token", "key", "auth", "bearer", "cred", "cookie", "login"]
_NAME = Lazy(
    rf"(?P<password>pass(?:word|wd|phrase|code|wort|e(?<=mot de passe))|{'|'.join(_FOREIGN + _UNSPACED)})"
    r"|(?P<short>pass|pwd?|p/w)|(?P<pair>credentials|creds|login)"
    r"|secret(?:[_ -]?key(?:_base)?)?|token|key|auth(?:orization)?|bearer|credential|cookie"
)
_QUALIFIED = Lazy(
    r"(?:api|access|secret|private|auth|signing|encryption|master|account|app|client|subscription|admin|service|shared"
    r"|recovery|license|licence|hmac|aes|jwt|session|deploy|openai|anthropic|stripe|aws)[ _.-]?$"
)
_HARMLESS = Lazy(
    r"(?:(?:public|pub|publishable|site|idempotency|cache|primary|foreign|partition|sort|object|kms|s3|routing)"
    r"[ _.-]?key|(?:page|next|continuation|cursor|sync|csrf|xsrf|idempotency)[ _.-]?token"
    r"|(?:boarding|bus|day|season|ski) pass)$"
)
_CLOSE = r"""(?:\\?["'`]|[*\])]){0,3}"""
_ASSIGNS = Lazy(
    rf"(?:_(?:prod|dev|live|test|value|\d))?{_CLOSE}(?:: ?(?:str|string)(?= ?=))?"
    r"[ \t]{0,20}(?::=|=>|[:=](?!=)|>(?=[^\s<>]++</))"
    r"(?:\*\*|__)?(?:[ \t]{0,20}|\s{1,8}(?=\S+[ \t]*(?:\n|\Z)))(?=\S)"
)
_SAYS = Lazy(
    r"(?: ?\([^)\n]{1,30}\))?(?: (?:for|to|of|on|at|in|du|de|del|für|do|da|от|i|we|you|that)"
    r"(?: [^\s:]{1,40}(?<![.,!?])){1,6}?)?"
    r"(?:(?: (?:is|are|was|will be|should be|remains|ist|lautet|est|es|é|è|to)|'s"
    r"|(?: has been| was| is)? (?:changed|set|reset|updated) to)"
    r"(?: (?:now|still|just|currently|set to|actually))?:?\s{1,4}|:\s{1,4}| ?[-=]> ?| - |は|是|为|[는은] )"
)
_VALUE_FIELD = Lazy(r"""["']?,?\s{1,20}["']?value["']? ?[:=] ?|["'], ?(?=["'][^"'\n]{1,99}["'] ?\);)""")
_BARE = Lazy(r"""\*{0,2}(?: {0,20}\| {0,20}| {1,3})|\r?\n(?=\S+(?:\r?\n|\Z))""")
_SCHEME = Lazy(r"""(?i)["'`]?(?:bearer|basic|token|bot|apikey) """)
_VALUE = Lazy(
    r"""[br]?(?P<quote>\\?["'`]|\*\*)(?P<quoted>(?:\\.|[^\n\\])+?)(?P=quote)"""
    r"""|["'`]?(?P<bare>(?:[^\s"`<&\\\u3001-\u30ff\u4e00-\ud7af]++|&(?!\w{1,30}=)|<(?!/)|\\(?![n"]))++)"""
)
_REST = Lazy(r"""[^\s"'`]*""")
_OWNED = Lazy(r"\b(?:my|our) \w+ $")
_SESSION = Lazy(r"(?i)[\w.-]*(?:sess|sid|auth)[\w.-]*=")
_PUBLIC = Lazy(r"0x[0-9a-fA-F]{40}|pk_(?:live|test)_\w+")
_SLUG = Lazy(r"[a-z]+(?:[_/-][a-z]+)+(?:[_-]v?\d{1,4})?|\d+")
_VARIABLE = Lazy(r"(?i)[a-z_]*(?:password|passwd|pwd|pw)[12]?")
_USER = Lazy(r"[\w.@-]{2,60}(?: ?/ ?|:(?!//))")
_LINE_END = Lazy(r"[ \t]*(?:\r?\n|\Z|#|;)")
_CLAUSE = r"""[ ,?!.](?:(?![.!] (?!It|Here|New))[^\[{=]){0,70}?"""
_WORD = r"""["'`*]{0,2}(?P<value>[^\s"'`]{7,99}[^\s"'`.,;:?)*])(?![^\s"'`.,;:?)*])"""
_LATER_PASSWORD = Lazy(
    rf"""{_CLAUSE}(?:\b(?:is|[Ii]t's|its|to|be|use|type|enter|try|now|with)|[:,?>-])\s{{1,4}}(?=\S{{0,64}}\d){_WORD}"""
)
_LATER_KEY = Lazy(
    rf"""{_CLAUSE}(?<=[\s"'`(])(?!(?<!is )(?<!'s )(?<!: )[0-9a-f]{{40}}\b)"""  # Not a commit's hash
    rf"(?P<value>[\w+/=-]{{20,{LONGEST}}}+)(?![\w+/=-]|\.\w)"
)
_IS = Lazy(r" (?:is|as|for) (?:the|my|our|your|his|her) (?:[\w-]+ ){0,2}$")
_EARLIER = Lazy(rf"""(?<!\S){_WORD}["'`*]{{0,2}} (?:is|as|for) (?:the|my|our|your|his|her) (?:[\w-]+ ){{0,2}}\Z""")
_ABOUT = Lazy(
    r"\b(?:id|name|named|called|address|contract|mint|hash|hashed|commit|fingerprint|user(?:name)?|manager|ticket"
    r"|request|trace|file|branch|version|ssid|network|stored|under|vault|fix(?:ed)?|merged|see)\b"
)


class _Claim(NamedTuple):
    """A secret's name, and the value that follows it."""

    name: str
    before: str  # The few characters that lead up to the name.
    link: str
    assigned: bool
    value: str
    quoted: bool
    ends_line: bool

    @property
    def stated(self) -> bool:
        return self.assigned or bool(self.link.strip(" *|"))

    @property
    def joined(self) -> bool:
        """Whether the name ends a longer one, as in `db_pass`."""
        return self.before.endswith(("_", ".", "-")) or self.before[-1:].isalpha()

    @property
    def variable(self) -> bool:
        return self.joined and self.name.isupper()


def names(text: Text) -> Iterator[re.Match[str]]:
    for at in sorted(text.places(_STEMS + _FOREIGN + _UNSPACED)):
        name = _NAME.re.match(text.lower, at)
        whole = name and text.breaks_at(name.end()) and (not name["short"] or text.breaks_at(at))
        if name and whole and not _HARMLESS.re.search(text.before(name.end(), 20)):
            yield name


def named(text: Text) -> Iterator[Finding]:
    covered = 0
    for name in names(text):
        if name.start() >= covered and (finding := _value_of(text, name) or _near(text, name)):
            covered = finding.end
            yield finding


def _value_of(text: Text, name: re.Match[str]) -> Finding | None:
    assigns = _ASSIGNS.re.match(text.lower, name.end()) or _VALUE_FIELD.re.match(text.lower, name.end())
    link = assigns or _SAYS.re.match(text.lower, name.end()) or _BARE.re.match(text.lower, name.end())
    if not link:
        return None
    lead = (_USER if name["pair"] else _SCHEME).re.match(text.plain, link.end())
    at = (lead or link).end()
    match = _VALUE.re.match(text.plain, at, at + LONGEST)
    if not match or (name["pair"] and not lead):
        return None
    value = match["quoted"] or match["bare"].rstrip(".,;:?')]}")
    start = match.start("quoted" if match["quoted"] else "bare")
    end = start + len(value)
    claim = _Claim(
        name=text.plain[name.start() : name.end()],
        before=text.before(name.start(), 24),
        link=link[0],
        assigned=bool(assigns),
        value=value,
        quoted=bool(match["quoted"]),
        ends_line=bool(_LINE_END.re.match(text.plain, end)),
    )
    if name["password"] or name["short"] or name["pair"]:
        kind, real = "password", _is_password(claim, sure=bool(name["password"]) or claim.variable)
    else:
        kind, real = "api key or token", _is_key(claim)
    if not (real and is_literal(value)):
        return None
    if match["bare"] and match.end() == at + LONGEST and (rest := _REST.re.match(text.plain, end)):
        end = rest.end()
    elif match["bare"] and assigns and _LINE_END.re.match(text.plain, match.end()):
        end = match.end()  # The closing punctuation may be part of it.
    return Finding(Category.SECRET, kind, start, end)


def _near(text: Text, name: re.Match[str]) -> Finding | None:
    """People put it in any words. A value that is unmistakable need only be close to the name."""
    before = text.before(name.start(), 24)
    if name["password"] or name["pair"]:
        kind, pattern, real = "password", _LATER_PASSWORD, is_strong_password
    elif name[0] in ("token", "secret") or (
        name[0].endswith("key") and (name[0] != "key" or _QUALIFIED.re.search(before))
    ):
        kind, pattern, real = "api key or token", _LATER_KEY, _is_random
    else:
        return None
    match = pattern.re.match(text.plain, name.end())
    if not (match and real(match["value"])) or _ABOUT.re.search(text.lower, name.end(), match.start("value")):
        match = (
            _EARLIER.re.search(text.plain, max(0, name.start() - 120), name.start()) if _IS.re.search(before) else None
        )
    if match and real(match["value"]):
        return Finding(Category.SECRET, kind, *match.span("value"))
    return None


def _is_random(value: str) -> bool:
    return looks_like_key(value, 20) and is_literal(value) and not _PUBLIC.re.fullmatch(value)


def _is_password(claim: _Claim, sure: bool) -> bool:
    value = claim.value
    if " " in value and claim.name.lower() != "passphrase" and ("pass" in value.lower() or not value.islower()):
        return False  # A form's label, or an error message.
    if not (sure or claim.stated):
        return is_strong_password(value)  # "Pass" is also a verb.
    if claim.assigned and not claim.quoted and _VARIABLE.re.fullmatch(value):
        return False
    if looks_like_password(value.rstrip("!")) and (value.lower() != value.upper() or (sure and claim.stated)):
        return True
    # In code a bare word is a variable; in settings and notes it is the password.
    setting = claim.assigned and claim.ends_line and " =" not in claim.link and "_" not in value
    return sure and (claim.stated if claim.quoted else setting) and is_plain_password(value)


def _is_key(claim: _Claim) -> bool:
    name, value = claim.name.lower(), claim.value
    qualified = claim.variable or bool(_QUALIFIED.re.search(claim.before))
    if name == "key" and not qualified:
        # Hashes and UUIDs are also called keys, and have letters of one case.
        mixed = value not in (value.lower(), value.upper()) or (
            value.isalnum() and bool(_OWNED.re.search(claim.before))
        )
        return claim.stated and not claim.before[-1:].isalpha() and mixed and looks_like_key(value, 24)
    if name == "cookie":
        return bool(_SESSION.re.match(value)) and looks_like_key(value, 24)
    if looks_like_key(value, 8 if claim.stated and (qualified or claim.joined) else 16):
        return not _PUBLIC.re.fullmatch(value)
    worded = claim.variable and name == "secret" and claim.link == "=" and value.isalpha()
    chosen = len(value) >= 10 and " " not in value and (worded or looks_like_password(value))
    chosen = chosen and not _SLUG.re.fullmatch(value)
    return chosen and claim.assigned and (qualified or name.startswith("secret"))
