import html
import re

import pytest
from django.core.cache import cache

from tests.pages.reading import text, words


@pytest.fixture
def page(owner):
    return f"/vaults/{owner.vault}/settings/erase/"


def confirmation(preview, status=200):
    form = {}
    for name, value in re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', text(preview, status)):
        form.setdefault(name, []).append(html.unescape(value))
    return form


def test_a_subject_is_named_in_the_preview_and_not_in_the_receipt(owner, page, tables_with):
    owner.canonise("Marrowfat lives by the quay", subject="Marrowfat")
    owner.write("Other")
    browser, revision = owner.browser(), owner.get()["revision"]
    preview = browser.post(page, {"subject": "Marrowfat"})
    for kind in ("Memories", "Claims", "Canon"):
        assert re.search(rf"{kind} 1 [^.]*\. Marrowfat lives by the quay", words(preview))
    assert owner.get()["revision"] == revision
    receipt = browser.post(page, confirmation(preview))
    assert re.search("Erased .* Memories 1 .* Canon 1", words(receipt))
    assert "Marrowfat" not in text(receipt)
    assert (owner.titles(), tables_with("Marrowfat")) == (["Other"], set())
    owner.verify()


def test_a_selection_and_a_filter(owner, page):
    one, two, *_ = owner.write_all(
        "One", "Two", *({"content": t, "type": t, "tags": ["x"]} for t in ("fact", "core", "emotion"))
    )
    browser = owner.browser()
    for form in (
        {"ids": [one["id"], two["id"]], "action": "tag"},
        {"tags": "x", "types": ["fact", "core"], "project": ""},
    ):
        browser.post(page, confirmation(browser.post(page, form)))
    assert owner.titles() == ["emotion"]
    assert "at least one filter" in words(browser.post(page, {"tags": ""}), 400)
    assert "Erase for good<" not in text(browser.post(page, {"tags": "none"}))


@pytest.mark.parametrize("since", ["written", "edited", "proposed"])
def test_a_confirmation_takes_no_more_than_was_previewed(owner, teammate, page, since):
    memory, browser = owner.write("Seen", tags=["x"]), owner.browser()
    form = confirmation(browser.post(page, {"tags": "x"}))
    if since == "written":
        teammate.write("Unseen", tags=["x"])
    elif since == "edited":
        teammate.patch(f"memories/{memory['id']}", content="Unseen")
    else:
        teammate.propose("Unseen", evidence=[{"memory": memory["id"], "quote": "Seen"}])
    before = owner.get()["revision"], owner.titles()
    again = browser.post(page, form)
    assert re.search("Nothing was erased.*Unseen", words(again, 409))
    assert (owner.get()["revision"], owner.titles()) == before
    teammate.write("Unrelated")
    assert "Erased" in words(browser.post(page, confirmation(again, 409)))
    assert owner.titles() == ["Unrelated"]
    owner.verify()


def test_refusals_say_why(owner, teammate, page):
    theirs, hidden = owner.write("Theirs"), owner.write("Quillwort", project="x")
    assert "Only a curator may erase what other" in words(teammate.browser().post(page, {"ids": theirs["id"]}), 403)
    limited = owner.invite("curator", projects=["y"]).browser()
    assert "No memory or claim matches" in words(limited.post(page, {"ids": hidden["id"]}))
    assert "limited to projects" in words(limited.post(page, {"subject": "x"}), 403)
    assert owner.invite("reader").browser().post(page, {"ids": theirs["id"]}).status_code == 403
    assert len(owner.titles()) == 2


def test_deleting_a_vault_and_an_account(owner, teammate):
    owner.set_password()
    browser, right, vault = owner.browser(), {"password": owner.PASSWORD}, f"/vaults/{owner.vault}/settings/delete/"
    for page in (vault, "/accounts/delete/"):
        assert "export/?format=zip" in text(browser.get(page))
        assert "not your password" in words(browser.post(page, {"password": "wrong"}), 403)
    assert "other members" in words(browser.post(vault, right), 409)
    assert "needs an owner" in words(browser.post("/accounts/delete/", right), 409)
    owner.patch(f"members/{teammate.id}", role="owner")
    owner.write("Stays")
    assert "account has been deleted" in words(browser.post("/accounts/delete/", right, follow=True))
    owner.get("", 401)
    assert teammate.titles() == ["Stays"]
    assert "your account has none" in words(teammate.browser().get(vault))


def test_guesses_at_the_password_are_counted_together(owner, agent, settings):
    settings.ACCOUNT_RATE_LIMITS = {}
    owner.set_password()
    for _ in range(11):  # neither of these is a guess
        agent.post("delete", 403, password="wrong")
        owner.at(owner.post("/api/v1/vaults", name="Brief")["id"]).post("delete", password=owner.PASSWORD)
    browser = owner.browser()
    tries = [
        *(lambda body, path=path: owner.send("POST", path, body) for path in ("delete", "/api/v1/account/delete")),
        *(
            lambda body, path=path: browser.post(path, body)
            for path in (f"/vaults/{owner.vault}/settings/delete/", "/accounts/delete/")
        ),
    ]
    assert [tries[n % 4]({"password": "wrong"}).status_code for n in range(10)] == [403] * 10
    assert [each({"password": owner.PASSWORD}).status_code for each in tries] == [429] * 4
    assert "too many attempts" in words(browser.post("/accounts/reauthenticate/", {"password": "wrong"}), 429)
    cache.clear()
    owner.post("delete", 204, password=owner.PASSWORD)
