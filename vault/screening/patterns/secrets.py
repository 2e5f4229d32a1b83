"""Secrets that only their name gives away: `password: …`, `api_key=…`, "my password is …"."""

import re
from collections.abc import Iterator

from vault.screening.patterns.findings import Category, Finding
from vault.screening.patterns.text import Lazy, Text
from vault.screening.patterns.values import is_literal, is_plain_password, looks_like_key, looks_like_password

_FOREIGN = ["kennwort", "contraseña", "senha", "wachtwoord", "hasło", "lösenord"]
_UNSPACED = ["пароль", "密码", "密碼", "パスワード", "비밀번호"]
_STEMS = ["pass", "pw", "secret", "token", "key", "auth", "bearer", "cred", "cookie", "login"]
_NAME = Lazy(
    rf"(?P<password>pass(?:word|wd|phrase|code|wort|e(?<=mot de passe))|{'|'.join(_FOREIGN + _UNSPACED)})"
    r"|(?P<short>pass|pwd?)|(?P<pair>credentials|creds|login)"
    r"|secret(?:[_ -]?key(?:_base)?)?|token|(?P<key>key)|auth(?:orization)?|bearer|credential|cookie"
)
_QUALIFIED = Lazy(
    r"(?:api|access|secret|private|auth|signing|encryption|master|account|app|client|subscription|admin|service|shared"
    r"|recovery|license|licence|hmac|aes|jwt|session|deploy|openai|anthropic|stripe|aws)[ _.-]?$"
)
_HARMLESS = Lazy(
    r"(?:public|pub|publishable|site|page|next|continuation|cursor|sync|csrf|xsrf|idempotency|cache|primary|foreign"
    r"|partition|sort|object|s3|routing|boarding|bus|day|first|second|season|ski)[ _.-]?$"
)
_CLOSE = r"""(?:\\?["'`]|[*\])]){0,3}"""
_ASSIGNS = Lazy(
    rf"(?:_(?:prod|dev|live|test|value|\d))?{_CLOSE}(?:: ?(?:str|string)(?= ?=))?[ \t]{{0,20}}(?::=|=>|[:=](?!=)|>(?=\S+</))"
    r"(?:\*\*|__)?(?:[ \t]{0,20}|\s{1,8}(?=\S+[ \t]*(?:\n|\Z)))(?=\S)"
)
_SAYS = Lazy(
    r"(?: (?:for|to|of|on|at|in|du|de|del|für|do|da|от|i|we|you|that)(?: [^\s:]{1,40}(?<![.,!?])){1,6}?)?"
    r"(?:(?: (?:is|was|will be|should be|remains|ist|lautet|est|es|é|è|to)|'s|(?: has been| was| is)? (?:changed|set|reset|updated) to)"
    r"(?: (?:now|still|just|currently|set to|actually))?:?\s{1,4}|:\s{1,4}| ?[-=]> ?| - |は|是|为|[는은] )"
)
_BARE = Lazy(r"""\*{0,2} {1,3}|["'], ?(?=["'])""")
_SCHEME = Lazy(r"""(?i)["'`]?(?:bearer|basic|token|bot|apikey) """)
_VALUE = Lazy(
    r"""[br]?(?P<quote>\\?["'`]|\*\*)(?P<quoted>(?:\\.|[^\n\\]){1,8192}?)(?P=quote)"""
    r"""|["'`]?(?P<bare>(?:[^\s"`<&\\\u3001-\u30ff\u4e00-\ud7af]|&(?!\w{1,30}=)|<(?!/)|\\(?![n"])){1,8192}+)"""
)
_USER = Lazy(r"[\w.@-]{2,60}(?: ?/ ?|:)")
_LINE_END = Lazy(r"[ \t]*(?:\r?\n|\Z|#|;)")
_COMMAND = Lazy(
    r"""(?:curl [^\n]{0,200}?(?:-u|--user) ?["']?[^\s:]{1,60}:|mysql\w* [^\n]{0,200}?(?<= )-p["']?|sshpass -p ?["']?"""
    r"""|(?i:identified by) ["'])(?P<value>[^\s"']{4,200})"""
)
_SEED = Lazy(
    r"""(?:seed|recovery|mnemonic)(?:[ _](?:phrase|words))?(?: is|["'*]*\s?[:=])[\s"'`*:]{1,6}"""
    r"(?P<value>[a-z]{3,8}(?:,? [a-z]{3,8}){11,23})\b"
)
# No wallet's word list has these, and few sentences of twelve words lack them.
_GRAMMAR = Lazy(r"\b(?:the|and|for|with|was|are|from|your|not|but)\b")


