"""Undoing an agent's writes, and nobody else's."""

from collections import defaultdict
from datetime import datetime
from itertools import batched
from typing import Any

from django.db.models import Prefetch

from vault.agents.models import Discounted
from vault.attachments.models import Attachment
from vault.connections.models import Merge
from vault.errors import Conflict
from vault.log.models import Event
from vault.log.writer import Log
from vault.memories import store
from vault.memories.models import WRITTEN, Memory, Revision, Status
from vault.parts import Receipt
from vault.tenancy.models import Identity

AT_ONCE = 200


def roll_back(log: Log, agent: Identity, since: datetime) -> Receipt:
    """Each memory that the agent touched becomes what the writes that still count have made of it."""
    is_discounted, moves = Discounted(), (store.TRASHED, store.RESTORED)
    touched = Event.objects.filter(
        actor=agent, at__gte=since, action__in=(store.CREATED, store.UPDATED, *moves)
    ).values("object")
    last_move, has_attachment = {}, defaultdict[int, bool](bool)
    # An expiry follows from a field, and goes if that is reverted.
    by_hand = Event.objects.filter(action__in=moves, object__in=touched).exclude(actor__kind=Identity.Kind.SYSTEM)
    for event in by_hand.order_by("seq"):
        if not is_discounted(event.actor_id, event.at):
            last_move[event.object] = event.action
    for pk, author, at in Attachment.objects.filter(memory__uuid__in=touched).values_list(
        "memory", "author", "created_at"
    ):
        has_attachment[pk] |= not is_discounted(author, at)
    keepers = set(Merge.objects.values_list("kept", flat=True))
    receipt: Receipt = {"trashed": [], "reverted": [], "restored": [], "kept": []}
    history = Prefetch("revisions", Revision.objects.order_by("number"))
    memories = Memory.objects.readable_by(log.actor).filter(uuid__in=touched).order_by("pk").prefetch_related(history)
    for some in batched(memories.iterator(AT_ONCE), AT_ONCE, strict=False):
        only_trashed, others = [], []
        for memory in some:
            revisions = list(memory.revisions.all())
            counts = [not is_discounted(each.author_id, each.created_at) for each in revisions]
            is_wanted = any(counts) or memory.uuid in last_move or has_attachment[memory.pk] or memory.pk in keepers
            belongs_in_trash = not is_wanted or last_move.get(memory.uuid) == store.TRASHED
            if (values := _values(revisions, counts)) or not belongs_in_trash:
                others.append((memory, values, belongs_in_trash, not counts[0] and not belongs_in_trash))
            elif memory.status != Status.TRASHED:
                only_trashed.append(memory)
        store.trash(log, *only_trashed)
        receipt["trashed"] += [memory.uuid for memory in only_trashed]
        for memory, values, belongs_in_trash, is_adopted in others:
            for outcome in _undo(log, memory, values, belongs_in_trash) or ["kept"] * is_adopted:
                receipt[outcome].append(memory.uuid)
    return receipt


def _values(revisions: list[Revision], counts: list[bool]) -> dict[str, Any]:
    """For each field, the last value that it was given by a revision that counts."""
    if not counts[0]:
        # If someone has worked on what the agent created, all that they saw stays.
        worked_on = [revision for revision, counted in zip(revisions, counts, strict=True) if counted]
        return worked_on[-1].written() if worked_on else {}
    values = revisions[0].written()
    for before, revision, counted in zip(revisions, revisions[1:], counts[1:], strict=False):
        if counted:
            values |= {
                name: getattr(revision, name) for name in WRITTEN if getattr(revision, name) != getattr(before, name)
            }
    return values


def _undo(log: Log, memory: Memory, values: dict[str, Any], belongs_in_trash: bool) -> list[str]:
    try:
        with log.attempt() as attempt:
            outcomes, attempt.keep = _change(log, memory, values, belongs_in_trash), True
    except Conflict:  # another memory has since taken its external id or its name
        return ["kept"]
    return outcomes


def _change(log: Log, memory: Memory, values: dict[str, Any], belongs_in_trash: bool) -> list[str]:
    outcomes = ["reverted"] if values and store.revise(log, [(memory, values)]) else []
    has_expired = memory.expires_at and memory.expires_at <= log.now
    if memory.status == Status.TRASHED and not belongs_in_trash and not has_expired:
        store.restore(log, memory)
        outcomes.append("restored")
    elif memory.status != Status.TRASHED and belongs_in_trash:
        store.trash(log, memory)
        outcomes.append("trashed")
    return outcomes
