import io
import re

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.test import Client

from tests.authenticator import code_for
from tests.pages.reading import text, words
from tests.people import Person

SECOND_STEP = "/accounts/2fa/authenticate/"


def with_password(person, **form):
    client = Client()
    client.post("/accounts/login/", {"login": person.email, "password": person.PASSWORD} | form)
    return client


def is_signed_in(client):
    return client.get("/accounts/tokens/").status_code == 200


def passes(person, code):
    client = with_password(person)
    client.post(SECOND_STEP, {"code": code})
    return is_signed_in(client)


def activate(browser):
    assert "reauthenticate" in browser.get("/accounts/2fa/totp/activate/")["Location"]
    browser.post("/accounts/reauthenticate/", {"password": Person.PASSWORD})
    secret = re.search(r'value="([A-Z2-7]{32})"', text(browser.get("/accounts/2fa/totp/activate/")))[1]
    shown = browser.post("/accounts/2fa/totp/activate/", {"code": code_for(secret)}, follow=True)
    return secret, re.search(r"<textarea.*?>(.*?)</textarea>", text(shown), re.S)[1].split()


@pytest.fixture
def guarded(owner):
    owner.set_password()
    owner.secret, owner.codes = activate(with_password(owner))
    return owner


def test_a_code_is_needed_and_works_once(guarded):
    code = code_for(guarded.secret, 30)
    assert not passes(guarded, code_for(guarded.secret, 300))
    assert [passes(guarded, each) for each in (code, code, guarded.codes[0], guarded.codes[0])] == [True, False] * 2


def test_the_database_alone_gives_no_codes(guarded, tables_with, settings):
    assert tables_with(guarded.secret) == set()
    assert not any(guarded.secret in str(session.get_decoded()) for session in Session.objects.all())
    settings.SECRET_KEY = "another"
    for code in (code_for(guarded.secret, 30), guarded.codes[0]):
        assert "SECRET_KEY has changed" in text(with_password(guarded).post(SECOND_STEP, {"code": code}), 403)
    call_command("removefactors", guarded.email.upper(), stdout=io.StringIO())
    assert is_signed_in(with_password(guarded))


@pytest.mark.parametrize("verification", ["none", "optional"])
def test_no_other_way_in_skips_the_second_step(guarded, outsider, settings, mailoutbox, verification):
    settings.ACCOUNT_EMAIL_VERIFICATION = verification
    host, client = outsider.at(outsider.post("/api/v1/vaults", name="Host")["id"]), Client()
    link, new = host.post("invitations")["url"], dict.fromkeys(("password1", "password2"), guarded.PASSWORD)
    client.post("/admin/login/", {"username": guarded.email, "password": guarded.PASSWORD})
    client.get(link)
    client.post("/accounts/signup/", {"email": guarded.email} | new)
    client.post("/accounts/password/reset/", {"email": guarded.email})
    client.post(client.get(re.search(r"http://\S+/key/\S+", mailoutbox[-1].body)[0])["Location"], new)
    assert not is_signed_in(client)

    halfway = with_password(guarded, next=link)
    halfway.post(link)
    assert halfway.get("/admin/").status_code == 302
    assert not is_signed_in(halfway)
    assert len(host.get("members")["results"]) == 1
    halfway = with_password(guarded, next="/admin/")
    assert halfway.post(SECOND_STEP, {"code": guarded.codes[0]})["Location"] == "/admin/"


def test_someone_invited_can_turn_it_on_where_no_mail_is_sent(owner, client):
    client.get(owner.post("invitations")["url"])
    client.post(
        "/accounts/signup/", {"email": f"new.{owner.email}"} | dict.fromkeys(("password1", "password2"), owner.PASSWORD)
    )
    assert len(activate(client)[1]) == 10
    assert "Two-factor sign-in on" in words(client.get(f"/vaults/{owner.vault}/settings/account/"))
