from typing import Any

from django.db.models import Q, QuerySet

from governance.policy.models import Policy
from vault.errors import Invalid
from vault.log.writer import writing
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import EXTRACTOR, Identity

CHANGED = "policy.changed"


def current_policy(actor: Actor) -> Policy:
    actor.require(Right.SPONSOR)
    return Policy.current()


def proposers() -> QuerySet[Identity]:
    """Whom a rule may name."""
    return Identity.objects.filter(Q(kind=Identity.Kind.AGENT) | Q(kind=Identity.Kind.SYSTEM, name=EXTRACTOR))


def set_policy(actor: Actor, auto_ratify: list[dict[str, Any]] | None = None, max_waiting: int | None = None) -> Policy:
    """A new version, unless nothing changes. What is not given stays."""
    actor.require(Right.MANAGE)
    with writing(actor) as log:
        old = Policy.current()
        rules = old.auto_ratify if auto_ratify is None else _checked(auto_ratify)
        if (rules, max_waiting or old.max_waiting) == (old.auto_ratify, old.max_waiting):
            return old
        policy = Policy(
            vault=actor.vault,
            version=old.version + 1,
            auto_ratify=rules,
            max_waiting=max_waiting or old.max_waiting,
            author=actor.identity,
            created_at=log.now,
        )
        # A policy has no id of its own, so its event names its author.
        policy.seq = log.append(CHANGED, actor.identity.uuid, policy.digest())
        policy.save()
        return policy


def _checked(rules: list[dict[str, Any]]) -> list[dict[str, Any]]:
    agents = set(proposers().values_list("uuid", flat=True))
    for place, rule in enumerate(rules):
        if rule["agent"] not in agents:
            raise Invalid.field(f"auto_ratify[{place}].agent", "No such agent.")
    return [{"agent": str(rule["agent"]), "kinds": sorted(rule["kinds"])} for rule in rules if rule["kinds"]]
