"""Erasing quotes, and the claims that rest on nothing else. Ledger rows stay; empty text rows replace the words."""

from collections import defaultdict
from uuid import uuid4

from django.db.models import Q, QuerySet

from governance.canon import ledger
from governance.canon.models import Flag, Record
from governance.claims.models import Claim, ClaimText, Evidence, SlotName
from governance.contradictions.models import Contradiction
from governance.erasure import world
from governance.erasure.extent import claims_naming
from governance.intake.models import Intake
from governance.proposals import verdicts
from governance.proposals.models import ERASED, Decision, DecisionText, Operation, Proposal, Status
from vault.db import bulk
from vault.erasure.extent import Extent
from vault.errors import Forbidden
from vault.log.writer import Log
from vault.memories.models import Memory, Revision
from vault.parts import Receipt
from vault.tenancy.actor import Actor, Right
from vault.text import fold

# No folded name is in capitals, so nobody who is limited to projects reaches this one.
NO_PROJECT = "ERASED"


def erase(log: Log, extent: Extent) -> Receipt:
    memories = Memory.objects.filter(pk__in=extent.memories).values("uuid")
    quotes = Evidence.objects.filter(
        Q(memory__in=memories) | Q(revision__in=extent.revisions) | extent.named_in("quote")
    )
    touched = set(quotes.values_list("claim", flat=True))
    moved = _moved_to_the_redacted_text(quotes, extent)
    quotes.delete()
    bulk.insert(moved)
    gone = _left_with_nothing(touched, extent)
    touched |= gone
    if not extent.purge:
        _require_erasable(log.actor, touched)
    names = world.Names.of(extent, gone)
    _blank_claims(log, gone)
    _blank_reasons(log, extent, gone)
    changed = touched | _rename_slots(log, gone)
    _decide(log, touched, changed)
    _erase_intakes(log, extent, gone, changed)
    records = Record.objects.order_by("pk").values_list("uuid", flat=True)
    return {
        "claims": list(Claim.objects.filter(pk__in=gone).order_by("pk").values_list("uuid", flat=True)),
        "canon": list(records.filter(claim__in=gone)),
        "weakened": list(records.filter(claim__in=touched - gone - {quote.claim_id for quote in moved})),
        "entities": names.forget(extent),
    }


def _moved_to_the_redacted_text(quotes: QuerySet[Evidence], extent: Extent) -> list[Evidence]:
    """A claim that has nothing to do with what was masked goes on quoting the same words."""
    moved = []
    for quote in quotes.select_related("claim__text") if extent.redacted else ():
        text, newest = quote.claim.text, Revision.objects.filter(memory__uuid=quote.memory).latest("number")
        words = fold(f"{text.subject} {text.attribute} {text.statement}")
        is_there = quote.quote in newest.content or quote.quote in newest.title
        if is_there and not any(fold(value) in words for value in extent.redacted):
            quote.revision, quote.number = newest, newest.number
            moved.append(quote)
    return moved


def _left_with_nothing(touched: set[int], extent: Extent) -> set[int]:
    standing = set(Evidence.objects.filter(claim__in=touched).values_list("claim", flat=True))
    gone = touched - standing | set(claims_naming(extent).values_list("pk", flat=True))
    # A change of exclusivity has only its target's words.
    copies = Proposal.objects.filter(
        operation=Operation.SET_EXCLUSIVE, target__in=Record.objects.filter(claim__in=gone).values("uuid")
    )
    return gone | set(copies.values_list("claim", flat=True))


def _require_erasable(actor: Actor, claims: set[int]) -> None:
    if not actor.can(Right.CURATE) and Record.objects.filter(claim__in=claims).exists():
        raise Forbidden("Canon quotes this, so only a curator may erase it.", code="evidence_of_canon")
    if Claim.objects.filter(actor.within_projects("slot__name__project"), pk__in=claims).count() < len(claims):
        raise Forbidden("A claim in a project that you cannot reach quotes this.", code="project_forbidden")


