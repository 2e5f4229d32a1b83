"""A daily e-mail for curators who ask for it. It says how much waits, and nothing of what."""

import logging
from datetime import timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from governance.proposals.queries import waiting_count
from vault.tenancy.access import Caller, enter
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Membership

INTERVAL, RETRY = timedelta(days=1), timedelta(hours=1)

logger = logging.getLogger(__name__)


def _membership(actor: Actor) -> QuerySet[Membership]:
    return Membership.objects.filter(vault=actor.vault, account=actor.identity.account)


def is_subscribed(actor: Actor) -> bool:
    return _membership(actor).filter(digest_due_at__isnull=False).exists()


def subscribe(actor: Actor, wanted: bool) -> None:
    actor.require(Right.CURATE)
    if wanted != is_subscribed(actor):
        _membership(actor).update(digest_due_at=timezone.now() if wanted else None)


def send_due() -> None:
    now = timezone.now()
    due = Membership.objects.filter(digest_due_at__lte=now, account__is_active=True)
    for membership in due.select_related("vault", "account"):
        # Of several workers, only the one that moves the time on sends.
        if not due.filter(pk=membership.pk).update(digest_due_at=now + INTERVAL):
            continue
        with enter(Caller(membership.account_id), membership.vault.uuid) as actor:
            count = waiting_count(actor) if actor.can(Right.CURATE) else 0
        if not count:
            continue
        address = settings.STARKEEP_URL + reverse("admin:queue", args=[membership.vault.uuid])
        body = (
            f"Proposals waiting for a curator: {count}\n\n{address}\n\nSwitch this off under Policy in the console.\n"
        )
        try:
            send_mail(f"[Starkeep] Proposals waiting: {count}", body, None, [membership.account.email])
        except OSError as error:
            logger.warning("A digest could not be sent: %s", error)
            Membership.objects.filter(pk=membership.pk, digest_due_at=now + INTERVAL).update(digest_due_at=now + RETRY)
