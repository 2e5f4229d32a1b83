import re

from django.urls import reverse

from tests.mappings.taking import WOLF, answers_for, chain, result_of, take
from tests.mappings.test_keeping import ACCOUNT, as_actor
from tests.pages.reading import text, words
from vault.mappings.catalogue import KEYS
from vault.mappings.strata import store_account

MARKUP = "<img src=x onerror=alert(1)>"


def form(answers):
    return {f"q{place}": answer for place, answer in enumerate(answers)}


def test_a_member_takes_reads_and_resets_a_mapping(owner, teammate):
    owner.write("Guard the forest")
    browser, here = teammate.browser(), f"/vaults/{owner.vault}/mappings/"
    assert "Opens at 12 connections · you have 0" in words(browser.get(here))
    assert "Not yet" in words(browser.post(f"{here}crystal/take/", form(answers_for("crystal"))), 409)
    assert "There is a stranger at the gate." in words(browser.get(f"{here}pet/", follow=True))
    unfinished = browser.post(f"{here}pet/take/", form(WOLF[:4]))
    assert (words(unfinished, 400).count("Choose one."), unfinished.text.count(" checked")) == (1, 4)
    shown = words(browser.post(f"{here}pet/take/", form(WOLF), follow=True))
    assert all(part in shown for part in ("Wolf", "No language model chose it.", "Guard the forest guard, forest"))
    assert "Wolf" in words(browser.get(here)) and "Wolf" not in words(owner.browser().get(here))
    browser.post(f"{here}pet/reset/")
    assert result_of(teammate) is None


def test_a_sponsor_sees_an_agents_results_and_nobody_else_does(owner, teammate, agent):
    take(agent, "pet", WOLF)
    here = f"/vaults/{owner.vault}/mappings/"
    assert f"?taker={agent.id}" in text(owner.browser().get(here))
    for path in (here, f"{here}pet/"):
        assert "Wolf" in words(owner.browser().get(path, {"taker": agent.id}))
        assert teammate.browser().get(path, {"taker": agent.id}).status_code == 404


def test_every_result_and_marker_is_drawn(owner, teammate):
    chain(owner, 25)
    owner.settle()
    browser, vault = owner.browser(), f"/vaults/{owner.vault}/"
    for key in KEYS:
        assert take(owner, key)["text"] in words(browser.get(f"{vault}mappings/{key}/"))
    assert text(browser.get(f"{vault}mappings/markers/")).count('class="figure') == 6
    sky = text(browser.get(f"{vault}starfield/"))
    assert sky.count('class="figure') == 5 and f'data-aura="{result_of(owner, "colour")["colour"]}"' in sky
    for path in ("memories/", "settings/members/"):
        assert "<title>Signal: Beacon</title>" in text(teammate.browser().get(vault + path))


def test_answers_and_imported_words_stay_text(owner):
    as_actor(owner, store_account, ACCOUNT | dict.fromkeys(("bookTitle", "bookAuthor", "bookReason"), MARKUP))
    take(owner, "signal", answers_for("signal", words=MARKUP))
    for path in ("", "book/", "signal/"):
        response = owner.browser().get(f"/vaults/{owner.vault}/mappings/{path}")
        assert MARKUP in words(response) and MARKUP not in response.text


def test_only_an_owner_has_the_public_switch(owner, teammate, client):
    browser, here = owner.browser(), f"/vaults/{owner.vault}/settings/public/"
    assert "Nothing is public now" in words(browser.get(here))
    assert "Only an owner switches it" in words(teammate.browser().get(here))
    assert teammate.browser().post(here, {"name": "Mine"}).status_code == 403
    assert "name: This field is required" in words(browser.post(here, {"name": ""}), 400)
    browser.post(here, {"name": "Lamplit"})
    url = owner.get("public-starfield")["url"]
    assert "Lamplit 0 memories" in words(client.get(url))
    browser.post(here, {"withdraw": ""})
    assert client.get(url).status_code == 404


def test_markers_stand_beside_the_vaults_name_and_an_authors(owner, teammate):
    chain(owner, 14)
    take(owner, "signal")
    owner.post("journal", summary="A quiet day", shared=True)
    owner.browser().post(reverse("board", args=[owner.vault]), {"body": "Hello"})
    owner.settle()
    browser, vault = teammate.browser(), f"/vaults/{owner.vault}/"
    [heading] = re.findall("<h1>.*?</h1>", text(browser.get(vault)))
    assert "Ringed planet" in heading and "drawn by chance" in heading and "Signal" not in heading
    for page in ("journal", "board"):
        assert "<title>Signal: Beacon</title>" in text(browser.get(reverse(page, args=[owner.vault])))


def test_a_taker_is_told_first_when_a_marker_will_show_the_outcome(owner):
    owner.write("A note")
    browser = owner.browser()
    pages = {
        key: words(browser.get(f"/vaults/{owner.vault}/mappings/{key}/take/")) for key in ("colour", "book", "pet")
    }
    assert [key for key, page in pages.items() if "everyone in the vault sees" in page] == ["colour", "book"]
    assert [key for key, page in pages.items() if "shows the outcome" in page] == ["colour"]
