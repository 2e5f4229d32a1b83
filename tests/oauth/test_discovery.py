"""From a bare address to a registered client."""

import pytest
from django.core.cache import cache
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st
from rest_framework.exceptions import ValidationError

from config import settings as defaults
from mcpbridge.oauth import redirects
from mcpbridge.oauth.expiry import clear_expired
from tests.oauth.connecting import CALLBACK, RESOURCE, SITE, STATE, App, answer, error_of, mcp, register, works
from tests.pages.reading import words

METADATA = "/.well-known/oauth-protected-resource"
VS_CODE = ["http://127.0.0.1:33418/", "http://127.0.0.1/", "https://vscode.dev/redirect"]
CURSOR = "cursor://anysphere.cursor-mcp/oauth/callback"


@pytest.mark.parametrize("public", ["", "https://memory.example.org"])
def test_the_challenge_leads_to_both_documents_which_need_no_session(settings, public):
    settings.STARKEEP_URL, site = public, public or SITE
    settings.OAUTH2_PROVIDER = settings.OAUTH2_PROVIDER | {"OIDC_ISS_ENDPOINT": public}
    challenge = f'resource_metadata="{site}{METADATA}/mcp", scope="read write propose"'
    for token, expected in [(None, challenge), ("sko_x", f'error="invalid_token", {challenge}')]:
        refusal = mcp(token)
        assert (refusal.status_code, refusal.headers["WWW-Authenticate"]) == (401, f"Bearer {expected}")
    for path in (METADATA, f"{METADATA}/mcp"):
        assert Client().get(path).json() == {
            "resource": f"{site}/mcp",
            "authorization_servers": [site],
            "scopes_supported": ["read", "write", "propose"],
            "bearer_methods_supported": ["header"],
            "resource_name": "Starkeep",
        }
    server = Client().get("/.well-known/oauth-authorization-server").json()
    assert (server["issuer"], server["code_challenge_methods_supported"]) == (site, ["S256"])
    assert server["authorization_response_iss_parameter_supported"] and server["client_id_metadata_document_supported"]
    assert "none" in server["token_endpoint_auth_methods_supported"]
    endpoints = {value for name, value in server.items() if name.endswith("_endpoint")}
    assert endpoints == {f"{site}/oauth/{name}" for name in ("authorize", "token", "register", "revoke")}


def test_only_a_listed_origin_may_call_from_a_browser(agent, settings):
    settings.CORS_ALLOWED_ORIGINS = [listed := "https://app.example"]
    for token, status in [(agent.token, 200), (None, 401)]:
        reply = mcp(token, Origin=listed)
        assert (reply.status_code, reply.headers["Access-Control-Allow-Origin"]) == (status, listed)
        assert reply.headers["Access-Control-Expose-Headers"] == "WWW-Authenticate"
    refusal = mcp(agent.token, Origin="https://elsewhere.example")
    assert refusal.status_code == 403 and "Access-Control-Allow-Origin" not in refusal.headers


def test_an_unlisted_origin_is_refused_before_it_is_asked_to_sign_in():
    assert mcp(None, Origin="https://elsewhere.example").status_code == 403


@pytest.mark.parametrize("public", ["", "https://memory.example.org"])
def test_an_unknown_host_is_not_echoed(settings, public):
    settings.STARKEEP_URL = public
    refusal = mcp(None, url="http://elsewhere.example/mcp")
    assert refusal.status_code == 421 and "elsewhere" not in refusal.text + str(refusal.headers)


@pytest.mark.parametrize(
    ("listed", "used", "shown"),
    [
        (["http://localhost/callback", "http://127.0.0.1/callback"], "http://localhost:50921/callback", "localhost"),
        (["http://localhost/callback", "http://127.0.0.1/callback"], "http://127.0.0.1:50921/callback", "localhost"),
        (["http://[::1]/callback"], "http://[::1]:50921/callback", "localhost"),
        (["https://claude.ai/api/mcp/auth_callback"], None, "claude.ai"),
        ([CURSOR, "http://localhost:8787/callback"], None, "cursor://anysphere.cursor-mcp"),
        (VS_CODE, "http://127.0.0.1:61004/", "localhost"),
        (VS_CODE, VS_CODE[2], "vscode.dev"),
        (["https://insiders.vscode.dev/redirect"], None, "insiders.vscode.dev"),
        (["https://chatgpt.com/connector_platform_oauth_redirect"], None, "chatgpt.com"),
        (["https://chatgpt.com/connector/oauth/Ab-3_x"], None, "chatgpt.com"),
        (["com.example.app:/callback"], None, "com.example.app://"),
    ],
)
def test_each_clients_redirect_form_completes_the_flow(owner, listed, used, shown):
    grants = ["authorization_code", "refresh_token", "urn:ietf:params:oauth:grant-type:device_code"]
    app = App(owner, redirect=used or listed[0], redirect_uris=listed, application_type="web", grant_types=grants)
    page = words(app.ask())
    assert f"Access goes to {shown} " in page
    assert ("a program on this device" in page) == (not app.redirect.startswith("https"))
    redirect = app.decide()
    assert redirect["Location"].startswith(f"{app.redirect}?")
    assert (answer(redirect)["state"], answer(redirect)["iss"]) == (STATE, SITE)
    assert works(app.tokens(app.exchange(answer(redirect)["code"])))


