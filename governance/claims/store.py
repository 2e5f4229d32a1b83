"""Storing a claim, in the slot that its subject and attribute name."""

from typing import Any

from governance.claims.models import Claim, ClaimText, Evidence, Slot, SlotName
from governance.world.entities import entity_named
from vault.log.writer import Log
from vault.memories.models import Memory, Revision
from vault.text import digest, fold, new_salt


def store_claim(log: Log, fields: dict[str, Any]) -> Claim:
    vault, slot = log.actor.vault, _slot(log, fields)
    validity = {name: fields.get(name) for name in ("valid_from", "valid_to")}
    claim = Claim.objects.create(vault=vault, slot=slot, kind=fields["kind"], author=log.actor.identity, **validity)
    statement, salt = fields.get("statement") or "", new_salt()
    ClaimText.objects.create(
        vault=vault,
        claim=claim,
        subject=fields["subject"],
        attribute=fields["attribute"],
        statement=statement,
        project=fields.get("project"),
        salt=salt,
        fingerprint=digest(fields["kind"], fold(statement), validity),
    )
    _store_evidence(log, claim, fields.get("evidence", []))
    return claim


def _slot(log: Log, fields: dict[str, Any]) -> Slot:
    """Any alias of the subject leads to the same slot."""
    vault, entity = log.actor.vault, entity_named(log, fields["subject"], fields.get("project"))
    key = {name: fold(fields.get(name) or "") for name in ("attribute", "project")}
    name = SlotName.objects.filter(slot__entity=entity, **key).select_related("slot").order_by("pk").first()
    if name is None:
        slot = Slot.objects.create(vault=vault, entity=entity, first_entity=entity)
        name = SlotName.objects.create(vault=vault, slot=slot, subject=fold(fields["subject"]), **key)
    found: Slot = name.slot
    return found


def _store_evidence(log: Log, claim: Claim, quotes: list[dict[str, Any]]) -> None:
    memories = Memory.objects.readable_by(log.actor).filter(uuid__in=[quote["memory"] for quote in quotes])
    newest = {uuid: (pk, number) for uuid, pk, number in memories.values_list("uuid", "pk", "revision")}
    for position, quote in enumerate(quotes):
        revision = None
        if quote["memory"] in newest:
            memory, number = newest[quote["memory"]]
            readable = Revision.objects.readable_by(log.actor).only("number")
            revision = readable.filter(memory=memory, number=quote.get("revision") or number).first()
        Evidence.objects.create(
            vault_id=claim.vault_id,
            claim=claim,
            position=position,
            memory=quote["memory"],
            revision=revision,
            number=revision.number if revision else None,
            quote=quote["quote"],
        )
