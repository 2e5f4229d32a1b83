"""Codes and tokens, from their issue to their end."""

import base64
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest
from django.db import connection

from mcpbridge.oauth import resource
from mcpbridge.oauth.expiry import clear_expired
from tests.oauth.connecting import RESOURCE, VERIFIER, App, answer, error_of, mcp, works
from tests.pages.reading import counting_queries, words
from tests.people import Caller
from vault.accounts.models import Account
from vault.accounts.tokens import digest_of


def at_once(*calls):
    def run(call):
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def test_a_code_works_once_for_its_own_client_verifier_redirect_and_resource(owner, app, later):
    code = app.code()
    for changes, error in [
        ({"code_verifier": VERIFIER + "é"}, "invalid_grant"),
        ({"code_verifier": None}, "invalid_request"),
        ({"client_id": App(owner).id}, "invalid_grant"),
        ({"redirect_uri": "https://client.example/other"}, "invalid_grant"),
        ({"resource": "https://elsewhere.example/mcp"}, "invalid_target"),
        ({"grant_type": "password"}, "unsupported_grant_type"),
        ({"grant_type": "openid"}, "unsupported_grant_type"),
        ({"grant_type": "client_credentials"}, "unsupported_grant_type"),
        ({"grant_type": "urn:ietf:params:oauth:grant-type:device_code"}, "unsupported_grant_type"),
    ]:
        assert error_of(app.exchange(code, **changes)) == error, changes
    assert error_of(app.exchange(digest_of(code))) == "invalid_grant"
    assert sorted(each.status_code for each in at_once(*[lambda: app.exchange(code)] * 3)) == [200, 400, 400]
    late = app.code()
    later(minutes=6)
    assert error_of(app.exchange(late)) == "invalid_grant"


def test_no_parameter_breaks_the_endpoints(app):
    tokens = app.connect()
    usual = ("client_id", "client_secret", "code", "grant_type", "redirect_uri", "resource", "scope", "token")
    for name in (*usual, "issued", "client", "headers"):
        for value in ("", "a\x00", "é" * 300, "https://["):
            sent = {"grant_type": "refresh_token", "refresh_token": tokens["refresh_token"], "token": "x", name: value}
            body = urlencode({"client_id": app.id} | sent)
            for endpoint in ("token", "revoke"):
                reply = app.browser.post(f"/oauth/{endpoint}", body, "application/x-www-form-urlencoded")
                assert reply.status_code in (200, 400, 401), (name, value)
    for basic in ("Basic é", "Basic AA==", "Basic ADph"):
        assert error_of(app.refresh(tokens, headers={"Authorization": basic}, client_id=None), 401) == "invalid_client"
    for endpoint in ("token", "revoke"):
        assert error_of(app.browser.post(f"/oauth/{endpoint}?a=%zz&b")) == "invalid_request"


def test_a_parameter_that_oauth_does_not_have_is_passed_over(app):
    tokens, basic = app.connect(), {"Authorization": f"Basic {base64.b64encode(f'{app.id}:'.encode()).decode()}"}
    assert error_of(app.send("revoke", token="x", client_id=None, client="x"), 401) == "invalid_client"
    assert works(app.tokens(app.refresh(tokens, headers=basic, encoding="x")))


def test_the_redirect_need_not_be_repeated_with_the_code(owner):
    app = App(owner, redirect="http://localhost:5001/callback", redirect_uris=["http://localhost/callback"])
    assert works(app.tokens(app.exchange(app.code(), redirect_uri=None)))


def test_a_token_is_for_this_mcp_address_alone_and_only_in_the_header(owner, app):
    code = answer(app.decide({"resource": None}))["code"]
    tokens = app.tokens(app.exchange(code, resource=f"{RESOURCE}?project=coast"))
    token = tokens["access_token"]
    assert mcp(token).json() == mcp(token, url=f"{RESOURCE}/").json() and works(tokens)
    assert mcp(token, url="http://localhost/mcp").status_code == 401
    assert mcp(None, url=f"{RESOURCE}?access_token={token}").status_code == 401
    assert mcp(tokens["refresh_token"]).status_code == 401
    Caller(token, owner.vault).get("memories", 401)
    assert error_of(app.refresh({"refresh_token": token})) == "invalid_grant"
    in_url = f"/oauth/token?grant_type=refresh_token&client_id={app.id}&refresh_token={tokens['refresh_token']}"
    assert error_of(app.browser.post(in_url)) == "invalid_request"


def test_authentication_is_one_query(app):
    token = app.connect()["access_token"]
    resource.authenticate(token, RESOURCE)
    with counting_queries() as statements:
        assert resource.authenticate(token, RESOURCE).agent_id
    assert len(statements) == 1


