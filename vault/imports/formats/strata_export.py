"""Strata's JSON export."""

from collections.abc import Iterator
from typing import Any

from vault.imports.formats.base import Context, Edge, Entry, Given, Item, JsonFormat, Skipped, as_written, id_of
from vault.imports.records import Place, records
from vault.memories.models import Type
from vault.text import digest, fold

NOT_IMPORTED = {
    "journalEntries": "A journal entry",
    "compost": "Compost",
    "mail": "Mail",
    "forumPosts": "A forum post",
}
QUIZZES = (
    *("personalityType", "bookTitle", "soulColor", "crystal"),
    *("vaultPet", "hauntedObject", "vaultSoup", "tarotCard", "signalType"),
)


class StrataExport(JsonFormat):
    name = "strata"
    signs = ("memories.accountId", "account.earnedCosmetics", "connections.sourceId", "journalEntries.accountId")

    def survey(self, given: Given) -> Context:
        """Ids are serial numbers, which another Strata server uses too. The account tells the two apart."""
        accounts = {}
        for file in self.files_of(given):
            account = next((record for section, record in records(file, Place()) if section == "account"), None)
            accounts[file.path] = digest(
                [account.get(name) for name in ("id", "createdAt")] if isinstance(account, dict) else None
            )
        return accounts

    def entries(self, path: str, section: str, record: Any, context: Context) -> Iterator[Entry]:
        account = context[path.rpartition("#")[0]]
        if section == "memories":
            kind = fold(str(record.get("type") or Type.EPISODE))
            warnings = [] if kind in Type.values else [f"The type {kind[:40]!r} is unknown, so it became an episode."]
            fields = {
                **{name: record.get(name) for name in ("title", "content", "pinned", "tags")},
                "type": Type.EPISODE if warnings else kind,
                "source_ref": record.get("sourceRef"),
                "occurred_at": record.get("createdAt"),
            }
            yield Item(path, fields, as_written(record), key=account + id_of(record), warnings=warnings)
        elif section == "connections":
            yield Edge(
                path, account + id_of(record, "sourceId"), account + id_of(record, "targetId"), record.get("label")
            )
        elif section in NOT_IMPORTED:
            yield Skipped(path, f"{NOT_IMPORTED[section]}, which is not imported.")
        elif section == "account":
            taken = (name for name in QUIZZES if record.get(name))
            yield from (Skipped(f"{path}/{name}", "A quiz result, which is not imported.") for name in taken)
