import re
from uuid import uuid4

import pytest
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured
from drf_spectacular.generators import SchemaGenerator

from config.cors import origins
from tests.people import Caller, Person
from vault.accounts.service_keys import OPERATIONS

KEYS, VAULTS = "/api/v1/service-keys", "/api/v1/vaults"


def key_of(person):
    return person.post(KEYS, 201, name="Shop")["token"]


@pytest.fixture
def service(owner):
    """The owner's key, in an end user's vault."""
    key = key_of(owner)
    return Caller(key, Caller(key, None).post(VAULTS, 201, name="Ada", external_id="ada")["id"])


def test_a_key_creates_finds_and_deletes_a_vault_and_its_agents(service):
    assert service.post(VAULTS, 200, name="Again", external_id="ada")["id"] == service.vault
    assert [vault["id"] for vault in service.get(VAULTS, external_id="ada")["results"]] == [service.vault]
    first, second = (Caller(service.post("agents", name=name)["token"], service.vault) for name in "ab")
    first.write("Likes walnuts")
    assert (second.found("walnuts"), service.get()["memory_count"]) == (["Likes walnuts"], 1)
    service.delete(f"agents/{service.get('agents')['results'][0]['id']}")
    second.get("", 401)
    service.post("delete", 204)
    first.get("", 401)
    assert service.get(VAULTS)["results"] == []
    assert service.post(VAULTS, 201, name="Ada", external_id="ada")["memory_count"] == 0


def test_a_key_is_refused_on_every_other_route(service):
    revision, allowed = service.get()["revision"], set()
    for path, operations in SchemaGenerator().get_schema(public=True)["paths"].items():
        path = re.sub(r"{\w+}", "1", path.replace("{vault}", service.vault).replace("{id}", str(uuid4())))
        for method, operation in operations.items():
            security = operation.get("security", [{}])
            if {"service_key": []} in security:
                allowed.add(operation["operationId"])
            elif {} not in security:
                assert service.send(method.upper(), path, {}).json()["code"] == "service_key", path
    assert (allowed, service.get()["revision"]) == (OPERATIONS, revision)


def test_a_key_reaches_only_the_end_user_vaults_that_a_key_made_and_its_account_owns(owner, service):
    other = Person.new()
    theirs = other.post(VAULTS, name="Ada", external_id="ada")["id"]
    shared = other.at(other.post(VAULTS, name="Shared", external_id="shared")["id"])
    owner.browser().post(shared.post("invitations", role="owner")["url"])
    handed = owner.at(service.post(VAULTS, name="Handed over", external_id="handed")["id"])
    handed.invite("owner")
    handed.patch(f"members/{handed.get('members')['results'][0]['id']}", role="writer")
    own = owner.post(VAULTS, name="My notes", external_id="notes")["id"]
    assert service.post(VAULTS, 409, name="Notes", external_id="notes")["code"] == "external_id_in_use"
    for vault in (owner.vault, own, theirs, shared.vault, handed.vault):
        key = Caller(service.token, vault)
        key.get("", 404)
        key.get("agents", 404)
        key.post("agents", 404, name="spy")
        key.post("delete", 404)
    assert owner.at(shared.vault).get()["name"] == "Shared"
    assert [vault["id"] for vault in service.get(VAULTS)["results"]] == [service.vault]
    assert service.post(VAULTS, 409, name="Handed over", external_id="handed")["code"] == "external_id_in_use"


def test_a_new_key_takes_over_the_vaults_of_the_old(owner, service):
    assert Caller(key_of(owner), service.vault).get()["external_id"] == "ada"


def test_a_blank_or_similar_id_never_finds_another_users_vault(service):
    for blank in ("", " "):
        assert list(service.get(VAULTS, 400, external_id=blank)["errors"]) == ["external_id"]
    for similar in ("ada ", "\u00a0ada", "Ada"):
        made = service.post(VAULTS, 201, name="Other", external_id=similar)["id"]
        assert [vault["id"] for vault in service.get(VAULTS, external_id=similar)["results"]] == [made]


def test_a_key_makes_no_vault_that_it_could_not_find(owner, service):
    for given in ({}, {"external_id": " "}):
        assert list(service.post(VAULTS, 400, name="Lost", **given)["errors"]) == ["external_id"]
    assert len(owner.get(VAULTS)["results"]) == 2


def test_only_a_key_deletes_without_a_password_and_never_a_shared_vault(owner, service):
    owner = owner.at(service.vault)
    assert list(owner.post("delete", 400)["errors"]) == ["password"]
    owner.agent().post("delete", 403)
    owner.invite("reader")
    assert service.post("delete", 409)["code"] == "shared"


def test_a_key_does_not_wipe_the_count_of_wrong_passwords(owner, service, settings):
    settings.ACCOUNT_RATE_LIMITS = {"reauthenticate": "1/h/user"}
    cache.clear()
    owner.post("delete", 403, password="a guess")
    service.post("delete", 204)
    owner.post("delete", 429, password="another")


def test_a_person_lists_and_revokes_their_keys_and_the_agents_stay(owner, agent, outsider, service):
    [key], made = owner.get(KEYS)["results"], Caller(service.post("agents", name="a")["token"], service.vault)
    assert key["id"] not in [token["id"] for token in owner.get("/api/v1/tokens")["results"]]
    agent.post(KEYS, 403, name="Mine")
    outsider.delete(f"{KEYS}/{key['id']}", 404)
    owner.delete(f"{KEYS}/{key['id']}", 204)
    service.get("", 401)
    made.get("", 200)


def test_settings_shows_a_new_key_once_and_revokes_it(owner):
    browser, page = owner.browser(), "/accounts/service-keys/"
    assert browser.post(page, {"name": ""}).status_code == 400
    key = Caller(re.search(r"sks_\w+", browser.post(page, {"name": "<b>Shop"}).text)[0], None)
    key.get(VAULTS, 200)
    shown = browser.get(page).text
    assert "&lt;b&gt;Shop" in shown
    assert key.token not in shown
    assert browser.post(re.search(r'formaction="([^"]+)"', shown)[1]).url == page
    key.get(VAULTS, 401)


def test_a_key_in_a_memory_is_quarantined(owner):
    assert owner.write(f"The key is {key_of(owner)}")["status"] == "quarantined"


def test_cors_is_closed_until_an_origin_is_listed_and_then_opens_only_rest(owner, client, settings):
    def allowed(origin, path):
        asked = {"Origin": origin, "Access-Control-Request-Method": "PATCH"}
        replies = client.options(path, headers=asked), client.get(path, headers={"Origin": origin})
        assert not any("Access-Control-Allow-Credentials" in reply for reply in replies)
        return {reply.get("Access-Control-Allow-Origin") for reply in replies}

    app = "https://app.example.org"
    assert allowed(app, VAULTS) == {None}
    settings.CORS_ALLOWED_ORIGINS = origins("https://App.example.org:443/, http://localhost:5173")
    assert allowed(app, VAULTS) == {app}
    assert allowed(app, "/accounts/login/") == {None}
    for other in ("http://app.example.org", f"{app}.evil.example", "http://localhost", "null"):
        assert allowed(other, VAULTS) == {None}


@pytest.mark.parametrize(
    "setting", ["*", "app.example.org", "https://*.example.org", "https://example.org/app", "null"]
)
def test_what_is_no_origin_is_refused(setting):
    with pytest.raises(ImproperlyConfigured, match="STARKEEP_CORS_ORIGINS"):
        origins(setting)
