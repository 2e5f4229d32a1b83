"""Secrets that their form gives away: private keys, makers' tokens, and credentials in a URL."""

import re
from collections.abc import Iterator

from vault.screening.patterns.findings import Category, Finding
from vault.screening.patterns.text import Lazy, Text
from vault.screening.patterns.values import is_placeholder

_FORMATS = {
    "starkeep token": r"sk[pais]_[0-9a-f]{64}",
    "aws access key": r"(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?![A-Za-z0-9])",
    "github token": r"gh[pousr]_\w{30,}|github_pat_\w{40,}",
    "gitlab token": r"gl(?:pat|dt|rt|ptt|cbt|oas|soat|agent)-[\w-]{20,}(?:\.\w+)*",
    "slack token": r"(?:xox[abeprs]|xapp)-\d[\w-]{15,}",
    "stripe key": r"[sr]k_(?:live|test)_[A-Za-z0-9]{16,}|whsec_[A-Za-z0-9+/=]{24,}",
    "google credential": r"AIza[\w-]{35,}|GOCSPX-[\w-]{24,}|ya29\.[\w.-]{29,}[\w-]",
    "api key": r"sk-(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|sk-[A-Za-z0-9]{20,}|(?:gsk_|xai-|pplx-)[A-Za-z0-9]{40,}"
    r"|SG\.[\w-]{20,}\.[\w-]{30,}|SK[0-9a-f]{32}\b|key-[0-9a-f]{32}\b|[0-9a-f]{32}-us\d\d?\b|xkeysib-[\w-]{60,}"
    r"|lin_api_\w{40}|PMAK-[0-9a-f-]{50,}|NRAK-[A-Z0-9]{27}|sb_secret_[\w-]{20,}",
    "access token": r"(?:hf|r8|npm|ntn|secret)_[A-Za-z0-9]{34,}|pypi-AgE[\w-]{40,}|rubygems_[0-9a-f]{48}"
    r"|shp(?:at|ca|pa|ss)_[0-9a-fA-F]{32}|do[opr]_v1_[0-9a-f]{64}|dapi[0-9a-f]{32}|dckr_pat_[\w-]{20,}"
    r"|hv[sbr]\.[\w-]{24,}|sq0(?:atp|csp)-[\w-]{22,}|ATATT3[\w=-]{40,}|glsa_\w{40,}|sbp_[0-9a-f]{40}|figd_[\w-]{30,}"
    r"|sntry[su]_[\w+/=]{40,}|tskey-[a-z]+-[\w-]{20,}|dp\.(?:pt|st|sa)\.[\w.]{39,}\w|pat[A-Za-z0-9]{14}\.[0-9a-f]{64}",
    "bot token": r"(?:bot)?\d{8,10}:AA[\w-]{32,}|[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,}",
    "json web token": r"eyJ[\w-]{8,2000}+\.(?:eyJ[\w-]*+\.[\w-]*+|[\w-]*+(?:\.[\w-]++){3})",
    "private key": r"AGE-SECRET-KEY-1[A-Z0-9]{58}|[xyz]prv[A-Za-z0-9]{107}"
    r"|LS0tLS1CRUdJTi(?:BQUklWQVRF|BSU0EgUFJJ)[\w+/=]+",
    "webhook address": r"(?:hooks\.slack\.com/(?:services|workflows|triggers)|discord(?:app)?\.com/api/webhooks)"
    r"/[\w/-]{30,}",
    "signed address": r"(?<=[?&])(?:sig|X-Amz-Signature|X-Goog-Signature)=[\w%+/=]{40,}",
}
_KINDS = list(_FORMATS)
_TOKEN = Lazy(rf"(?:(?<![A-Za-z0-9])|(?<=\\[nt])|(?<=%3D))(?:{'|'.join(f'({form})' for form in _FORMATS.values())})")
_LONG_WORD = re.compile(r"[!-~](?<![!-~]{2})[!-~]{19,}+")
_AWS_PAIR = Lazy(r"A[KS]IA[A-Z0-9]{16}[\s\S]{0,40}?[^\w/+](?P<value>[A-Za-z0-9/+]{40})(?![\w/+])")
_CONSTANT = Lazy(r"[A-Z]+(?:_[A-Z]+)+")
_URL = Lazy(r"""://[^\s/:@"'<>]{0,100}+:(?P<value>[^\s/"'<>]{1,200})@[\w\[]""")

_ARMOUR = r"-{2,5} ?%s [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)? ?-{2,5}"
_BREAK = r"""(?:[\s>"'+,#*]|\\{1,2}[nr]){1,40}+"""
_BASE64 = r"(?:[A-Za-z0-9+/=]|\\/)"
_PEM = Lazy(
    _ARMOUR % "BEGIN"
    + rf"(?:{_BREAK}(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{{0,100}}+){{0,5}}"
    + rf"(?:(?:{_BREAK})?{_BASE64}{{16,}}+(?:{_BREAK}{_BASE64}{{16,}}+)*+)"
    # The last lines are short. With no closing line, only padding or a line's end tells them from what follows.
    + rf"(?:[^-]{{0,200}}?{_ARMOUR % 'END'}|{_BREAK}{_BASE64}{{1,15}}+(?:(?<==)|(?=\n|\Z)))?"
)
# Between both lines, a key may be shortened, numbered or otherwise mangled.
_CLOSED_PEM = Lazy(
    _ARMOUR % "BEGIN"
    + rf"(?=(?:(?!BEGIN |END )[\s\S]){{0,300}}?(?:MI[IGH]|b3Bl|{_BASE64}{{32}}))(?:(?!BEGIN )[\s\S]){{0,20000}}?"
    + _ARMOUR % "END"
)
_PUTTY = Lazy(r"Private-Lines: \d+(?:\s+[A-Za-z0-9+/=]++(?!-))++(?:\s+Private-MAC: [0-9a-f]+)?")


def tokens(text: Text) -> Iterator[Finding]:
    for word in _LONG_WORD.finditer(text.plain):
        for match in _TOKEN.re.finditer(text.plain, *word.span()):
            # A blank such as "ghp_xxxx…" has the form, and no secret.
            if len(set(match[0][-16:])) > 1 and not re.search(r"(?i)your[_-]|[_-]here\b", match[0]):
                yield Finding(Category.SECRET, _KINDS[(match.lastindex or 1) - 1], *match.span())
    for at in text.places(["akia", "asia"]):
        if pair := _AWS_PAIR.re.match(text.plain, at):
            yield Finding(Category.SECRET, "aws access key", *pair.span("value"))
    for at in text.places(["://"]):
        if (
            (url := _URL.re.match(text.plain, at))
            and not is_placeholder(url["value"])
            and not _CONSTANT.re.fullmatch(url["value"])
        ):
            yield Finding(Category.SECRET, "password in an address", *url.span("value"))


def private_keys(text: Text) -> Iterator[Finding]:
    for sign, patterns in ("PRIVATE KEY", [_PEM, _CLOSED_PEM]), ("Private-Lines", [_PUTTY]):
        for pattern in patterns if sign in text.plain else ():
            for match in pattern.re.finditer(text.plain):
                yield Finding(Category.SECRET, "private key", *match.span())