@pytest.mark.parametrize("method", ["client_secret_post", "client_secret_basic"])
def test_a_client_with_a_secret_must_show_it_and_no_secret_is_stored(owner, tables_with, method):
    app = App(owner, token_endpoint_auth_method=method)
    secret, code = app.registered["client_secret"], app.code()

    def shown(secret):
        basic = {"Authorization": f"Basic {base64.b64encode(f'{app.id}:{secret}'.encode()).decode()}"}
        return {"client_secret": secret} if method.endswith("post") else {"headers": basic, "client_id": None}

    for wrong in ({}, shown(""), shown(digest_of(secret))):
        assert error_of(app.exchange(code, **wrong), 401) == "invalid_client"
    waiting, tokens = app.code(), app.tokens(app.exchange(code, **shown(secret)))
    assert works(app.tokens(app.refresh(tokens, **shown(secret))))
    if method.endswith("post"):
        for word in (secret, waiting, tokens["access_token"], tokens["refresh_token"]):
            assert tables_with(word) == set()


def test_parallel_refreshes_all_work_and_a_late_one_revokes_the_grant(app, later):
    first, elsewhere = app.connect(), app.connect()
    early = [app.tokens(each) for each in at_once(*[lambda: app.refresh(first, scope="read offline_access")] * 3)]
    assert len({each["refresh_token"] for each in (first, *early)}) == 4
    assert all(map(works, [first, *early]))
    later(seconds=10)
    app.tokens(app.refresh(first))  # which does not extend the window
    later(seconds=51)
    newest = app.tokens(app.refresh(early[0]))
    assert error_of(app.refresh(first)) == "invalid_grant"
    assert not any(map(works, [newest, *early]))
    assert error_of(app.refresh(newest)) == "invalid_grant"
    assert works(elsewhere)


def test_tokens_expire_and_are_cleared_away(app, later, owner_sql):
    tokens, _ = app.connect(), app.code()

    def approvals():
        clear_expired()
        counting = "SELECT count(*) FROM vault_credential WHERE vault_id = %s"
        return owner_sql.execute(counting, [app.person.vault_key]).fetchone()[0]

    assert approvals() == 2
    later(minutes=61)
    assert not works(tokens) and approvals() == 1
    later(days=89)
    tokens = app.tokens(app.refresh(tokens))
    later(days=89)
    assert approvals() == 1
    later(days=2)
    assert error_of(app.refresh(tokens)) == "invalid_grant" and approvals() == 0


@pytest.mark.parametrize("kind", ["access_token", "refresh_token"])
def test_a_client_revokes_its_own_grant_and_its_agent_stays(owner, app, kind):
    tokens = app.connect()
    assert App(owner).send("revoke", token=tokens[kind]).status_code == 200 and works(tokens)
    assert app.send("revoke", token=tokens[kind]).status_code == 200
    assert not works(tokens) and error_of(app.refresh(tokens)) == "invalid_grant"
    assert "signed out" in words(app.browser.get(f"/vaults/{owner.vault}/agents/{app.agents()[0]['id']}/"))
    assert works(app.connect()) and len(app.agents()) == 1


def test_refreshing_cannot_outrun_a_revocation(owner, app):
    tokens = app.connect()
    path = f"agents/{app.agents()[0]['id']}"
    _, *replies = at_once(lambda: owner.delete(path), *[lambda: app.refresh(tokens)] * 4)
    assert not any(works(reply.json()) for reply in replies if reply.status_code != 400)
    assert error_of(app.refresh(tokens)) == "invalid_grant"


ENDINGS = {
    "revoked": lambda owner, member, agent: owner.delete(f"agents/{agent}"),
    "rotated": lambda owner, member, agent: member.post(f"agents/{agent}/rotate"),
    "left": lambda owner, member, agent: member.delete(f"members/{member.id}"),
    "account deleted": lambda owner, member, agent: member.browser().post(
        "/accounts/delete/", {"password": member.PASSWORD}
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_ends_an_agents_token_ends_its_grants_and_no_others(owner, teammate, tables_with, ending):
    teammate.set_password()
    app = App(teammate)
    tokens, code, owners = app.connect(), app.code(), App(owner, app.id).connect()
    ENDINGS[ending](owner, teammate, app.agents()[0]["id"])
    assert not works(tokens) and works(owners)
    assert error_of(app.refresh(tokens)) == error_of(app.exchange(code)) == "invalid_grant"
    assert tables_with(digest_of(tokens["refresh_token"])) == set()


def test_a_deleted_vault_takes_its_grants(owner, app):
    owner.set_password()
    app.browser = owner.browser()
    tokens = app.connect()
    app.browser.post(f"/vaults/{owner.vault}/settings/delete/", {"password": owner.PASSWORD})
    owner.get("", 404)
    assert not works(tokens) and error_of(app.refresh(tokens)) == "invalid_grant"
    assert "You are in no vault" in words(app.ask(), 400)


def test_a_suspended_account_has_no_grants(owner, app):
    tokens = app.connect()
    Account.objects.filter(email=owner.email).update(is_active=False)
    assert not works(tokens) and error_of(app.refresh(tokens)) == "invalid_grant"
