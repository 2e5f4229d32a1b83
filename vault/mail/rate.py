from datetime import timedelta
from math import ceil

from django.db.models import Q

from vault import limits
from vault.errors import Refusal
from vault.log.writer import Log
from vault.mail.models import Dispatch

WINDOW = timedelta(hours=1)


class TooMuchMail(Refusal):
    status = 429
    code = "too_much_mail"


def count_dispatch(log: Log) -> None:
    """Making more agents does not lift the second limit."""
    sender = log.actor.identity
    member = sender.sponsor_id or sender.pk
    Dispatch.objects.filter(at__lte=log.now - WINDOW).delete()
    for whose, most, who in (
        (Q(sender=sender), limits.MAIL_AN_HOUR, "You"),
        (Q(sender=member) | Q(sender__sponsor=member), limits.MAIL_AN_HOUR_WITH_AGENTS, "A member and their agents"),
    ):
        for at in Dispatch.objects.filter(whose).order_by("-at").values_list("at", flat=True)[most - 1 : most]:
            wait = ceil((at + WINDOW - log.now).total_seconds())
            detail = f"{who} may send {most} letters and posts an hour. Try again in {ceil(wait / 60)} min."
            raise TooMuchMail(detail, retry_after=wait)
    Dispatch.objects.create(vault=log.actor.vault, sender=sender, at=log.now)
