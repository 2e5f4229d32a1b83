"""Codes and tokens: where Starkeep's rules differ from the library's."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from oauth2_provider.models import set_token_value
from oauth2_provider.oauth2_backends import OAuthLibCore
from oauth2_provider.oauth2_validators import OAuth2Validator
from oauth2_provider.scopes import BaseScopes
from oauth2_provider.settings import oauth2_settings
from oauth2_provider.views import TokenView
from oauthlib.oauth2.rfc6749.errors import CustomOAuth2Error, InvalidGrantError, UnsupportedGrantTypeError

from mcpbridge.oauth import resource
from mcpbridge.oauth.models import REFRESH_TOKEN_LASTS, USED_CLIENT_LASTS, AccessToken, Client, Code, RefreshToken
from vault.accounts.models import Credential
from vault.accounts.tokens import digest_of, new_secret
from vault.errors import NotFound
from vault.tenancy.access import Caller, enter
from vault.tenancy.actor import DEFAULT_SCOPES, SCOPES

# For processes that share a refresh token, and for a reply that was lost.
GRACE = timedelta(seconds=60)
CLIENT_ID_CHARS = 255
# oauthlib makes an attribute of any parameter, so it sees only these.
PARAMETERS = (
    *("client_id", "client_secret", "grant_type", "code", "code_verifier", "redirect_uri"),
    *("refresh_token", "resource", "token"),
)


def new_access_token(request: Any) -> str:
    return new_secret(resource.ACCESS_PREFIX)[0]


def new_refresh_token(request: Any) -> str:
    return new_secret("skr")[0]


class Scopes(BaseScopes):  # type: ignore[misc]
    def get_available_scopes(self, *args: Any, **kwargs: Any) -> list[str]:
        return list(SCOPES)

    def get_default_scopes(self, *args: Any, **kwargs: Any) -> list[str]:
        return list(DEFAULT_SCOPES)


class Backend(OAuthLibCore):  # type: ignore[misc]
    def _get_escaped_full_path(self, request: HttpRequest) -> str:
        """oauthlib refuses any query here, but raises on one that it cannot parse."""
        return f"{request.path}?{request.GET.urlencode()}"

    def extract_body(self, request: HttpRequest) -> list[tuple[str, str]]:
        """The library looks a code up as it is given, and only its digest is stored."""
        given = [(name, value) for name, value in super().extract_body(request) if name in PARAMETERS and value]
        return [(name, digest_of(value) if name == "code" else value) for name, value in given]


class Exchange(TokenView):  # type: ignore[misc]
    @transaction.atomic
    def post(self, request: HttpRequest) -> HttpResponse:
        """One transaction, with no device flow, and JSON for every error too."""
        _, headers, body, status = self.create_token_response(request)
        return HttpResponse(body, status=status, headers=headers | {"Content-Type": "application/json"})


class Validator(OAuth2Validator):  # type: ignore[misc]
    """`request` is oauthlib's. `request.issued` is the code or the refresh token that it presents."""

    def _load_application(self, client_id: str | None, request: Any) -> Client | None:
        if not client_id or len(client_id) > CLIENT_ID_CHARS or not client_id.isprintable():
            return None
        client: Client | None = super()._load_application(client_id, request)
        return client

    def _extract_basic_auth(self, request: Any) -> str | None:
        given: str | None = super()._extract_basic_auth(request)
        return given and given.encode("ascii", "replace").decode()  # the library's decoding would raise

    def _check_secret(self, provided_secret: str, stored_secret: str) -> bool:
        return constant_time_compare(provided_secret and digest_of(provided_secret), stored_secret)

    def validate_grant_type(self, client_id: str, grant_type: str, *args: Any, **kwargs: Any) -> bool:
        """oauthlib lets `openid` through, on which the library fails an assertion."""
        if grant_type not in oauth2_settings.OAUTH2_GRANT_TYPES_SUPPORTED:
            raise UnsupportedGrantTypeError
        return True

    def validate_scopes(self, *args: Any, **kwargs: Any) -> bool:
        """The person chooses. One that is not known here, such as `offline_access`, is passed over."""
        return True

    def get_original_scopes(self, *args: Any, **kwargs: Any) -> list[str]:
        return []

    def save_authorization_code(self, client_id: str, code: dict[str, str], request: Any) -> None:
        Code.objects.create(
            credential=request.credential,
            application=request.client,
            code=digest_of(code["code"]),
            expires=timezone.now() + timedelta(seconds=oauth2_settings.AUTHORIZATION_CODE_EXPIRE_SECONDS),
            redirect_uri=request.redirect_uri,
            code_challenge=request.code_challenge,
            code_challenge_method=request.code_challenge_method,
            resource=request.resource,
        )

    def validate_code(self, client_id: str, code: str, client: Client, request: Any) -> bool:
        request.issued = _locked(Code.objects.filter(code=code, application=client))
        return request.issued is not None

    def get_default_redirect_uri(self, client_id: str, request: Any) -> str:
        """OAuth 2.1 does not repeat it with the code, which PKCE protects."""
        issued = getattr(request, "issued", None)
        return str(issued.redirect_uri if issued else request.client.default_redirect_uri)

    def confirm_redirect_uri(self, client_id: str, code: str, redirect_uri: str, client: Client, request: Any) -> bool:
        if not request.issued.redirect_uri_allowed(redirect_uri):
            raise InvalidGrantError("The code was sent to another redirect_uri.")  # as RFC 6749 has it
        return True

    def validate_refresh_token(self, refresh_token: str, client: Client, request: Any) -> bool:
        """The library's grace period hands out the same tokens again, which it can do only if it stores them."""
        found = RefreshToken.objects.filter(token_checksum=digest_of(refresh_token), application=client)
        request.issued = issued = _locked(found)
        if issued and issued.revoked and timezone.now() > issued.revoked + GRACE:
            issued.credential.delete()  # two parties hold it, and either may be the thief
            return False
        return issued is not None

    def save_bearer_token(self, token: dict[str, Any], request: Any) -> None:
        """Earlier access tokens run their course, since another process may be using one."""
        issued, credential, now = request.issued, request.issued.credential, timezone.now()
        indicators = [value for name, value in request.decoded_body if name == "resource"]
        if not resource.is_named_by(indicators, issued.resource[0]):
            raise CustomOAuth2Error("invalid_target", description=f"The resource is {issued.resource[0]}.")
        token["scope"] = _scopes_in_force(credential)
        common = {"credential": credential, "application": request.client, "resource": issued.resource}
        access = AccessToken(expires=now + timedelta(seconds=token["expires_in"]), scope=token["scope"], **common)
        refresh = RefreshToken(expires=now + REFRESH_TOKEN_LASTS, **common)
        for row, secret in ((access, token["access_token"]), (refresh, token["refresh_token"])):
            set_token_value(row, secret)
            row.save()
        if isinstance(issued, RefreshToken):
            RefreshToken.objects.filter(pk=issued.pk, revoked=None).update(revoked=now)
        Client.objects.filter(pk=request.client.pk).update(expires=now + USED_CLIENT_LASTS)

    def revoke_token(self, token: str, token_type_hint: str | None, request: Any) -> None:
        """Either token ends the whole approval. The agent stays, for the next one."""
        for model in (AccessToken, RefreshToken):
            found = model.objects.filter(token_checksum=digest_of(token), application=request.client)
            Credential.objects.filter(pk__in=found.values_list("credential", flat=True)).delete()


def _scopes_in_force(credential: Credential) -> str:
    try:
        with enter(Caller(credential.account_id, credential.vault_id, credential.agent)) as actor:
            return " ".join(scope for scope in SCOPES if actor.can(scope))
    except NotFound:  # its sponsor was removed while approving it
        raise InvalidGrantError from None


def _locked(found: Any) -> Any:
    """The row, if it still counts once its approval is locked against other exchanges and revocation."""
    found = found.filter(expires__gt=timezone.now(), credential__account__is_active=True)
    approvals = Credential.objects.select_for_update(no_key=True).filter(pk__in=found.values("credential"))
    return found.select_related("credential").first() if approvals.values("pk") else None
