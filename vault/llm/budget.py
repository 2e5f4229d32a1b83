"""A call reserves the most that it could cost, so that several workers together cannot overspend."""

from datetime import UTC, datetime, time, timedelta

from django.db.models import F, Sum
from django.utils import timezone

from vault.db.scope import scope
from vault.llm import switch
from vault.llm.models import Usage
from vault.tenancy.models import Vault
from vault.work.consumers import NotNow


class OverBudget(Exception):
    """It needs more than a whole day's budget, so waiting would not help."""


def spent_today() -> int:
    return int(Usage.objects.filter(day=timezone.now().date()).aggregate(total=Sum("tokens", default=0))["total"])


def reserve(vault_id: int, purpose: str, tokens: int, whole: int) -> Usage:
    """`whole` is for the job that this call is a piece of, which is not begun unless it can be finished."""
    today = timezone.now().date()
    with scope(vault_id):
        vault = Vault.objects.select_for_update(no_key=True).filter(pk=vault_id).first()
        if vault is None or not switch.is_on(vault):
            raise NotNow
        if whole > vault.model_budget:
            raise OverBudget
        usage, _ = Usage.objects.get_or_create(vault=vault, day=today, purpose=purpose)
        if spent_today() + whole <= vault.model_budget:
            Usage.objects.filter(pk=usage.pk).update(calls=F("calls") + 1, tokens=F("tokens") + tokens)
            return usage
        Usage.objects.filter(pk=usage.pk).update(problem="budget_spent")
    raise NotNow(datetime.combine(today + timedelta(days=1), time(), UTC))


def settle(usage: Usage, unspent: int, problem: str | None) -> None:
    with scope(usage.vault_id):
        Usage.objects.filter(pk=usage.pk).update(tokens=F("tokens") - unspent, problem=problem)
