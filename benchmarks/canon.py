"""Fills a vault with ratified records, many to a statement of SQL. Ratifying them one by one takes minutes.

It writes the rows, events and index entries that proposing and ratifying would, and `verify` must accept them.
"""

from itertools import batched
from uuid import UUID

from django.db.models import prefetch_related_objects

from governance.canon import ledger
from governance.canon.models import Period, Record
from governance.claims.models import Claim, ClaimText, Evidence, Slot, SlotName
from governance.proposals import gates
from governance.proposals.models import Decision, DecisionText, Proposal, Status
from governance.proposals.propose import PROPOSED
from governance.proposals.verdicts import ACTIONS
from governance.world.models import Alias, Entity, Mention
from vault.db import bulk
from vault.log.writer import writing
from vault.memories import store
from vault.memories.models import Revision
from vault.search import index
from vault.tenancy.access import Caller, enter
from vault.tenancy.models import Membership, Role
from vault.text import digest, fold, new_salt

SUBJECTS_AT_ONCE = 100


def fill(vault, subjects):
    """`subjects` is pairs of a new name and its claims: dicts of `kind`, `attribute`, `statement` and `project`."""
    owner = Caller(Membership.objects.get(vault__uuid=vault, role=Role.OWNER).account_id)
    for some in batched(subjects, SUBJECTS_AT_ONCE, strict=False):
        with enter(owner, UUID(vault)) as actor, writing(actor) as log:
            _ratify(log, _propose(log, some))


def _adder(log):
    def add(model, rows):
        made = [model(vault=log.actor.vault, **row) for row in rows]
        bulk.insert(made)
        return made

    return add


def _propose(log, subjects):
    add, me = _adder(log), log.actor.identity
    drafts = [store.draft(log, {"content": "\n".join(c["statement"] for c in claims)}) for _, claims in subjects]
    memories = [memory for memory, _ in store.create(log, drafts)]
    revisions = dict(Revision.objects.filter(memory__in=memories).values_list("memory", "pk"))
    entities = add(Entity, ({"name": name} for name, _ in subjects))
    names = [{"entity": entity, "name": entity.name, "key": fold(entity.name)} for entity in entities]
    add(Alias, (name | {"first_entity": name["entity"], "created_at": log.now} for name in names))
    given = [
        (name, memory, claim)
        for name, memory, (_, claims) in zip(names, memories, subjects, strict=True)
        for claim in claims
    ]
    mentions = {(name["key"], fold(claim["project"] or "")): name for name, _, claim in given}
    add(Mention, (name | {"project": project} for (_, project), name in mentions.items()))
    slots = add(Slot, ({"entity": n["entity"], "first_entity": n["entity"], "exclusive": True} for n, _, _ in given))
    claims = add(
        Claim, ({"slot": s, "kind": c["kind"], "author": me} for s, (_, _, c) in zip(slots, given, strict=True))
    )
    slot_names, texts, quotes = [], [], []
    for claim, (name, memory, fields) in zip(claims, given, strict=True):
        words = {key: fields[key] for key in ("attribute", "statement", "project")}
        folded = {key: fold(fields[key] or "") for key in ("attribute", "project")}
        fingerprint = digest(claim.kind, fold(fields["statement"]), {"valid_from": None, "valid_to": None})
        slot_names.append({"slot": claim.slot, "subject": name["key"], **folded})
        texts.append({"claim": claim, "subject": name["name"], "salt": new_salt(), "fingerprint": fingerprint, **words})
        source = {"memory": memory.uuid, "revision_id": revisions[memory.pk], "number": 1}
        quotes.append({"claim": claim, "position": 0, "quote": fields["statement"], **source})
    for model, rows in ((SlotName, slot_names), (ClaimText, texts), (Evidence, quotes)):
        add(model, rows)
    prefetch_related_objects(claims, "evidence")
    same = {"vault": log.actor.vault, "operation": "create", "exclusive": True, "created_at": log.now}
    proposals = [Proposal(claim=claim, **same) for claim in claims]
    passed = gates.review(proposals[0], log.actor, log.now).gates
    assert all(gate["passed"] for gate in passed), passed
    for proposal in proposals:
        proposal.status, proposal.gates = Status.RATIFIED, passed
        proposal.seq = log.append(PROPOSED, proposal.uuid, proposal.digest())
    bulk.insert(proposals)
    return proposals


def _ratify(log, proposals):
    add, onwards = _adder(log), f"[{log.now.isoformat()},)"
    same = {"outcome": Status.RATIFIED, "policy": 0, "actor": log.actor.identity, "at": log.now}
    numbered = enumerate(proposals, log.revision + 1)
    decisions = add(Decision, ({"proposal": p, "seq": seq, "gates": p.gates, **same} for seq, p in numbered))
    add(DecisionText, ({"decision": decision, "salt": new_salt()} for decision in decisions))
    records = add(Record, ({"claim": decision.proposal.claim, "decision": decision} for decision in decisions))
    same = {"exclusive": True, "valid": onwards, "believed": onwards}
    add(Period, ({"record": r, "slot": r.claim.slot, "opened_by": r.decision, **same} for r in records))
    prefetch_related_objects(decisions, "opened__record", "closed")
    for decision in decisions:
        log.append(ACTIONS[Status.RATIFIED], decision.proposal.uuid, ledger.decision_digest(decision))
    index.add(log, [(record.decision.seq, ledger.document_of(record)) for record in records])
