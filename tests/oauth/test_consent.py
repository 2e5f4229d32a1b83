"""The consent page, and the agent that it makes."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client

from tests.oauth.connecting import CHALLENGE, RESOURCE, SITE, STATE, App, answer, error_of, mcp, works
from tests.pages.reading import text, words
from vault.accounts.models import Account


def test_it_takes_a_session_and_the_pages_own_form(app):
    sent = Client().get(app.address())["Location"]
    assert sent.startswith("/accounts/login/") and parse_qs(urlsplit(sent).query)["next"] == [app.address()]
    app.browser = Client(enforce_csrf_checks=True)
    app.browser.force_login(Account.objects.get(email=app.person.email))
    assert app.decide().status_code == 403
    assert app.ask(decision="approve", approval_prompt="auto", prompt="none").status_code == 200
    assert app.agents() == []


def test_the_page_cannot_be_framed_and_the_clients_name_stays_text(owner):
    page = App(owner, client_name="<b>Quill</b>\n\u202e pen").ask()
    assert "<b>Quill</b> pen" in words(page) and "<b>Quill" not in text(page)
    assert "frame-ancestors 'none'" in page["Content-Security-Policy"]
    assert "form-action" not in page["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ({"code_challenge": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"code_challenge": CHALLENGE * 9}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"response_type": "code token"}, "unauthorized_client"),
        ({"resource": "https://elsewhere.example/mcp"}, "invalid_target"),
        ({"resource": [RESOURCE, f"{SITE}/api/v1"]}, "invalid_target"),
        ({"resource": "http://["}, "invalid_target"),
    ],
)
def test_a_faulty_request_goes_back_with_its_state_and_the_issuer(app, query, error):
    for response in (app.ask(**query), app.decide(query)):
        told = answer(response)
        assert (told["error"], told["state"], told["iss"], "code" in told) == (error, STATE, SITE, False)
    assert app.agents() == []


def test_a_request_with_no_sound_client_is_not_redirected(app):
    for query in ({"client_id": None}, {"client_id": "a\x00"}, {"client_id": [app.id] * 2}, {"state": "s" * 4001}):
        assert app.ask(**query).status_code == 400


def test_an_empty_repeat_hides_no_parameter_from_its_check(owner):
    app = App(owner, redirect="http://localhost/callback")
    assert app.ask(redirect_uri=["http://localhost:99999/callback", ""]).status_code == 400
    assert app.ask(state=["s" * 4001, ""]).status_code == 400
    assert app.ask(client_id=["https://[", ""]).status_code == 400
    assert answer(app.decide({"state": ["s", ""]}, decision="deny"))["state"] == "s"


def test_denying_makes_nothing(app):
    told = answer(app.decide(decision="deny"))
    assert (told["error"], told["state"], told["iss"], app.agents()) == ("access_denied", STATE, SITE, [])


def test_the_person_chooses_vault_projects_and_scopes(owner):
    other = owner.at(owner.post("/api/v1/vaults", name="Harbour")["id"])
    other.write_all({"content": "Kelp", "project": "coast"}, {"content": "Heather", "project": "hills"})
    owner.write("Elsewhere")
    app = App(other)
    page = app.ask(scope="read delete offline_access")
    assert "Harbour" in words(page)
    assert [text(page).count(f'value="{scope}" checked') for scope in ("read", "write", "delete")] == [1, 0, 1]
    assert "scopes:" in words(app.decide(scopes=[]), 400)
    assert "scopes" in words(app.decide(scopes=["curate"]), 400)
    tokens = app.connect(scopes=["read"], limited="yes", projects="Coast")
    listed = mcp(tokens["access_token"]).json()["result"]["structuredContent"]["results"]
    assert (tokens["scope"], [memory["title"] for memory in listed]) == ("read", ["Kelp"])
    [agent] = app.agents()
    assert (agent["name"], agent["client"], agent["projects"]) == ("Quill", "client.example", ["Coast"])
    assert owner.get("agents")["results"] == []
    other.verify()


def test_nobody_grants_more_than_they_have(owner, outsider):
    assert App(outsider).decide().status_code == 404
    owner.write_all({"content": "Kelp", "project": "coast"}, {"content": "Heather", "project": "hills"})
    app = App(owner.invite("reader", ["coast"]))
    assert "In this vault: coast Reading" in words(app.ask())
    tokens = app.connect()
    listed = mcp(tokens["access_token"]).json()["result"]["structuredContent"]["results"]
    assert (tokens["scope"], [memory["title"] for memory in listed]) == ("read", ["Kelp"])
    # No approval would help, so there is no challenge.
    assert mcp(tokens["access_token"], "create_memory", {"content": "No"}).json()["result"]["isError"]


def test_the_same_client_gets_the_same_agent_though_it_registers_again(owner, teammate):
    first = App(owner, redirect="http://localhost:5001/callback")
    tokens = first.connect(scopes=["read"], limited="yes", projects="coast")
    again = App(owner, redirect="http://127.0.0.1:5002/callback")
    page = again.ask()
    assert "It asks for more than it has: write, propose." in words(page)
    assert 'value="write" checked' not in text(page) and "coast" in words(page)
    again.connect()
    assert not works(tokens) and [agent["scopes"] for agent in again.agents()] == [["read", "write", "propose"]]
    for other in (
        App(owner),
        App(owner, redirect=first.redirect, client_name="Nib"),
        App(teammate, first.id, first.redirect),
    ):
        other.connect()
    assert len(again.agents()) == 4


@pytest.mark.parametrize(
    "more", [{"scopes": ["read", "write"]}, {"projects": "coast\nhills"}, {"limited": None}, {"canon_only": None}]
)
def test_an_approval_never_gains_from_a_later_one(owner, app, more):
    little = {"scopes": ["read"], "limited": "yes", "projects": "coast", "canon_only": "on"}
    tokens, code = app.connect(**little), app.code(**little)
    namesake = App(owner)
    namesake.code(**little | {"projects": "Coast"})
    namesake.code(**little | {"projects": ""})
    tokens = app.tokens(app.refresh(tokens))
    owner.patch(f"agents/{app.agents()[0]['id']}/access", projects=["coast"])
    wider = namesake.connect(**little | more)
    assert error_of(app.refresh(tokens)) == error_of(app.exchange(code)) == "invalid_grant"
    assert namesake.refresh(wider).status_code == 200 and len(app.agents()) == 1


def test_clients_that_give_no_name_do_not_share_an_agent(owner):
    one, another = (App(owner, redirect="http://localhost/callback", client_name="") for _ in range(2))
    for app in (one, another, one):
        app.code()
    assert [agent["name"] for agent in one.agents()] == ["MCP client"] * 2


def test_another_vault_shows_its_own_agent_before_anything_is_decided(owner, app):
    other = owner.post("/api/v1/vaults", name="Harbour")["id"]
    app.connect(vault=other, scopes=["read"])
    assert "connected it to this vault before" not in words(app.ask())
    page = app.decide(decision=None, vault=other)
    assert "connected it to this vault before" in words(page) and 'value="write" checked' not in text(page)


def test_its_agent_is_seen_limited_undone_and_revoked_like_any_other(owner, app):
    token = app.connect()["access_token"]
    mcp(token, "create_memory", {"content": "Kelp is brown"})
    agents = f"/vaults/{owner.vault}/agents/"
    listing, page = words(app.browser.get(agents)), f"{agents}{app.agents()[0]['id']}/"
    assert "Quill read, write, propose client.example" in listing and "last used just now" in listing
    assert listing.index(RESOURCE) < listing.index("Create agent")
    assert "Its client is signed in." in words(app.browser.get(page))
    app.browser.post(page, {"scopes": ["read"]})
    assert mcp(token, "create_memory", {"content": "No"}).status_code == 403
    assert owner.titles() == ["Kelp is brown"]
    app.browser.post(f"{page}undo/", {"confirm": ""})
    assert owner.titles() == []
    app.browser.post(f"{page}revoke/")
    assert mcp(token).status_code == 401
    assert works(app.connect()) and len(app.agents()) == 2


@pytest.mark.parametrize("era", ["2025-11-25", "2026-07-28"])
def test_a_missing_scope_is_a_challenge_that_names_all_that_are_needed(owner, app, era):
    token = app.connect(scopes=["read", "propose"])["access_token"]
    refusal = mcp(token, "create_memory", {"content": "Kelp"}, era=era)
    assert (refusal.status_code, refusal.headers["WWW-Authenticate"]) == (
        403,
        f'Bearer error="insufficient_scope", resource_metadata="{SITE}/.well-known/oauth-protected-resource/mcp", '
        'scope="read propose write"',
    )
    assert mcp(token, "get_memory").json()["result"]["isError"]
    # An agent with a token of its own has nobody to ask.
    assert mcp(owner.agent(scopes=["read"]).token, "create_memory", {"content": "No"}).json()["result"]["isError"]
    mcp(app.connect()["access_token"], "create_memory", {"content": "Kelp"})
    assert owner.titles() == ["Kelp"]
