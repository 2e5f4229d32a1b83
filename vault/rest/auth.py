from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from vault.accounts import service_keys
from vault.accounts.tokens import authenticate


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> Any:
        header = request.META.get("HTTP_AUTHORIZATION")
        if header is None:
            return None
        caller = authenticate(header)
        if caller is None:
            raise AuthenticationFailed("The token is unknown or revoked. Send `Authorization: Bearer TOKEN`.")
        if caller.is_service:
            handler = getattr(request.parser_context["view"], str(request.method).lower(), None)
            service_keys.require_allowed(getattr(handler, "operation", None))
        return caller, caller

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "A person's token or an agent's."}
