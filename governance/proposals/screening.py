"""A claim's words would reach the queue, the world model and canon, so they are screened as a memory's are."""

from typing import Any

from vault.log.writer import Log
from vault.memories import store
from vault.screening.screen import findings_in
from vault.screening.text import masked

WORDS = ("subject", "attribute", "statement", "project")


def screened(log: Log, fields: dict[str, Any]) -> dict[str, Any]:
    """If anything is found, the claim is kept as a quarantined memory, and goes on to the gates with that masked."""
    quotes = fields.get("evidence", [])
    text = "\n".join(filter(None, [*map(fields.get, WORDS), *(quote["quote"] for quote in quotes)]))
    values = [text[finding.start : finding.end] for finding in findings_in(log.actor.vault, text)]
    if not values:
        return fields
    kept = {"title": "A proposal that was held back", "content": text, "project": fields.get("project")}
    [(memory, _)] = store.create(log, [store.draft(log, kept)])
    return (
        fields
        | {name: masked(fields[name], values) for name in WORDS if name in fields}
        | {"evidence": [quote | {"quote": masked(quote["quote"], values)} for quote in quotes]}
        | {"quarantined": memory.uuid}
    )
