"""Second factors and passkeys, which allauth keeps."""

from base64 import urlsafe_b64encode
from urllib.parse import urlsplit

from allauth.core import context
from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.webauthn.forms import AddWebAuthnForm
from cryptography.fernet import Fernet, InvalidToken
from django import forms
from django.core.exceptions import PermissionDenied
from django.utils.crypto import salted_hmac

from vault.addresses import absolute

KEY_CHANGED = (
    "The server's SECRET_KEY has changed, so it cannot check your codes. "
    "Ask the operator to put the old one back, or to run `starkeep removefactors` for your account."
)


def _cipher() -> Fernet:
    """Its key comes from SECRET_KEY, which is not in the database."""
    return Fernet(urlsafe_b64encode(salted_hmac("starkeep.factors", "key", algorithm="sha256").digest()))


class Adapter(DefaultMFAAdapter):  # type: ignore[misc]
    def encrypt(self, text: str) -> str:
        return _cipher().encrypt(text.encode()).decode()

    def decrypt(self, encrypted_text: str) -> str:
        try:
            return _cipher().decrypt(encrypted_text).decode()
        except InvalidToken:
            raise PermissionDenied(KEY_CHANGED) from None

    def get_public_key_credential_rp_entity(self) -> dict[str, str | None]:
        return {"id": urlsplit(absolute(context.request, "/")).hostname, "name": "Starkeep"}


class AddKeyForm(AddWebAuthnForm):  # type: ignore[misc]
    passwordless = forms.BooleanField(
        label="Make it a passkey",
        required=False,
        initial=True,
        help_text="A passkey signs you in alone, with your fingerprint, face or PIN. Any other key follows a password.",
    )