def _blank_claims(log: Log, gone: set[int]) -> None:
    Evidence.objects.filter(claim__in=gone).delete()
    ClaimText.objects.filter(claim__in=gone).delete()
    bulk.insert([ClaimText(vault_id=log.actor.vault.pk, claim_id=pk, erased=True) for pk in sorted(gone)])
    Flag.objects.raised().filter(record__claim__in=gone).update(cleared_at=log.now)


def _blank_reasons(log: Log, extent: Extent, gone: set[int]) -> None:
    sides = Q(existing__claim__in=gone) | Q(candidate__claim__in=gone)
    Contradiction.objects.filter(sides | extent.named_in("reason")).update(reason=None)
    texts = DecisionText.objects.filter(Q(decision__proposal__claim__in=gone) | extent.named_in("reason"))
    ids = list(texts.exclude(reason="").values_list("decision", flat=True))
    DecisionText.objects.filter(decision__in=ids).delete()
    bulk.insert([DecisionText(vault_id=log.actor.vault.pk, decision_id=pk) for pk in ids])
    decisions = Decision.objects.filter(pk__in=ids).select_related("text", "proposal").order_by("seq")
    for decision in decisions.prefetch_related("opened__record", "closed__record"):
        log.erased(decision.seq, decision.proposal.uuid, ledger.decision_digest(decision))


def _with_claims[Row: (Proposal, Intake)](rows: QuerySet[Row]) -> QuerySet[Row]:
    return rows.select_related("claim__text", "claim__slot__name").prefetch_related("claim__evidence").order_by("seq")


def _decide(log: Log, touched: set[int], changed: set[int]) -> None:
    for proposal in _with_claims(Proposal.objects.filter(claim__in=changed).select_related("claim__record")):
        log.erased(proposal.seq, proposal.uuid, proposal.digest())
        if proposal.is_waiting and proposal.claim.text.erased:
            verdicts.record(log, proposal, Status.REJECTED, reason="Withdrawn, because it was erased.")
        if proposal.claim_id in touched and hasattr(proposal.claim, "record"):
            verdicts.record(log, proposal, ERASED)


def _erase_intakes(log: Log, extent: Extent, gone: set[int], changed: set[int]) -> None:
    redacted = Revision.objects.filter(pk__in=() if extent.purge else extent.revisions).values("memory")
    going = Intake.objects.filter(Q(observation__in=extent.memories) | Q(observation__in=redacted) | Q(claim__in=gone))
    for seq, uuid in going.order_by("seq").values_list("seq", "uuid"):
        log.erased(seq, uuid)
    going.delete()
    for intake in _with_claims(Intake.objects.filter(claim__in=changed)):
        log.erased(intake.seq, intake.uuid, intake.digest())


def _rename_slots(log: Log, gone: set[int]) -> set[int]:
    """A slot bears the subject of its first claim. Returns the claims that are left in the slots that lose it."""
    slots = Claim.objects.filter(pk__in=gone).values("slot")
    left = defaultdict[int, dict[int, str]](dict)
    texts = ClaimText.objects.filter(claim__slot__in=slots, erased=False)
    for slot, claim, subject in texts.values_list("claim__slot", "claim", "subject"):
        left[slot][claim] = fold(subject)
    names = [
        name for name in SlotName.objects.filter(slot__in=slots) if name.subject not in left[name.slot_id].values()
    ]
    SlotName.objects.filter(pk__in=[name.pk for name in names]).delete()
    for name in names:
        if not left[name.slot_id]:
            name.attribute, name.project = "", NO_PROJECT
        free = (
            subject
            for subject in sorted(left[name.slot_id].values())
            if not SlotName.objects.filter(subject=subject, attribute=name.attribute, project=name.project).exists()
        )
        name.subject = next(free, uuid4().hex)
        bulk.insert([name])
    return {claim for name in names for claim in left[name.slot_id]}
