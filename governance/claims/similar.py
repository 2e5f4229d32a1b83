"""Slots that may ask the same question as another, in other words."""

from difflib import SequenceMatcher

from django.db.models import Exists, OuterRef, Q

from governance.claims.models import Claim, Slot, SlotName
from governance.proposals.models import Status
from vault.tenancy.actor import Actor

CANDIDATES, SHOWN = 200, 5
ALIKE = 0.7


def similar_slots(actor: Actor, slot: Slot) -> list[SlotName]:
    name = slot.name
    in_use = Claim.objects.readable_by(actor).filter(slot=OuterRef("slot")).exclude(proposal__status=Status.REJECTED)
    others = SlotName.objects.filter(Exists(in_use), project__in=["", name.project]).exclude(slot__in=slot.siblings)
    others = others.select_related("slot")
    longest_word = max(name.subject.split(), key=len)
    nearby = Q(subject__startswith=name.subject[:4]) | Q(subject__contains=longest_word)
    found = {*others.filter(slot__entity=slot.entity_id)[:CANDIDATES], *others.filter(nearby)[:CANDIDATES]}

    def likeness(other: SlotName) -> float:
        attribute = _likeness(name.attribute, other.attribute)
        if other.slot.entity_id == slot.entity_id:
            return 1 + attribute  # an attribute can be named in quite other words, so all of the subject's count
        subject = _likeness(name.subject, other.subject)
        return subject + attribute if min(subject, attribute) >= ALIKE else 0

    ranked = sorted(((likeness(other), other.pk, other) for other in found), reverse=True)
    return [other for score, _, other in ranked[:SHOWN] if score]


def _likeness(one: str, other: str) -> float:
    words, other_words = (set(text.replace("_", " ").split()) for text in (one, other))
    contained = bool(words and other_words) and (words <= other_words or other_words <= words)
    return max(SequenceMatcher(None, one, other).ratio(), 0.9 * contained)
