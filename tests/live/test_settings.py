"""Settings, second factors, imports, suggestions and erasure in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.authenticator import code_for
from tests.live.browsing import assert_accessible, sign_in
from tests.live.server import PASSWORD
from tests.pages.test_suggestions import FERRY, RELATED
from tests.people import zipped

SLOW = {"timeout": 60_000}


@pytest.fixture
def home(page, server, owner):
    address = f"{server.url}/vaults/{owner.vault}/"
    sign_in(page, address)
    return address


def press(page, name, role="button"):
    page.get_by_role("main").get_by_role(role, name=name, exact=True).click()


def sees(page, words):
    """Wait for the words, and check the page that has them."""
    expect(page.get_by_role("main")).to_contain_text(words, **SLOW)
    page.wait_for_load_state()
    assert_accessible(page)


def test_an_agent_from_creation_to_undo(page, server, owner, home):
    page.goto(f"{home}agents/")
    page.get_by_label("Name", exact=True).fill("<b>scribe</b>")
    page.get_by_label("Only some").check()
    page.get_by_label("Which projects").fill("coast")
    sees(page, "Connect an agent")
    press(page, "Create agent")
    agent = server.client(page.inner_text("#token"), owner.vault)
    agent.call("memories", content="Kelp is brown")
    assert agent.post("memories", json={"content": "No", "project": "hills"}).status_code == 403
    press(page, "Done", "link")
    page.get_by_text("Revoke the agent…").press("Enter")
    sees(page, re.compile(r"<b>scribe</b>.*only coast.*last used just now", re.S))
    press(page, "Revoke")
    press(page, "Undo its work…", "link")
    sees(page, "Kelp is brown")
    press(page, "Undo all of this")
    expect(page.get_by_role("heading", level=1)).to_have_text("Undone")
    assert (agent.get("memories").status_code, owner.get("memories").json()["results"]) == (401, [])


def test_the_tabs_of_settings(page, home):
    page.goto(f"{home}settings/")
    sees(page, "Screening")
    press(page, "Members", "link")
    press(page, "Make an invitation")
    sees(page, "Open invitations")
    for link, words in [
        ("Language model", "Nothing is sent"),
        ("Erase", "By filter"),
        ("Your account", "Signing in"),
        ("Manage tokens", "acts as you"),
    ]:
        press(page, link, "link")
        sees(page, words)


def test_import_suggestions_erasure_export_and_restore(page, owner, home, tmp_path):
    notes = {"Levain.md": RELATED[0], "Loaf.md": RELATED[1], "Spam.md": "No", "photo.bin": "x"}
    notes |= {f"{n}/Ferry.md": FERRY.format(n) for n in (7, 9)}
    (tmp_path / "notes.zip").write_bytes(zipped(notes))
    page.goto(f"{home}imports/")
    page.locator("[name=file]").set_input_files(tmp_path / "notes.zip")
    sees(page, "Show me a preview")
    press(page, "Upload")
    sees(page, "Nothing is stored yet")
    page.get_by_role("checkbox", name="Spam").uncheck()
    expect(page.locator("#counts")).to_contain_text("left out1")
    page.get_by_role("checkbox", name="Loaf").press("Enter")  # saves, and imports nothing
    page.wait_for_load_state()
    page.get_by_label("Type of Loaf").select_option("fact")
    press(page, "Import")
    sees(page, "See the memories")
    assert [each["title"] for each in owner.get("memories?types=fact").json()["results"]] == ["Loaf"]

    owner.settle()
    page.goto(f"{home}suggestions/")
    page.get_by_role("checkbox", name="Select").first.check()
    sees(page, "1 selected")
    press(page, "Accept")
    press(page, re.compile("Near-duplicates"), "link")
    press(page, "Compare and merge", "link")
    sees(page, "The older")
    press(page, "Keep the newer")
    expect(page.get_by_text("Merged.")).to_be_visible()

    page.goto(f"{home}memories/")
    page.get_by_label("Select Levain").check()
    press(page, "Erase…")
    sees(page, "Levain")
    press(page, "Erase for good")
    sees(page, "This receipt")

    page.goto(f"{home}settings/export/")
    with page.expect_download() as download:
        press(page, "Download the archive", "link")
    download.value.save_as(tmp_path / "archive.zip")
    press(page, "Restore an archive", "link")
    page.get_by_label("Archive").set_input_files(tmp_path / "archive.zip")
    sees(page, "Your vaults")
    press(page, "Restore")
    expect(page.get_by_text("Restored, and its log verifies")).to_be_visible(**SLOW)
    copy = page.url
    page.goto(f"{copy}memories/")
    assert sorted(page.locator(".item h3 a").all_inner_texts()) == ["Ferry", "Loaf"]
    page.goto(f"{copy}settings/delete/")
    page.get_by_label("Your password").fill(PASSWORD)
    sees(page, "take a copy")
    press(page, "Delete the vault for good")
    expect(page.get_by_text("Deleted Another.")).to_be_visible(**SLOW)


def test_an_authenticator_app_and_a_passkey(page, server):
    email, site = "guarded@example.org", server.url.replace("127.0.0.1", "localhost")
    server.account(email)
    devtools = page.context.new_cdp_session(page)
    devtools.send("WebAuthn.enable")
    device = dict.fromkeys(("hasResidentKey", "hasUserVerification", "isUserVerified"), True)
    added = devtools.send(
        "WebAuthn.addVirtualAuthenticator", {"options": {"protocol": "ctap2", "transport": "internal"} | device}
    )

    def sign_out():
        page.get_by_role("button", name="Sign out").click()
        expect(page.get_by_role("button", name="Sign in with a passkey")).to_be_visible()

    def is_in():
        expect(page.get_by_text("No memories yet")).to_be_visible(**SLOW)

    page.goto(f"{server.url}/accounts/login/")
    press(page, "Sign in with a passkey")
    expect(page.get_by_role("alert")).to_contain_text("only at localhost")

    sign_in(page, f"{site}/accounts/2fa/totp/activate/", email)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Confirm")
    sees(page, "scan the QR code")
    secret = page.input_value("#authenticator_secret")
    page.get_by_label("Authenticator code").fill(code_for(secret))
    press(page, "Activate")
    sees(page, "10 out of 10")
    page.goto(f"{site}/accounts/2fa/webauthn/add/")
    sees(page, "Make it a passkey")
    press(page, "Add")
    sees(page, "Authenticator App")

    sign_out()
    press(page, "Sign in with a passkey")
    is_in()
    page.goto(f"{site}/accounts/2fa/webauthn/")
    sees(page, "Last used")
    sign_out()
    sign_in(page, f"{site}/", email)
    sees(page, "enter an authenticator code")
    press(page, "Use a security key")
    is_in()
    sign_out()
    devtools.send("WebAuthn.setUserVerified", added | {"isUserVerified": False})
    press(page, "Sign in with a passkey")
    expect(page.get_by_role("alert")).to_contain_text("was not used")
    sign_in(page, f"{site}/", email)
    page.get_by_label("Code").fill(code_for(secret, 30))
    press(page, "Sign In")
    is_in()
