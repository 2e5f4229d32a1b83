"""Undoing an agent's writes, and nobody else's."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from vault.errors import Conflict
from vault.log.models import Event
from vault.log.writer import Log
from vault.memories import store
from vault.memories.models import WRITTEN, Memory, Revision, Status
from vault.parts import Receipt
from vault.tenancy.models import Identity


def roll_back(log: Log, agent: Identity, since: datetime) -> Receipt:
    actions = (store.CREATED, store.UPDATED, store.TRASHED, store.RESTORED)
    touched = Event.objects.filter(actor=agent, at__gte=since, action__in=actions).values("object")
    moves = defaultdict(list)
    for event in Event.objects.filter(action__in=actions[2:], object__in=touched).order_by("seq"):
        moves[event.object].append(event)
    receipt: Receipt = {"trashed": [], "reverted": [], "restored": [], "kept": []}
    for memory in Memory.objects.readable_by(log.actor).filter(uuid__in=touched).order_by("pk").iterator(100):
        revisions = list(memory.revisions.order_by("number"))
        is_its = [each.author_id == agent.pk and each.created_at >= since for each in revisions]
        # Whether others last left it in the trash; the agent's own later moves do not count.
        earlier_moves = list(moves[memory.uuid])
        while earlier_moves and earlier_moves[-1].actor_id == agent.pk and earlier_moves[-1].at >= since:
            earlier_moves.pop()
        if all(is_its) and not earlier_moves:
            belongs_in_trash, changes = True, {}
        else:
            belongs_in_trash = bool(earlier_moves) and earlier_moves[-1].action == store.TRASHED
            changes = _earlier_values(revisions, is_its)
        try:
            with log.attempt() as attempt:
                outcomes, attempt.keep = _undo(log, memory, changes, belongs_in_trash), True
        except Conflict:  # another memory has since taken its external id or its name
            outcomes = ["kept"]
        for outcome in outcomes or ["kept"] * (is_its[0] and not belongs_in_trash):
            receipt[outcome].append(memory.uuid)
    return receipt


def _earlier_values(revisions: list[Revision], is_its: list[bool]) -> dict[str, Any]:
    """For each field, the value that it last had from anyone else."""
    values = {}
    for name in WRITTEN:
        kept = revisions[0]
        for before, revision, its in zip(revisions, revisions[1:], is_its[1:], strict=False):
            if not its and getattr(revision, name) != getattr(before, name):
                kept = revision
        # If someone else has worked on what the agent created, all that they saw stays.
        if is_its[0] and False in is_its:
            kept = revisions[max(place for place, its in enumerate(is_its) if not its)]
        values[name] = getattr(kept, name)
    return values


def _undo(log: Log, memory: Memory, changes: dict[str, Any], belongs_in_trash: bool) -> list[str]:
    outcomes = []
    if memory.status == Status.TRASHED and not belongs_in_trash:
        store.restore(log, memory)
        outcomes.append("restored")
    if memory.status == Status.ACTIVE and changes and store.revise(log, [(memory, changes)]):
        outcomes.append("reverted")
    if memory.status != Status.TRASHED and belongs_in_trash:
        store.trash(log, memory)
        outcomes.append("trashed")
    return outcomes
