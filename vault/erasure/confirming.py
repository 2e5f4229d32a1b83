"""Erasing in two steps, of which the second takes no more than the first has shown."""

from typing import Any

from django.db.models import Max

from vault.db.scope import scope
from vault.erasure.actions import erase
from vault.errors import Conflict
from vault.log.models import Event
from vault.memories import store
from vault.parts import Receipt
from vault.tenancy.actor import Actor
from vault.text import digest


def preview(actor: Actor, **what: Any) -> tuple[Receipt, str]:
    """What would go, and the seal that confirms just that."""
    with scope(actor.vault.pk):  # so that the vault stays locked until it is sealed
        receipt = erase(actor, dry_run=True, **what)
        return receipt, _seal(receipt)


def confirm(actor: Actor, seal: str, **what: Any) -> Receipt:
    with scope(actor.vault.pk):
        receipt = erase(actor, **what)
        if _seal(receipt) != seal:
            raise Conflict("Nothing was erased: what would go has changed since the preview.", code="changed")
        return receipt


def _seal(receipt: Receipt) -> str:
    """An edit counts too: nobody has previewed its words."""
    edits = Event.objects.filter(action=store.UPDATED, object__in=receipt["memories"])
    return digest({kind: sorted(ids) for kind, ids in receipt.items()}, edits.aggregate(last=Max("seq"))["last"])
