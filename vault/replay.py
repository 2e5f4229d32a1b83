"""Rebuilds everything that is derived, while the vault is in use."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from vault.log.writer import Log, writing
from vault.parts import parts
from vault.tenancy.actions import system_actor
from vault.tenancy.actor import Actor
from vault.tenancy.models import Vault

AT_ONCE = 100


def replay(vault: Vault) -> None:
    actor = system_actor(vault, "replay")
    for part in parts:
        part.replay(actor)


def in_steps(actor: Actor, rows: QuerySet[Any], step: Callable[[Log, list[Any]], None]) -> None:
    """Go through the rows a few at a time, each time under the vault's lock."""
    after = 0
    while True:
        with writing(actor) as log:
            some = list(rows.filter(pk__gt=after).order_by("pk")[:AT_ONCE])
            if not some:
                return
            step(log, some)
        after = some[-1].pk
