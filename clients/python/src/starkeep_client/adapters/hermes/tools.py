"""The tools that the provider gives the model. The server validates their arguments."""

from typing import Any
from uuid import UUID

from starkeep_client.adapters.connection import Vault
from starkeep_client.errors import StarkeepError

KINDS = ["fact", "belief", "preference", "constraint", "goal", "procedure", "value", "identity_trait"]
REPLY_CHARS = 12_000


def _tool(name: str, description: str, **parameters: str | list[str]) -> dict[str, Any]:
    properties = {
        each: {"type": "string", "enum" if isinstance(about, list) else "description": about}
        for each, about in parameters.items()
    }
    schema = {"type": "object", "properties": properties, "required": list(parameters)}
    return {"name": f"starkeep_{name}", "description": description, "parameters": schema}


SCHEMAS = [
    _tool(
        "recall",
        "Search the vault. Canon is ratified, and the only authority. Nobody has vouched for a memory.",
        query="A question, or some words.",
    ),
    _tool("remember", "Store a memory in the vault. It is evidence, not canon.", content="The text, in Markdown."),
    _tool(
        "propose",
        "Put a claim before the vault's curators. It becomes canon only if they ratify it.",
        kind=KINDS,
        subject="What the claim is about, such as 'billing service'.",
        attribute="Which aspect of it, such as 'database'.",
        statement="The claim, as a sentence that stands alone.",
        evidence="The words that show it, exactly as they were said.",
    ),
    _tool("why", "Show a canon record's evidence, who ratified it, and its history.", id="The record's id."),
]
REQUIRED = {schema["name"]: schema["parameters"]["required"] for schema in SCHEMAS}


def call(vault: Vault, name: str, given: dict[str, Any]) -> Any:
    if name not in REQUIRED:
        raise StarkeepError(f"There is no tool named {name}.")
    if missing := [each for each in REQUIRED[name] if not isinstance(given.get(each), str)]:
        raise StarkeepError(f"Give {', '.join(missing)}, as text.")
    if name == "starkeep_recall":
        return vault.post("recall", query=given["query"], max_chars=REPLY_CHARS)
    if name == "starkeep_remember":
        memory = vault.post("memories", content=given["content"])
        return {each: memory[each] for each in ("id", "title", "status", "findings")}
    if name == "starkeep_propose":
        claim = {each: given[each] for each in ("subject", "attribute", "statement")}
        return vault.post(
            "intake", kind="conversation_preference", claim_kind=given["kind"], message=given["evidence"], **claim
        )
    try:
        return vault.get(f"canon/{UUID(given['id'])}/why")
    except ValueError:
        raise StarkeepError("id: Give a record's id, as recall shows it.") from None
