"""Putting a claim before the curators."""

from typing import Any

from django.db import transaction

from governance.canon.ledger import overlap
from governance.canon.models import Period, Record
from governance.claims.models import Claim, ClaimText, Evidence, Slot, SlotName
from governance.proposals import gates
from governance.proposals.decide import reject_at_gates
from governance.proposals.models import Operation, Proposal, Status
from governance.proposals.queries import get_proposal
from vault.errors import Invalid
from vault.log.writer import Log, writing
from vault.memories.models import Memory, Revision
from vault.tenancy.access import actor_for
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity
from vault.text import digest, fold, new_salt

PROPOSED = "proposal.created"


def propose(actor: Actor, fields: dict[str, Any]) -> tuple[Proposal, bool]:
    """The proposal, and whether it is new. `fields` come from `ProposalInput`."""
    actor.require(Right.PROPOSE)
    with writing(actor) as log:
        fields = _with_defaults(actor, fields)
        actor.require_project(fields.get("project"))
        with transaction.atomic():
            proposal = _store(log, fields)
            review = gates.review(proposal, actor, log.now)
            earlier = _earlier(log, proposal, review)
            transaction.set_rollback(earlier is not None)
        if earlier:
            return get_proposal(actor, earlier.uuid), False
        log.append(PROPOSED, proposal.uuid, proposal.digest())
        proposal.gates = review.gates
        proposal.save(update_fields=["gates"])
        if review.fails_for_good:
            reject_at_gates(log, proposal)
        return get_proposal(actor, proposal.uuid), True


def _with_defaults(actor: Actor, fields: dict[str, Any]) -> dict[str, Any]:
    """A proposal with a target need not repeat what the target is about."""
    target = Record.objects.readable_by(actor).filter(uuid=fields["target"]).first() if fields.get("target") else None
    if target:
        text = target.claim.text
        fields = {
            "kind": target.claim.kind,
            "subject": text.subject,
            "attribute": text.attribute,
            "project": text.project,
        } | fields
    if missing := [name for name in ("kind", "subject", "attribute") if name not in fields]:
        if fields.get("target"):
            raise Invalid.field("target", "No such canon record.")
        raise Invalid({name: ["This field is required."] for name in missing})
    return fields


def _store(log: Log, fields: dict[str, Any]) -> Proposal:
    actor, vault = log.actor, log.actor.vault
    key = {name: fold(fields.get(name) or "") for name in ("subject", "attribute", "project")}
    name = SlotName.objects.filter(**key).select_related("slot").first()
    name = name or SlotName.objects.create(vault=vault, slot=Slot.objects.create(vault=vault), **key)
    validity = {name: fields.get(name) for name in ("valid_from", "valid_to")}
    claim = Claim.objects.create(vault=vault, slot=name.slot, kind=fields["kind"], author=actor.identity, **validity)
    statement = fields.get("statement") or ""
    ClaimText.objects.create(
        vault=vault,
        claim=claim,
        subject=fields["subject"],
        attribute=fields["attribute"],
        statement=statement,
        project=fields.get("project"),
        salt=new_salt(),
        fingerprint=digest(key, fields["kind"], fold(statement), validity),
    )
    quotes = fields.get("evidence", [])
    memories = Memory.objects.readable_by(actor).filter(uuid__in=[quote["memory"] for quote in quotes])
    newest = dict(memories.values_list("uuid", "revision"))
    for position, quote in enumerate(quotes):
        number = quote.get("revision", newest[quote["memory"]]) if quote["memory"] in newest else 0
        revision = (
            Revision.objects.readable_by(actor).filter(memory__uuid=quote["memory"], number=number).only("pk").first()
        )
        Evidence.objects.create(
            vault=vault,
            claim=claim,
            position=position,
            memory=quote["memory"],
            revision=revision,
            number=number if revision else None,
            quote=quote["quote"],
        )
    return Proposal.objects.create(
        vault=vault,
        claim=claim,
        operation=fields.get("operation", Operation.CREATE),
        target=fields.get("target"),
        exclusive=fields.get("exclusive", True),
        created_at=log.now,
        seq=log.revision + 1,
    )


def _earlier(log: Log, proposal: Proposal, review: gates.Review) -> Proposal | None:
    """The same claim while it waits or is canon, or the same claim on the same evidence."""
    alike = Proposal.objects.readable_by(log.actor).filter(claim__text__fingerprint=proposal.claim.text.fingerprint)
    quotes = _quotes(proposal)
    for other in alike.exclude(pk=proposal.pk).order_by("-pk"):
        same_request = (other.operation, other.target) == (proposal.operation, proposal.target)
        if other.is_waiting and same_request:
            # One that can no longer be ratified must not stand in for one that can.
            if review.fails_for_good or not gates.review(other, actor_for(other.claim.author), log.now).fails_for_good:
                return other
            continue
        if other.status == Status.RATIFIED and (same_request or not proposal.target):
            periods = Period.objects.believed().filter(record__claim=other.claim_id)
            if any(overlap(period.valid, span) for period in periods for span in review.change.spans):
                return other
        if same_request and _quotes(other) == quotes:
            # What the gates turned away gets a new hearing once the cause has gone.
            turned_away = other.decisions.filter(actor__kind=Identity.Kind.SYSTEM).exists()
            if not turned_away or other.gates == review.gates:
                return other
    return None


def _quotes(proposal: Proposal) -> set[tuple[Any, ...]]:
    return set(proposal.claim.evidence.values_list("memory", "quote"))
