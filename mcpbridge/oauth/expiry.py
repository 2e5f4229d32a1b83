"""Removes what has expired. Every check looks at the time itself, so none depends on this."""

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
    for table in (RefreshToken, AccessToken, Client):
        table.objects.filter(expires__lte=now).delete()
