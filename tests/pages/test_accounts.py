import io
import json
import re
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from tests.people import Person


def sign_up(client, email):
    return client.post(
        "/accounts/signup/", {"email": email, "password1": Person.PASSWORD, "password2": Person.PASSWORD}
    )


def signs_in(email, password):
    return Client().post("/accounts/login/", {"login": email, "password": password}).status_code == 302


@pytest.fixture
def email():
    return f"{uuid4().hex}@example.org"


def test_sign_up_is_by_invitation_until_the_operator_opens_it(client, email, settings):
    assert b"by invitation" in sign_up(client, email).content
    assert not signs_in(email, Person.PASSWORD)
    settings.STARKEEP_SIGNUP = "open"
    sign_up(client, email)
    assert b"No memories yet" in client.get("/", follow=True).content


def test_an_invitation_admits_one_person(owner, email):
    url = owner.post("invitations", role="curator")["url"]
    first, second = Client(), Client()
    first.get(url)
    second.get(url)
    sign_up(first, email)
    assert first.get("/")["Location"] == f"/vaults/{owner.vault}/"
    assert b"by invitation" in sign_up(second, f"x{email}").content
    assert second.get(url).status_code == 404
    assert [(member["name"], member["role"]) for member in owner.get("members")["results"]][1:] == [(email, "curator")]


def test_an_invitation_ends_when_withdrawn_or_when_its_owner_goes(owner, client):
    withdrawn = owner.post("invitations")
    owner.delete(f"invitations/{withdrawn['id']}")
    other = owner.invite("owner")
    orphaned = other.post("invitations", role="owner")
    owner.delete(f"members/{other.id}")
    assert [client.get(invitation["url"]).status_code for invitation in (withdrawn, orphaned)] == [404, 404]


def test_a_password_is_reset_by_e_mail(owner, client, mailoutbox):
    client.post("/accounts/password/reset/", {"email": owner.email})
    form = client.get(re.search(r"http://\S+/key/\S+", mailoutbox[0].body)[0])["Location"]
    client.post(form, {"password1": Person.PASSWORD, "password2": Person.PASSWORD})
    assert signs_in(owner.email.upper(), Person.PASSWORD)


def test_createaccount(email, monkeypatch):
    def create(address, password):
        monkeypatch.setattr("sys.stdin", io.StringIO(password + "\n"))
        call_command("createaccount", address, "--password-stdin", stdout=(out := io.StringIO()))
        return json.loads(out.getvalue())

    assert list(create(email, Person.PASSWORD)) == ["account", "vault", "token"]
    assert signs_in(email, Person.PASSWORD)
    for address, password, cause in [
        (email.upper(), Person.PASSWORD, "already"),
        ("x", Person.PASSWORD, "valid email"),
        (f"x{email}", "a", "short"),
    ]:
        with pytest.raises(CommandError, match=cause):
            create(address, password)
