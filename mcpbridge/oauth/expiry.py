"""Removes what has expired. A check of a code or a token looks at the time itself, and does not depend on this."""

from django.db.models import Exists, OuterRef
from django.utils import timezone

from mcpbridge.oauth.models import AccessToken, Client, Code, RefreshToken
from vault.accounts.models import Credential


def clear_expired() -> None:
    now = timezone.now()
    renewable = RefreshToken.objects.filter(credential=OuterRef("pk"), expires__gt=now)
    for model in (Code, RefreshToken):
        lapsed = model.objects.filter(expires__lte=now).values_list("credential", flat=True)
        Credential.objects.filter(~Exists(renewable), pk__in=lapsed).delete()
    for table in (RefreshToken, AccessToken):
        table.objects.filter(expires__lte=now).delete()
    Client.objects.filter(~Exists(Code.objects.filter(application=OuterRef("pk"))), expires__lte=now).delete()