def named(text: Text) -> Iterator[Finding]:
    covered = 0
    for at in sorted(text.places(_STEMS + _FOREIGN + _UNSPACED)):
        name = _NAME.re.match(text.lower, at) if at >= covered else None
        if name and text.breaks_at(name.end()) and (finding := _value_of(text, name)):
            covered = finding.end
            yield finding
    for at in text.places(["curl ", "mysql", "sshpass", "identified by"]):
        if (match := _COMMAND.re.match(text.plain, at)) and is_literal(match["value"]):
            yield Finding(Category.SECRET, "password", *match.span("value"))
    for at in text.places(["seed", "recovery", "mnemonic"]):
        if (match := _SEED.re.match(text.lower, at)) and not _GRAMMAR.re.search(match["value"]):
            yield Finding(Category.SECRET, "recovery phrase", *match.span("value"))


def _value_of(text: Text, name: re.Match[str]) -> Finding | None:
    assigns = _ASSIGNS.re.match(text.lower, name.end())
    says = assigns or _SAYS.re.match(text.lower, name.end())
    link = says or _BARE.re.match(text.lower, name.end())
    if not link:
        return None
    lead = (_USER if name["pair"] else _SCHEME).re.match(text.plain, link.end())
    match = _VALUE.re.match(text.plain, (lead or link).end())
    if not match or (name["pair"] and not lead):
        return None
    quoted = bool(match["quoted"])
    start = match.start("quoted" if quoted else "bare")
    value = match["quoted"] or match["bare"].rstrip(".,;:?')]}")
    before = text.before(name.start(), 16)
    joined = before.endswith(("_", ".", "-")) or before[-1:].isalpha()
    variable = joined and text.plain[name.start() : name.end()].isupper()

    if name["password"] or name["pair"] or name["short"]:
        kind = "password"
        if not (name["password"] or text.breaks_at(name.start())):
            return None
        real = looks_like_password(value.rstrip("!")) and (
            not value.isdigit() or bool(says and (name["password"] or joined))
        )
        if name["password"] or variable:
            # In code, a bare word is a variable; in settings and notes, it is the password.
            alone = assigns and _LINE_END.re.match(text.plain, start + len(value)) and " =" not in link[0]
            stated = (says or text.plain[name.start() : name.end()].isupper()) if quoted else alone and "_" not in value
            phrase = " " in value and ("pass" in value.lower() or not value.islower()) and name[0] != "passphrase"
            real = not phrase and (real or (bool(stated) and value.isascii() and is_plain_password(value)))
    else:
        kind = "api key or token"
        qualified = variable or bool(_QUALIFIED.re.search(before))
        if name["key"] and not qualified:
            real = bool(says) and text.breaks_at(name.start()) and not joined and _is_mixed(value)
        elif name[0] == "cookie":
            real = (
                bool(assigns)
                and bool(re.match(r"(?i)[\w.-]*(?:sess|sid|auth)[\w.-]*=", value))
                and looks_like_key(value, 24)
            )
        else:
            real = looks_like_key(value, 8 if says and (qualified or joined or lead) else 16)
            real = real or (
                bool(assigns)
                and (qualified or (joined and "secret" in name[0]))
                and len(value) >= 10
                and " " not in value
                and not re.fullmatch(r"[a-z]+(?:[_/-][a-z]+)+(?:[_-]v?\d{1,2})?|\d+", value)
                and looks_like_password(value)
            )
            real = real and not re.fullmatch(r"0x[0-9a-fA-F]{40}", value)
    if real and not _HARMLESS.re.search(before) and is_literal(value):
        return Finding(Category.SECRET, kind, start, start + len(value))
    return None


def _is_mixed(value: str) -> bool:
    """Hashes and UUIDs are also called keys, and have letters of one case."""
    return looks_like_key(value, 24) and value not in (value.lower(), value.upper()) and not value.startswith("pk_")
