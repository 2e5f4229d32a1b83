"""An authorization request, and the redirects that answer it."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from oauth2_provider.http import OAuth2ResponseRedirect
from oauth2_provider.oauth2_backends import get_oauthlib_core
from oauth2_provider.settings import oauth2_settings
from oauthlib.common import add_params_to_uri
from oauthlib.oauth2 import FatalClientError, InvalidClientIdError, OAuth2Error
from rest_framework.exceptions import ValidationError

from mcpbridge.oauth import redirects, resource
from mcpbridge.oauth.models import Client
from mcpbridge.oauth.registration import UNNAMED
from vault.accounts.models import Credential
from vault.errors import Refusal
from vault.tenancy.actor import DEFAULT_SCOPES, SCOPES

# oauthlib makes an attribute of any parameter, so it sees only these.
PARAMETERS = ("client_id", "redirect_uri", "response_type", "scope", "state", "code_challenge", "code_challenge_method")
S256 = re.compile(r"[A-Za-z0-9_-]{43}")
STATE_CHARS = 4000
UNKNOWN = "Starkeep does not know this client. Remove Starkeep from it, and add it again."
UNFETCHED = (
    "Starkeep could not fetch or use the document that describes this client. Try again in a minute. "
    "A server that cannot reach the internet needs STARKEEP_CLIENT_DOCUMENTS=off."
)


@dataclass(frozen=True)
class Asking:
    """Its client and redirect URI are sound. With a `fault`, the rest is not."""

    request: HttpRequest
    client: Client
    redirect_uri: str
    fault: tuple[str, str] | None

    @classmethod
    def read(cls, request: HttpRequest) -> "Asking":
        """Refuses what must not be answered by a redirect."""
        if len(_given(request, "state")) > STATE_CHARS:
            raise Refusal(f"state: At most {STATE_CHARS} characters.")
        try:
            if uri := _given(request, "redirect_uri"):
                redirects.check(uri)
            _, given = get_oauthlib_core().server.validate_authorization_request(_uri(request))
        except ValidationError:
            raise Refusal("The client asks to be answered at an address that is not allowed.") from None
        except InvalidClientIdError:
            raise Refusal(UNFETCHED if _given(request, "client_id").startswith("https://") else UNKNOWN) from None
        except FatalClientError as error:
            raise Refusal(f"The client's request is not valid. {error.description}") from None
        except OAuth2Error as error:
            client = Client.objects.get(client_id=error.client_id)
            return cls(request, client, error.redirect_uri, (error.error, error.description))
        return cls(request, given["request"].client, given["redirect_uri"], _fault(request, given))

    @property
    def scopes(self) -> list[str]:
        asked = _given(self.request, "scope").split()
        return [scope for scope in SCOPES if scope in asked] or list(DEFAULT_SCOPES)

    @property
    def document(self) -> str | None:
        return self.client.client_id if self.client.registration_source == Client.RegistrationSource.CIMD else None

    @property
    def origin(self) -> str:
        """With its name, what makes it the same client: most register anew each time that they connect."""
        # With no name to go by, unrelated programs would share an agent.
        registration = f" ({self.client.client_id[:8]})" if self.client.name == UNNAMED else ""
        return self.document or redirects.destination(self.redirect_uri) + registration

    def grant(self, credential: Credential) -> HttpResponse:
        decided = {"client": self.client, "credential": credential, "resource": [resource.address(self.request)]}
        server = get_oauthlib_core().server
        headers, _, _ = server.create_authorization_response(_uri(self.request), credentials=decided)
        return self._redirect(headers["Location"])

    def refuse(self, error: str, description: str) -> HttpResponse:
        state = _given(self.request, "state")
        return self._redirect(self.redirect_uri, error=error, error_description=description, state=state)

    def _redirect(self, uri: str, **parameters: str | None) -> HttpResponse:
        parameters["iss"] = oauth2_settings.oauth2_authorization_server_issuer(self.request)
        uri = add_params_to_uri(uri, [(name, value) for name, value in parameters.items() if value])
        response: HttpResponse = OAuth2ResponseRedirect(uri, self.client.get_allowed_schemes())
        return response


def _given(request: HttpRequest, name: str) -> str:
    """The value that oauthlib takes from `_uri`. An empty one counts as left out (RFC 6749, section 3.1)."""
    return next(filter(None, reversed(request.GET.getlist(name))), "")


def _uri(request: HttpRequest) -> str:
    given = [(name, value) for name in PARAMETERS for value in request.GET.getlist(name) if value]
    return f"{request.path}?{urlencode(given)}"


def _fault(request: HttpRequest, given: dict[str, Any]) -> tuple[str, str] | None:
    if given["code_challenge_method"] != "S256" or not S256.fullmatch(given["code_challenge"]):
        return "invalid_request", "Send a code_challenge with the code_challenge_method S256."
    if not resource.is_named_by(filter(None, request.GET.getlist("resource")), resource.address(request)):
        return "invalid_target", f"The resource is {resource.address(request)}."
    return None
