"""Where a code may be sent, and how a person is told."""

import re
from urllib.parse import urlsplit

from rest_framework.exceptions import ValidationError

URI_CHARS = 2000
LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Editors' own schemes. Any other app names one after its domain, with dots (RFC 8252, section 7.1).
EDITORS = ("cursor", "vscode", "vscode-insiders")
# Nothing that a browser and Python could read differently: no user, fragment, backslash, space or other alphabet.
FORM = re.compile(
    r"[a-z][a-z0-9+.-]*:(//([\w.-]+|\[::1\])(:[0-9]{1,5})?(?=[/?]|\Z)|/(?!/))[\w.~:/?@!$&'()*+,;=%-]*", re.ASCII
)


def check(uri: str) -> None:
    if len(uri) > URI_CHARS or not FORM.fullmatch(uri):
        raise ValidationError(f"Give an absolute URI of at most {URI_CHARS} characters, with no user or fragment.")
    parts = urlsplit(uri)
    try:
        parts.port  # noqa: B018
    except ValueError:
        raise ValidationError("The port is out of range.") from None
    is_web = (parts.scheme == "https" and parts.hostname) or (parts.scheme == "http" and parts.hostname in LOOPBACK)
    if not (is_web or parts.scheme in EDITORS or "." in parts.scheme):
        raise ValidationError("Use https, http on localhost, or an app's own scheme, such as com.example.app.")


def is_local(uri: str) -> bool:
    """Any program on the person's device could be listening there."""
    parts = urlsplit(uri)
    return parts.scheme != "https" or parts.hostname in LOOPBACK


def destination(uri: str) -> str:
    """Its host, the same for every loopback address and port."""
    parts = urlsplit(uri)
    if parts.scheme not in ("http", "https"):
        return f"{parts.scheme}://{parts.netloc}"
    return "localhost" if parts.hostname in LOOPBACK else parts.netloc.lower()
