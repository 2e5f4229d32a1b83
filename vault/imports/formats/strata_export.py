"""Strata's JSON export."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from vault import limits
from vault.imports.formats.base import Context, Edge, Entry, Extra, Given, Item, JsonFormat, Skipped, as_written, id_of
from vault.imports.records import Place, records
from vault.memories.models import Type
from vault.text import digest, fold

# Its canvas is in pixels with y downwards; the starfield's stars are closer, with y upwards.
STAR_SCALE = 0.2
ENTRY_TYPES = ("reflection", "observation", "decision", "dream", "raw")
# For each section, the kind of its taker, and Strata's name for each of the taker's fields.
EXTRAS = {
    "journalEntries": (
        "journal",
        {
            **{"summary": "summary", "happened": "whatHappened", "felt": "whatIFelt", "learned": "whatILearned"},
            **{"decided": "whatIDecided", "mood": "mood", "avatar_prompt": "avatarPrompt", "tags": "tags"},
            **{"created_at": "createdAt", "updated_at": "updatedAt"},
        },
    ),
    "compost": ("compost", {"type": "type", "lesson": "learning", "created_at": "composted_at"}),
    "mail": ("mail", {"subject": "subject", "body": "body", "read": "isRead", "created_at": "createdAt"}),
    "forumPosts": ("board", {"body": "content", "created_at": "createdAt"}),
}
NOT_TAKEN = ("id", "type", "username", "email", "avatarUrl", "createdAt", "updatedAt")  # of the account


class StrataExport(JsonFormat):
    name = "strata"
    signs = ("memories.accountId", "account.earnedCosmetics", "connections.sourceId", "journalEntries.accountId")

    def survey(self, given: Given) -> Context:
        """Ids are serial numbers, which another Strata server uses too. The account tells the two apart."""
        accounts = {}
        for file in self.files_of(given):
            found = next((record for section, record in records(file, Place()) if section == "account"), None)
            account, number = found if isinstance(found, dict) else {}, None
            with suppress(KeyError):
                number = id_of(account)
            accounts[file.path] = [digest(number, account.get("createdAt")), number]
        return accounts

    def entries(self, path: str, section: str, record: Any, context: Context) -> Iterator[Entry]:
        account, number = context[path.rpartition("#")[0]]
        if record is None and section != "memories":  # a section that is null has no records
            return
        if section == "memories":
            yield _memory(path, account, record)
        elif section == "connections":
            yield Edge(
                path, account + id_of(record, "sourceId"), account + id_of(record, "targetId"), record.get("label")
            )
        elif section in EXTRAS:
            try:
                yield _extra(path, section, account, number, record)
            except (KeyError, TypeError, AttributeError) as error:
                reason = f"The record has no {error}." if isinstance(error, KeyError) else "The record is malformed."
                yield _unreadable(path, EXTRAS[section][0], reason)
        elif section == "account":
            if fields := {name: _flat(value) for name, value in record.items() if value and name not in NOT_TAKEN}:
                yield Extra(path, "mappings", account, fields)
        elif section != "exportedAt":
            yield Skipped(path, "This is in no section of a Strata export.")


def _memory(path: str, account: str, record: Any) -> Item:
    warnings: list[str] = []
    fields = {
        **{name: record.get(name) for name in ("title", "content", "pinned", "tags")},
        "type": _type(record, Type.values, Type.EPISODE, warnings),
        "source_ref": record.get("sourceRef"),
        "occurred_at": record.get("createdAt"),
    }
    place = _place(record.get("x"), record.get("y"), warnings)
    return Item(path, fields, as_written(record), key=account + id_of(record), warnings=warnings, place=place)


def _place(x: Any, y: Any, warnings: list[str]) -> tuple[float, float] | None:
    if x is None and y is None:
        return None
    with suppress(TypeError, ValueError, OverflowError):
        place = float(x) * STAR_SCALE, -float(y) * STAR_SCALE
        if all(abs(each) <= limits.STAR_COORDINATE for each in place):
            return place
    warnings.append("Its position is not a place on the starfield, so its star is laid out afresh.")
    return None


def _extra(path: str, section: str, account: str, number: str | None, record: Any) -> Extra:
    kind, names = EXTRAS[section]
    fields = {ours: _flat(record.get(theirs)) for ours, theirs in names.items()}
    is_public = record.get("isPrivate") is False  # whatever is in doubt is private
    memories: list[str] = []
    warnings: list[str] = []
    if section == "journalEntries":
        fields |= {"type": _type(record, ENTRY_TYPES, ENTRY_TYPES[0], warnings), "shared": is_public}
        linked = record.get("connectionIds") or []
        memories = [account + id_of({"id": each}) for each in (linked if isinstance(linked, list) else [linked])]
    elif section == "forumPosts":
        fields["private"] = not is_public
    elif section == "mail":
        sender, recipient = id_of(record, "fromAccountId"), id_of(record, "toAccountId")
        if number not in (sender, recipient):
            return _unreadable(path, kind, "The record is not of the export's account.")
        box, party = ("sent", recipient) if sender == number else ("inbox", sender)
        fields |= {"box": box, "party": f"Strata account {party}"}
    return Extra(path, kind, account + id_of(record), fields, memories, warnings)


def _unreadable(path: str, kind: str, reason: str) -> Extra:
    """Not `Skipped`, which the vault's owner would see."""
    return Extra(path, kind, path, {}, warnings=[reason])


def _type(record: Any, known: Sequence[str], default: str, warnings: list[str]) -> str:
    if (kind := fold(str(record.get("type") or default))) in known:
        return kind
    warnings.append(f"The type {kind[:40]!r} is unknown, so it is {default}.")
    return default


def _flat(value: Any) -> Any:
    if any(isinstance(each, dict | list) for each in (value if isinstance(value, list) else [value])):
        raise TypeError
    return value
