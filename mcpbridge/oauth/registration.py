"""What a client says of itself, and dynamic registration (RFC 7591)."""

import json
from typing import Any

from allauth.core import ratelimit
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from oauth2_provider.settings import oauth2_settings
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from mcpbridge.oauth import redirects
from mcpbridge.oauth.models import Client
from vault import limits
from vault.accounts.tokens import new_secret
from vault.errors import Invalid
from vault.rest import fields
from vault.rest.inputs import Input, validated

REDIRECTS = 20
UNNAMED = "MCP client"


class Metadata(Input):
    """A client may list more than it will use here. What is not known or not offered is left out."""

    client_name = serializers.CharField(default="", allow_blank=True)
    redirect_uris = serializers.ListField(child=fields.Text(), min_length=1, max_length=REDIRECTS)
    grant_types = serializers.ListField(child=fields.Text(), default=["authorization_code"])
    token_endpoint_auth_method = fields.Choice(
        oauth2_settings.OAUTH2_TOKEN_ENDPOINT_AUTH_METHODS_SUPPORTED, default="client_secret_basic"
    )

    def to_internal_value(self, data: Any) -> Any:
        known = {name: data[name] for name in self.fields if name in data} if isinstance(data, dict) else data
        return super().to_internal_value(known)

    def validate_client_name(self, name: str) -> str:
        """On one line, with nothing that hides or reorders the words around it."""
        words = ("".join(filter(str.isprintable, word)) for word in name.split())
        return " ".join(filter(None, words))[: limits.NAME_CHARS] or UNNAMED

    def validate_redirect_uris(self, uris: list[str]) -> list[str]:
        for uri in uris:
            redirects.check(uri)
        return uris

    def validate_grant_types(self, asked: list[str]) -> list[str]:
        if "authorization_code" not in asked:
            raise ValidationError("Only authorization_code and refresh_token are offered.")
        return ["authorization_code", "refresh_token"]


def _refusal(error: str, description: str, status: int = 400) -> JsonResponse:
    return JsonResponse({"error": error, "error_description": description}, status=status)


@csrf_exempt
@never_cache
@require_POST
def register(request: HttpRequest) -> JsonResponse:
    """The library's view refuses a client that lists a second grant type, and has no `invalid_redirect_uri`."""
    if not ratelimit.consume(request, action="register_client"):
        refusal = _refusal("too_many_requests", "Too many registrations from this address. Try again later.", 429)
        refusal["Retry-After"] = "60"
        return refusal
    if len(request.body) > (most := oauth2_settings.CIMD_MAX_DOCUMENT_SIZE):
        return _refusal("invalid_client_metadata", f"A registration may have at most {most} bytes.")
    try:
        metadata = validated(Metadata, json.loads(request.body))
    except (ValueError, RecursionError):
        return _refusal("invalid_client_metadata", "The body is not JSON.")
    except Invalid as error:
        is_redirect = any(field.startswith("redirect_uris") for field in error.errors)
        return _refusal("invalid_redirect_uri" if is_redirect else "invalid_client_metadata", error.detail)
    client = Client(
        name=metadata["client_name"],
        redirect_uris=" ".join(metadata["redirect_uris"]),
        client_type=Client.CLIENT_PUBLIC,
        authorization_grant_type=Client.GRANT_AUTHORIZATION_CODE,
        registration_source=Client.RegistrationSource.DCR,
    )
    if metadata["token_endpoint_auth_method"] != "none":
        secret, client.client_secret = new_secret("skc")
        client.client_type = Client.CLIENT_CONFIDENTIAL
        metadata |= {"client_secret": secret, "client_secret_expires_at": 0}
    client.save()
    issued = {"client_id": client.client_id, "client_id_issued_at": int(client.created.timestamp())}
    return JsonResponse(issued | metadata | {"response_types": ["code"]}, status=201)
