"""Makes the sample vault from `skerry.yaml`, through the same actions and checks as any other writer."""

from datetime import datetime, timedelta
from importlib.resources import files
from typing import Any

import yaml
from django.db import transaction
from django.utils import timezone

from governance.proposals.decide import decide
from governance.proposals.propose import propose
from governance.proposals.serializers import ProposalInput
from vault.accounts.models import Account
from vault.agents.actions import create_agent
from vault.compost.actions import prune
from vault.connections.actions import create_connection
from vault.journal.actions import write_entry
from vault.journal.serializers import EntryInput
from vault.mail.board import write_post
from vault.mail.sending import send
from vault.memories import actions
from vault.memories.models import Memory
from vault.memories.serializers import MemoryChanges, MemoryInput
from vault.rest.inputs import validated
from vault.tenancy.access import Caller, enter
from vault.tenancy.actions import create_vault
from vault.tenancy.actor import SCOPES, Actor
from vault.tenancy.models import Role, Vault

EXTERNAL_ID = "starkeep-sample"


@transaction.atomic
def sample_vault(account: Account) -> Vault:
    """The account's sample vault, which is made whole the first time."""
    story = yaml.safe_load(files(__package__).joinpath("skerry.yaml").read_bytes())
    left = Vault.objects.filter(creator=account, external_id=EXTERNAL_ID).exclude(memberships__account=account)
    left.update(external_id=None)
    vault, is_new = create_vault(account, story["name"], EXTERNAL_ID)
    if is_new:
        with enter(Caller(account.pk), vault.uuid) as owner:
            Telling(owner, story).tell()
    return vault


class Telling:
    def __init__(self, owner: Actor, story: dict[str, Any]) -> None:
        self.owner, self.story = owner, story
        self.memories: dict[str, Memory] = {}
        # Their tokens are thrown away, so nobody can act as them.
        self.agents = {
            name: Actor.of(owner.vault, create_agent(owner, name, SCOPES)[0], Role.OWNER) for name in story["agents"]
        }

    def tell(self) -> None:
        for entry in self.story["memories"]:
            self._write(entry)
        for source, label, target in self.story["connections"]:
            create_connection(self.owner, self.memories[source].uuid, self.memories[target].uuid, label)
        records: dict[str, Any] = {}
        for entry in self.story["claims"]:
            self._claim(entry, records)
        for title in self.story["trash"]:
            actions.trash_memory(self.owner, self.memories[title].uuid)
        self._add_what_is_personal()

    def _add_what_is_personal(self) -> None:
        for entry in self.story["journal"]:
            entry["memories"] = [str(self.memories[title].uuid) for title in entry.get("memories", ())]
            write_entry(self._author(entry), validated(EntryInput, entry))
        for entry in self.story["compost"]:
            memory, _ = actions.create_memory(self.owner, {"content": entry.pop("memory")})
            prune(self.owner, memory.uuid, **entry)
        for entry in self.story["mail"]:
            send(self._author(entry), to=str(self.owner.identity.uuid), **entry)
        for entry in self.story["board"]:
            write_post(self._author(entry), **entry)

    def _author(self, entry: dict[str, Any]) -> Actor:
        return self.agents[entry.pop("by")] if "by" in entry else self.owner

    def _write(self, entry: dict[str, Any]) -> None:
        author, edits, name = self._author(entry), entry.pop("edits", []), entry.pop("name", None)
        entry["occurred_at"] = _ago(entry.pop("days")) + timedelta(minutes=3 * len(self.memories))
        memory, _ = actions.create_memory(author, validated(MemoryInput, entry))
        for changes in edits:
            actions.update_memory(author, memory.uuid, validated(MemoryChanges, changes))
        self.memories[name or memory.title] = memory

    def _claim(self, entry: dict[str, Any], records: dict[str, Any]) -> None:
        author, outcome, reason = self._author(entry), entry.pop("outcome", None), entry.pop("reason", None)
        topic = f"{entry['subject']}/{entry['attribute']}"
        entry["evidence"] = [{"memory": self.memories[entry.pop("memory")].uuid, "quote": entry.pop("quote")}]
        if "days" in entry:
            entry["valid_from"] = _ago(entry.pop("days"))
        if "operation" in entry:
            entry["target"] = records[topic]
        proposal, _ = propose(author, validated(ProposalInput, entry))
        if outcome and (record := decide(self.owner, proposal.uuid, outcome, reason=reason).canon_record):
            records[topic] = record.uuid


def _ago(days: int) -> datetime:
    return timezone.now().replace(hour=17, minute=0, second=0, microsecond=0) - timedelta(days=days)
