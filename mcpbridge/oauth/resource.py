"""`/mcp` as a protected resource: its name, its tokens and its challenges."""

from collections.abc import Iterable

from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from django.utils import timezone
from oauth2_provider.oauth2_validators import validate_resource_as_url_prefix
from oauth2_provider.views import OAuthProtectedResourceMetadataView

from vault.accounts.tokens import digest_of, holder_of
from vault.addresses import absolute
from vault.rest.problems import problem
from vault.tenancy.access import Caller
from vault.tenancy.actor import DEFAULT_SCOPES

ACCESS_PREFIX = "sko"
# Quicker to plan than a third join.
HAS_TOKEN = """credential.id = (
    SELECT credential_id FROM mcpbridge_accesstoken WHERE token_checksum = %s AND expires > %s AND resource ? %s
)"""


def address(request: HttpRequest) -> str:
    return absolute(request, "/mcp")


def is_named_by(indicators: Iterable[str], resource: str) -> bool:
    """Clients send the address as they were given it, perhaps with a last slash or `?project=`."""
    try:
        return all(validate_resource_as_url_prefix(each, [resource]) for each in indicators)
    except ValueError:
        return False


class Metadata(OAuthProtectedResourceMetadataView):  # type: ignore[misc]
    def get_resource(self, request: HttpRequest) -> str:
        return address(request)

    def get_scopes_supported(self) -> list[str]:
        """Clients ask for all of these. The person may grant more."""
        return list(DEFAULT_SCOPES)


def access_token(authorization: str) -> str | None:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.lstrip().startswith(f"{ACCESS_PREFIX}_") else None


def authenticate(token: str, resource: str) -> Caller | None:
    return holder_of(HAS_TOKEN, digest_of(token), timezone.now(), resource)


def unauthenticated(request: HttpRequest) -> JsonResponse:
    refusal = problem(401, "not_authenticated", "Sign in with OAuth, or send `Authorization: Bearer AGENT_TOKEN`.")
    return _challenging(request, refusal, DEFAULT_SCOPES, "invalid_token" if "Authorization" in request.headers else "")


def insufficient(request: HttpRequest, missing: str, held: Iterable[str]) -> JsonResponse:
    """It names the scopes held too, since a client asks for just what the challenge names."""
    refusal = problem(403, "missing_scope", f"This needs the {missing} scope. Connect again, and allow it.")
    return _challenging(request, refusal, [*held, missing], "insufficient_scope")


def _challenging(request: HttpRequest, refusal: JsonResponse, scopes: Iterable[str], error: str) -> JsonResponse:
    metadata = absolute(request, reverse("oauth2_provider:mcp-metadata"))
    parameters = {"error": error, "resource_metadata": metadata, "scope": " ".join(scopes)}
    refusal["WWW-Authenticate"] = "Bearer " + ", ".join(f'{k}="{v}"' for k, v in parameters.items() if v)
    return refusal
