"""The app's main journeys in Chromium. The `page` fixture fails a test on any console error or CSP violation."""

import re

import pytest
from playwright.sync_api import expect

from tests.live.browsing import assert_accessible, serious_violations, sign_in

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


@pytest.fixture
def home(page, server, owner):
    address = f"{server.url}/vaults/{owner.vault}/"
    sign_in(page, address)
    return address


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def test_writing_linking_proposing_and_asking_why(page, owner, home):
    owner.call("memories", title="Tide table", content="Low water is at noon.")
    page.get_by_label("Quick capture").press_sequentially("Crossing\nThe path is **dry** at noon, says [[tid")
    expect(page.get_by_role("option", name="Tide table")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Quick capture")).to_have_value(re.compile(r"\[\[Tide table\]\]$"))
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Remembered.")).to_be_visible()

    page.keyboard.press("Control+k")
    page.keyboard.type("cros\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Crossing")
    page.locator(".prose p").select_text()
    press(page, "Propose this")
    expect(page.get_by_label("Quote")).to_have_value(
        re.compile(r"The path is \*\*dry\*\* at noon, says \[\[Tide table")
    )
    page.get_by_label("Statement").fill("The path is dry at noon.")
    page.get_by_label("Subject").fill("path")
    page.get_by_label("Attribute", exact=True).fill("dry")
    press(page, "Propose")
    press(page, "Review", "link")
    with page.expect_navigation():
        page.keyboard.press("r")

    page.goto(f"{home}canon/")
    press(page, "Why?", "link")
    expect(page.get_by_role("dialog")).to_contain_text("Ratified by owner@example.org")
    assert serious_violations(page) == []
    page.keyboard.press("Escape")
    page.get_by_label("As believed on").fill("2020-01-01")
    expect(page.get_by_text("No canon matches")).to_be_visible()


def test_editing_a_conflict_history_and_connections(page, owner, home):
    memory = owner.call("memories", title="Kiln", content="Cone 6")
    owner.call("memories", title="Glaze", content="Celadon")
    page.goto(f"{home}memories/{memory['id']}/edit/")
    page.get_by_label("Content").fill("\0")
    expect(page.locator("#preview")).to_contain_text("U+0000 is not allowed")
    assert "400" in page.errors.pop()
    page.get_by_label("Content").fill("Cone **10**, for [[Glaze]]")
    expect(page.locator("#preview").get_by_role("link")).to_have_text("Glaze")
    owner.patch(f"memories/{memory['id']}", json={"content": "Cone 8"})
    press(page, "Save")
    expect(page.locator("#theirs ins")).to_have_text("8")
    assert "412" in page.errors.pop()
    assert_accessible(page)
    press(page, "Save")
    expect(page.locator(".prose strong")).to_have_text("10")

    page.get_by_text("Connect to a memory").click()
    page.get_by_label("Memory to connect to").press_sequentially("gla")
    page.get_by_role("option", name="Glaze").click()
    page.get_by_label("Label").fill("fires")
    press(page, "Connect")
    expect(page.locator("#outgoing")).to_contain_text("fires Glaze")
    press(page, "Remove the connection with Glaze")
    expect(page.get_by_text("The connection is removed.")).to_be_visible()
    assert [each["label"] for each in owner.get("connections").json()["results"]] == ["links_to"]

    press(page, "3 revisions", "link")
    press(page, "Revision 2", "link")
    press(page, "Restore this revision")
    expect(page.locator(".prose")).to_have_text("Cone 8")


def test_searching_as_you_type_and_tidying_in_bulk(page, owner, home):
    for title, kind in (("Plum tart", "fact"), ("Plum jam", "concept"), ("Boiler", "fact")):
        owner.call("memories", title=title, content=f"Notes on **{title.lower()}**", type=kind, tags=["old"])
    page.goto(f"{home}memories/")
    page.keyboard.type("/plums")
    expect(page.locator(".passage mark")).to_have_text(["plum", "plum"])
    page.get_by_label("concept").check()
    expect(page.locator(".item h3")).to_have_text(["Plum jam"])
    expect(page).to_have_url(f"{home}memories/?query=plums&types=concept")
    page.get_by_label("Select Plum jam").check()
    page.get_by_label("What to do with them").select_option("Move to trash")
    press(page, "Apply")
    expect(page.get_by_text("No memory matches")).to_be_visible()
    press(page, "Trash", "link")
    page.get_by_label("Select Plum jam").check()
    press(page, "Restore")
    expect(page.get_by_text("The trash is empty")).to_be_visible()
    press(page, "Tags", "link")
    page.get_by_label("Select old").check()
    page.get_by_label("New name").fill("new")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Retagged 3 memories.")).to_be_visible()


def test_markup_stays_text_where_scripts_show_it(page, owner, home):
    memory = owner.call("memories", title=MARKUP, content=MARKUP + "!", tags=[MARKUP])
    page.goto(f"{home}memories/{memory['id']}/edit/")
    expect(page.locator("#preview")).to_have_text(MARKUP + "!")
    page.keyboard.press("Control+k")
    page.keyboard.type("<img")
    expect(page.get_by_role("dialog").get_by_role("option").first).to_contain_text(MARKUP)
    assert serious_violations(page) == []
    expect(page.locator("img, b")).to_have_count(0)


def test_the_theme_the_zone_and_the_menu_on_a_phone(page, owner, home):
    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    page.emulate_media(color_scheme="dark")
    dark = background()
    page.emulate_media(color_scheme="light")
    page.set_viewport_size({"width": 360, "height": 740})
    press(page, "Menu")
    press(page, "Switch theme")
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"})
    press(page, "Memories", "link")
    page.wait_for_url("**/memories/")
    assert background() == dark != light
    memory = owner.call("memories", content="x", occurred_at="2031-03-09T23:30:00Z")
    page.goto(f"{home}memories/{memory['id']}/")
    expect(page.get_by_text("10 Mar 2031, 08:30")).to_be_visible()


def test_the_sample_vaults_pages_are_accessible(page, server, owner, home):
    assert_accessible(page)
    press(page, "Open the sample vault")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Skerry Light (sample)", timeout=60_000)
    home, sample = page.url, server.client(owner.token, page.url.split("/")[-2])
    memory, turn = (
        f"memories/{sample.get('memories', params={'query': words}).json()['results'][0]['id']}/"
        for words in ("Six hundred metres", "The drive will manage")
    )
    pages = ["", "memories/?query=open+nights+causeway", "tags/", "canon/", memory, f"{memory}propose/"]
    pages += [f"{memory}history/", f"{turn}thread/", "agents/", "settings/"]
    console = [f"{server.url}/admin/{sample.vault}/{part}" for part in ("", "contradictions/", "log/", "policy/")]
    for address in [*(home + each for each in pages), *console, f"{server.url}/accounts/email/"]:
        page.goto(address)
        assert_accessible(page)
    page.context.clear_cookies()
    page.goto(home)
    assert_accessible(page)


def test_the_accessibility_check_can_fail(page):
    page.set_content("<html lang=en><title>x</title><input>")
    assert {rule for _, rule, _ in serious_violations(page)} == {"label"}
