"""django-oauth-toolkit's tables. They are global, and hold no content and no secret but as a digest.

An approval is a `Credential` of its agent. Its code and tokens go with it, so whatever ends an agent's token ends them.
"""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone
from oauth2_provider import models as toolkit

from vault.accounts.models import Credential

UNUSED_CLIENT_LASTS = timedelta(days=7)
USED_CLIENT_LASTS = timedelta(days=365)
REFRESH_TOKEN_LASTS = timedelta(days=90)

if TYPE_CHECKING:
    ForeignKey = models.ForeignKey
else:

    class ForeignKey(models.ForeignKey):
        """Cascades in the database: done in Python, a revocation would fail whenever a refresh overtook it."""

        def check(self, **kwargs):
            # E323 is for Python cascades below one in the database, and there are none.
            return [error for error in super().check(**kwargs) if error.id != "fields.E323"]


def _unused_until() -> datetime:
    return timezone.now() + UNUSED_CLIENT_LASTS


class Client(toolkit.AbstractApplication):  # type: ignore[misc]
    user = None
    # The library's hash is a password's, which a stranger could make the server work out again and again.
    hash_client_secret = False
    client_secret = models.TextField(default="", blank=True)  # its digest
    expires = models.DateTimeField(default=_unused_until, db_index=True)

    def get_allowed_schemes(self) -> list[str]:
        """`redirects.check` has passed them all."""
        return [urlsplit(uri).scheme for uri in self.redirect_uris.split()]


class Issued(models.Model):
    credential = ForeignKey(Credential, models.DB_CASCADE, related_name="+")
    application = ForeignKey(Client, models.DB_CASCADE, related_name="+")
    expires = models.DateTimeField(db_index=True)

    class Meta:
        abstract = True


class Code(Issued, toolkit.AbstractGrant):  # type: ignore[misc]
    user = None


class AccessToken(Issued, toolkit.AbstractAccessToken):  # type: ignore[misc]
    user = source_refresh_token = id_token = None


class RefreshToken(Issued, toolkit.AbstractRefreshToken):  # type: ignore[misc]
    """`revoked` is when it was first used. It is kept until it expires, so that a late use is noticed."""

    user = access_token = token_family = None

    class Meta:
        constraints = [models.UniqueConstraint(fields=["token_checksum"], name="refresh_token_once")]


class Unused(models.Model):
    """In place of the library's tables for OpenID Connect and the device flow."""

    class Meta:
        managed = False
