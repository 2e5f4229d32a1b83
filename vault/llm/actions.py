from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from vault.errors import Conflict
from vault.llm import budget, switch
from vault.llm.models import Usage
from vault.log.writer import writing
from vault.memories.models import Memory
from vault.tenancy.actions import system_identity
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import EXTRACTOR, Identity
from vault.work.consumers import resume_remote, start_remote

HISTORY = timedelta(days=30)


@dataclass(frozen=True)
class ModelState:
    available: bool
    on: bool
    name: str
    budget: int
    spent_today: int
    unchecked: int
    usage: list[Usage]
    extractor: Identity | None


def model_state(actor: Actor) -> ModelState:
    """Every member may know whether what they write goes to a model. What it costs is for owners."""
    actor.require(Right.SPONSOR)
    is_owner = actor.can(Right.MANAGE)
    usage = Usage.objects.filter(day__gt=timezone.now().date() - HISTORY).order_by("-day", "purpose")
    return ModelState(
        available=bool(settings.ANTHROPIC_API_KEY),
        on=switch.is_on(actor.vault),
        name=settings.STARKEEP_LANGUAGE_MODEL,
        budget=actor.vault.model_budget,
        spent_today=budget.spent_today() if is_owner else 0,
        unchecked=Memory.objects.readable_by(actor).live().filter(unchecked=True).count(),
        usage=list(usage) if is_owner else [],
        extractor=Identity.objects.filter(kind=Identity.Kind.SYSTEM, name=EXTRACTOR, restored_at=None).first(),
    )


def set_model(actor: Actor, on: bool | None = None, budget: int | None = None) -> ModelState:
    actor.require(Right.MANAGE)
    if on and not settings.ANTHROPIC_API_KEY:
        raise Conflict("The operator has not set ANTHROPIC_API_KEY, so there is no model to use.", code="no_model")
    vault = actor.vault
    with writing(actor) as log:
        vault.refresh_from_db()
        was = vault.model_on, vault.model_budget
        vault.model_on, vault.model_budget = was[0] if on is None else on, budget or was[1]
        if (vault.model_on, vault.model_budget) != was:
            vault.save(update_fields=["model_on", "model_budget"])
            log.append("model.changed", actor.identity.uuid)
            if not vault.model_on:
                Memory.objects.filter(unchecked=True).update(unchecked=False)  # no check is to come
            elif was[0]:
                resume_remote(log)
            else:
                system_identity(vault, EXTRACTOR)
                start_remote(log)
        return model_state(actor)
