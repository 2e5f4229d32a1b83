"""Secrets in a set phrase: a command's option, recovery codes, a wallet's words."""

from collections.abc import Iterator

from vault.screening.patterns.findings import Category, Finding
from vault.screening.patterns.text import Lazy, Text
from vault.screening.patterns.values import is_literal

_GROUP = r"(?=[a-z -]{0,9}\d)[a-z\d]{4,10}(?:-[a-z\d]{4,6}){0,7}"
_CODES = Lazy(
    rf"""(?:backup|recovery) (?:codes?|key)(?: (?:for|of)(?: \w+){{1,3}}?)?(?: (?:are|is):?|:)[\s`*-]{{1,8}}"""
    rf"(?P<value>(?=[\w-]{{8}}){_GROUP}(?:[\s,*-]{{1,4}}{_GROUP}){{0,19}})(?!\w)"
)
_APP_PASSWORD = Lazy(r"app password(?: is|:) (?P<value>[a-z]{4}(?: [a-z]{4}){3})(?! ?\w)")
# What stands between each command and its password.
_OPTION = r"[^\n]{0,200}?(?<= )"
_COMMANDS = {
    "curl ": rf"""{_OPTION}(?:-u|--user) ?["']?[^\s:]{{1,60}}:""",
    "mysql": rf"\w{{0,6}} {_OPTION}-p",
    "redis-cli ": rf"{_OPTION}-a ",
    "docker login ": rf"{_OPTION}-p ",
    "sshpass -p": " ?",
    "htpasswd -": r"[a-zA-Z]{0,3}b[a-zA-Z]{0,3} \S{1,200} \S{1,60} ",
    "identified by ": """(?=["'])""",
}
_COMMAND = Lazy(
    f"(?:{'|'.join(f'(?i:{name}){rest}' for name, rest in _COMMANDS.items())})" + r"""["']?(?P<value>[^\s"']{4,200})"""
)
_SEED = Lazy(
    r"""(?:seed|recovery|mnemonic)(?:[ _](?:phrase|words))?(?: is|["'*]*\s?[:=])[\s"'`*:]{1,6}"""
    r"(?P<value>[a-z]{3,8}(?:,? [a-z]{3,8}){11,23})\b"
)
# No wallet's word list has these, and few sentences of twelve words lack them.
_GRAMMAR = Lazy(r"\b(?:the|and|for|with|was|are|from|your|not|but)\b")


def phrased(text: Text) -> Iterator[Finding]:
    for at in text.places([*_COMMANDS, "app password"]):
        match = _COMMAND.re.match(text.plain, at) or _APP_PASSWORD.re.match(text.lower, at)
        if match and is_literal(match["value"]):
            yield Finding(Category.SECRET, "password", *match.span("value"))
    for at in text.places(["seed", "recovery", "mnemonic", "backup"]):
        if (match := _SEED.re.match(text.lower, at)) and not _GRAMMAR.re.search(match["value"]):
            yield Finding(Category.SECRET, "recovery phrase", *match.span("value"))
        elif (match := _CODES.re.match(text.lower, at)) and is_literal(match["value"]):
            yield Finding(Category.SECRET, "recovery code", *match.span("value"))