def test_only_a_loopback_port_may_differ(owner):
    app = App(owner, redirect_uris=["http://localhost/callback", CALLBACK])
    for uri in (
        *("http://localhost:50921/other", "http://localhost.example.net/callback", "http://127.0.0.1/callback"),
        *("http://localhost:80@example.net/callback", "http://localhost:1\\.example.net/callback"),
        *("http://localhost:99999/callback", "http://localhost/call\nback", "https://client.example:8443/callback"),
        *(f"{CALLBACK}/", f"{CALLBACK}?x=1", f"{CALLBACK}#x", None),
    ):
        assert (app.ask(redirect_uri=uri).status_code, app.decide({"redirect_uri": uri}).status_code) == (400, 400)
    assert app.agents() == []


def test_a_registration_that_cannot_be_used_is_refused_in_json():
    for uri in (
        *("javascript:alert(1)", "javascript://x/%0Aalert(1)", "data:text/html,x", "file:///etc/passwd", "/callback"),
        *("http://client.example/callback", "https://a@client.example/", "https://client.example/#x", "https:/x"),
        *("https://сlient.example/", f"{CALLBACK} http://client.example/", CALLBACK + "x" * 2000, "", None),
    ):
        assert error_of(register(redirect_uris=[CALLBACK, uri])) == "invalid_redirect_uri", uri
    for uris in ([], CALLBACK, [CALLBACK] * 21):
        assert error_of(register(redirect_uris=uris)) == "invalid_redirect_uri"
    for metadata in (
        *({"grant_types": ["password"]}, {"token_endpoint_auth_method": "private_key_jwt"}),
        *({"client_name": ["a"]}, {"client_name": "a\x00"}, {"logo_uri": "x" * 20_000}),
    ):
        assert error_of(register(**metadata)) == "invalid_client_metadata", metadata
    for body in ("[]", "{", "[" * 16_000, b"\xff"):
        assert error_of(Client().post("/oauth/register", body, "application/json")) == "invalid_client_metadata"


@given(
    st.sampled_from(["http://", "http://localhost", "https://", "javascript:", "cursor:"]),
    st.lists(st.sampled_from([*"/\\@:#?[]. \t%1é", "localhost", "example.net", "::1"]), max_size=7).map("".join),
)
def test_a_redirect_that_passes_goes_where_the_page_says(start, rest):
    uri = start + rest
    try:
        redirects.check(uri)
    except ValidationError:
        return
    assert not uri.startswith("javascript")
    # As a browser reads it.
    host = uri.partition("//")[2].replace("\\", "/").replace("?", "/").partition("/")[0].rpartition("@")[2]
    if uri.startswith("http:"):
        assert host.rstrip("1").removesuffix(":") in ("localhost", "[::1]")
    elif uri.startswith("https:") and not redirects.is_local(uri):
        assert redirects.destination(uri) == host


def test_null_in_a_registration_is_taken_for_absent():
    made = register(client_name=None, grant_types=None, token_endpoint_auth_method=None).json()
    assert (made.get("client_name"), made.get("token_endpoint_auth_method")) == ("MCP client", "client_secret_basic")


def test_registration_is_limited_for_each_address(settings):
    settings.ACCOUNT_RATE_LIMITS = {"register_client": "2/d/ip"}
    assert settings.ACCOUNT_RATE_LIMITS.keys() <= defaults.ACCOUNT_RATE_LIMITS.keys()
    cache.clear()
    assert [register().status_code for _ in range(2)] == [201, 201]
    assert error_of(register(), 429) == "too_many_requests"
    other = Client(REMOTE_ADDR="192.0.2.7").post("/oauth/register", {"redirect_uris": [CALLBACK]}, "application/json")
    assert other.status_code == 201


def test_unused_clients_expire(owner, app, later):
    unused = App(owner)
    app.connect()
    later(days=8)
    clear_expired()
    assert "does not know this client" in words(unused.ask(), 400)
    assert app.ask(resource=f"{RESOURCE}/").status_code == 200
    later(days=365)
    clear_expired()
    assert error_of(app.exchange("x"), 401) == "invalid_client"


def test_a_client_approved_on_its_last_day_can_use_its_code(app, later):
    later(days=7, minutes=-2)
    app.browser = app.person.browser()
    code = app.code()
    later(minutes=3)
    clear_expired()
    assert works(app.tokens(app.exchange(code)))
