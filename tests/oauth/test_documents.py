"""Client ID metadata documents. Nothing here can leave the machine: see `offline` and `Web`."""

import socket
from uuid import uuid4

import anyio
import pytest
from django.test import Client

from tests.oauth.connecting import CALLBACK, App, error_of, works
from tests.oauth.web import HOST, PUBLIC, Web, certificate
from tests.pages.reading import words
from tests.people import Person


@pytest.fixture
def web(offline, monkeypatch, tmp_path, settings):
    settings.OAUTH2_PROVIDER = settings.OAUTH2_PROVIDER | {"CIMD_FETCH_TIMEOUT_SECONDS": 60}
    pem = certificate(tmp_path / "site.pem")
    with Web(pem) as web:
        offline.append(web.server_address)
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        monkeypatch.setattr(socket, "getaddrinfo", web.resolve)
        monkeypatch.setattr(anyio, "connect_tcp", web.connect)
        yield web


@pytest.fixture(scope="module")
def person():
    return Person.new()


def published(web, person, url=f"https://{HOST}/{{}}.json", **changes):
    """Each has a new URL, since a failure is remembered for a minute."""
    app = App(person, url.format(uuid4().hex))
    web.document = {"client_id": app.id, "client_name": "Quillwort", "redirect_uris": [CALLBACK]} | changes
    return app


def is_refused(app):
    page = words(app.ask(), 400)
    return "could not fetch or use" in page and "Quillwort" not in page


def test_chatgpts_document_is_a_public_client(web, owner):
    app = published(
        web,
        owner,
        token_endpoint_auth_method="private_key_jwt",
        token_endpoint_auth_methods_supported=["none", "private_key_jwt"],
        jwks_uri=f"https://{HOST}/keys",
        grant_types=["authorization_code", "refresh_token", "urn:ietf:params:oauth:grant-type:jwt-bearer"],
    )
    assert f"is published by {HOST}" in words(app.ask())
    assert error_of(app.exchange(app.code(), code_verifier="x" * 43)) == "invalid_grant"
    assert works(app.tokens(app.refresh(app.connect())))
    assert [agent["client"] for agent in app.agents()] == [app.id]
    App(owner, client_name="Quillwort").connect()
    assert len(app.agents()) == 2  # a registration cannot pass for it


def test_a_document_may_list_every_form_of_redirect(web, owner):
    others = ["https://vscode.dev/redirect", "cursor://anysphere.cursor-mcp/oauth/callback", "com.example.app:/back"]
    listed = ["http://localhost/callback", "http://127.0.0.1/", "http://[::1]/", *others]
    app = published(web, owner, redirect_uris=listed, token_endpoint_auth_method=None)
    for app.redirect in ("http://localhost:50921/callback", "http://127.0.0.1:61004/", *others):
        app.connect()
    assert len(app.agents()) == 1


def test_it_connects_to_the_address_that_it_checked_and_caches_by_the_headers(web, person, later, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "http://proxy.example:3128")
    web.answers, web.headers = [[PUBLIC], ["10.0.0.1"], [PUBLIC]], {"Cache-Control": "max-age=3600"}
    app = published(web, person)
    assert app.ask().status_code == 200
    web.document["client_name"], web.answers = "Renamed", [[PUBLIC]]
    later(minutes=59)
    assert "Quillwort" in words(app.ask())
    assert (web.connections, web.requests) == ([(PUBLIC, 443)], [(HOST, app.id.removeprefix(f"https://{HOST}"))])
    later(minutes=2)
    assert "Renamed" in words(app.ask())


def test_no_inner_address_is_connected_to(web, person):
    for address in (
        *("127.0.0.1", "10.0.0.1", "172.16.0.1", "192.168.0.1", "169.254.169.254", "100.64.0.1", "0.0.0.0"),
        *("224.0.0.1", "::1", "::", "fe80::1", "fd00:ec2::254", "fec0::1", "ff0e::1", "::127.0.0.1"),
        *("::ffff:127.0.0.1", "::ffff:169.254.169.254", "64:ff9b::a00:1", "2002:a00:1::"),
    ):
        for answer in ([address], [PUBLIC, address]):
            web.answers = [answer]
            assert is_refused(published(web, person)), answer
    assert web.connections == []


def test_only_a_plain_https_url_with_a_path_is_fetched(web, person):
    for url in (
        *("http://client.example/{}", "https://{}.example", "https://a@client.example/{}", "https://[{}/"),
        *("https://client.example/{}#a", "https://client.example/../{}", "https://client.example:99999/{}"),
        "https://client.example/{}" + "a" * 255,
    ):
        assert published(web, person, url).ask().status_code == 400, url
    assert web.connections == []


def test_only_a_signed_in_person_causes_a_fetch_and_none_if_it_is_switched_off(web, person, settings):
    app = published(web, person)
    assert Client().get(app.address()).status_code == 302
    assert error_of(app.exchange("x"), 401) == error_of(app.send("revoke", token="x"), 401) == "invalid_client"
    settings.OAUTH2_PROVIDER = settings.OAUTH2_PROVIDER | {"CIMD_ENABLED": False}
    assert is_refused(app) and web.connections == []


@pytest.mark.parametrize(
    "reply",
    [
        {"status": 302, "headers": {"Location": f"https://{HOST}/next"}},
        {"status": 404},
        {"headers": {"Content-Type": "text/html"}},
        {"body": b"Quillwort"},
        {"body": b"[" * 16_000},
    ],
    ids=["redirect", "missing", "html", "text", "deep"],
)
def test_a_reply_that_is_no_document_is_not_followed_or_shown(web, person, reply):
    vars(web).update(reply)
    app = published(web, person)
    assert is_refused(app) and is_refused(app)
    assert len(web.requests) == 1


def test_a_faulty_document_is_refused(web, person):
    for changes in (
        *({"client_id": f"https://{HOST}/other.json"}, {"client_secret": "x"}, {"padding": "x" * 17_000}),
        *({"redirect_uris": [CALLBACK, "javascript:alert(1)"]}, {"redirect_uris": []}, {"client_name": {}}),
        *({"token_endpoint_auth_method": "private_key_jwt"}, {"token_endpoint_auth_method": "client_secret_post"}),
    ):
        assert is_refused(published(web, person, **changes)), changes
    assert len(web.requests) == 8


def test_the_certificate_must_be_the_hosts(web, person):
    assert is_refused(published(web, person, "https://other.example/{}"))
    assert (web.connections, web.requests) == ([(PUBLIC, 443)], [])


def test_a_server_that_never_finishes_is_given_up_on(web, person, settings):
    settings.OAUTH2_PROVIDER = settings.OAUTH2_PROVIDER | {"CIMD_FETCH_TIMEOUT_SECONDS": 0.3}
    web.drips = True
    assert is_refused(published(web, person))
