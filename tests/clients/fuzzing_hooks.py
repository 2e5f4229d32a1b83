"""Loaded by Schemathesis. Made-up ids get only 404, so most are swapped for those of things that exist."""

import os
import re
from functools import cache
from itertools import count

import requests
import schemathesis

URL, TOKEN, VAULT, SPARED = (os.environ[f"FUZZ_{name}"] for name in ("URL", "TOKEN", "VAULT", "SPARED"))
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@cache
def turns(operation):
    """A count for each, so that what one finds does not shift the choices of the next."""
    return count()


@cache
def listed(path, operation):
    """Read anew for each operation, since earlier ones delete things."""
    headers = {"Authorization": f"Bearer {TOKEN}"}
    reply = requests.get(URL + path.replace("{vault}", VAULT), headers=headers, allow_redirects=False)
    rows = reply.json().get("results", []) if reply.ok and "json" in reply.headers["Content-Type"] else []
    return [row for row in rows if row.get("id") not in SPARED.split()]


def existing(path, key, case, otherwise):
    names = (key, {"name": "key", "number": "revision"}.get(key))
    values = [row[name] for row in listed(path, case.operation.label) for name in names if name in row]
    return values[next(turns(case.operation.label)) % len(values)] if values else otherwise


def with_real_ids(value, case):
    if isinstance(value, dict):
        return {name: with_real_ids(inner, case) for name, inner in value.items()}
    if isinstance(value, list):
        return [with_real_ids(inner, case) for inner in value]
    if isinstance(value, str) and UUID.fullmatch(value):
        own = "/".join(case.path.split("/")[:6])
        kinds = ["/api/v1/vaults/{vault}/memories", own, own]
        return existing(kinds[next(turns(case.operation.label)) % 3], "id", case, value)
    return value


@schemathesis.hook
def before_call(context, case, kwargs):
    ids = case.path_parameters or {}
    for name in ids:
        ids[name] = (
            VAULT if name == "vault" else existing(case.path.partition(f"/{{{name}}}")[0], name, case, ids[name])
        )
    case.body = with_real_ids(case.body, case)
    if isinstance(case.query, dict) and str(case.query.get("wait")).isdecimal():
        case.query["wait"] = 0
