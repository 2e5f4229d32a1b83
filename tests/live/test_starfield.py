"""The starfield in Chromium. The `page` fixture fails a test on any console error, which a CSP violation is."""

import struct
from itertools import combinations
from math import dist
from statistics import mean

import pytest
from playwright.sync_api import expect

from tests.live.browsing import serious_violations
from tests.live.server import wait_for

CHART = "document.getElementById('sky-root').chart"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
TOPICS = {
    "bread": ["Knead the dough well", "Sourdough needs a hot oven", "Bake the loaf until brown", "Yeast lifts flour"],
    "dogs": ["The dog barked all night", "A puppy chewed my shoe", "Walk the terrier daily", "Our spaniel fetches"],
    "money": ["Interest rates rose", "The bank fights inflation", "Bond yields fell", "Mortgages cost more now"],
}


@pytest.fixture(scope="module")
def cookies(server, account):
    with server.browser("owner@example.org") as browser:
        return dict(browser.cookies)


class Sky:
    def __init__(self, page, vault):
        self.page, self.vault = page, vault
        page.set_viewport_size({"width": 1100, "height": 640})
        page.emulate_media(reduced_motion="reduce")
        self.panel, self.count = page.locator("#sky-panel"), page.locator("#sky-count")

    def sign_in(self, cookies):
        url = self.vault.server.url
        self.page.context.add_cookies([{"name": name, "value": value, "url": url} for name, value in cookies.items()])
        return self

    def open(self):
        self.vault.settle()
        self.page.goto(f"{self.vault.server.url}/vaults/{self.vault.vault}/starfield/")
        self.settle()

    def settle(self):
        self.page.wait_for_selector("[data-state=settled]", state="attached")

    def button(self, name):
        return self.page.locator("#sky-root").get_by_role("button", name=name, exact=True)

    def places(self):
        stars = self.page.evaluate(f"() => {CHART}.scene.visible")
        return {star["title"]: (round(star["x"], 1), round(star["y"], 1)) for star in stars}

    def lit(self):
        return set(self.page.evaluate(f"s => (s = {CHART}.scene).stars.filter((_, n) => s.lit[n]).map(s => s.title)"))

    def view(self):
        return self.page.evaluate(f"() => {CHART}.view")

    def spot(self, title):
        (x, y), view, box = self.places()[title], self.view(), self.page.locator("#sky-chart").bounding_box()
        return box["x"] + view["x"] + x * view["scale"], box["y"] + view["y"] - y * view["scale"]

    def click(self, title):
        self.page.mouse.click(*self.spot(title))

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()


@pytest.fixture
def sky(page, owner, cookies):
    return Sky(page, owner).sign_in(cookies)


@pytest.fixture
def lyra(owner):
    memories = [
        {"title": "Vega", "content": "Brighter than [[Sheliak]]", "type": "core", "occurred_at": "2031-01-01"},
        {"title": "Sheliak", "content": "An eclipsing binary", "tags": ["double"], "occurred_at": "2031-02-01"},
        {"title": "Ring", "content": "A planetary nebula", "type": "fact", "occurred_at": "2031-03-01"},
        {"title": MARKUP, "content": MARKUP * 2, "tags": [MARKUP], "project": MARKUP, "occurred_at": "2031-04-01"},
    ]
    return [memory["id"] for memory in owner.call("memories/batch", memories=memories)["results"]]


def test_places_last_and_a_new_star_joins_its_neighbour_without_moving_the_rest(sky, page, owner, lyra):
    sky.open()
    before, (x, y) = sky.places(), sky.spot("Ring")
    with page.expect_response("**/positions/"):
        sky.drag((x, y), (400, 150))
    assert dist(sky.spot("Ring"), (400, 150)) < 2 < dist((x, y), (400, 150))
    dragged = sky.places()
    assert dragged == before | {"Ring": dragged["Ring"]}
    sky.open()
    assert sky.places() == dragged

    owner.agent().call("memories", title="Sulafat", content="Beside [[Ring]]")
    expect(page.locator("#sky-status")).to_have_text("New: Sulafat")
    after = sky.places()
    assert 15 < dist(after.pop("Sulafat"), dragged["Ring"]) < 60 and after == dragged

    sky.settle()
    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_response(lambda reply: reply.url.endswith("positions/") and reply.request.method == "POST"):
        sky.button("Rearrange").click()
    assert sky.places()["Ring"] == dragged["Ring"] and sky.places()["Vega"] != dragged["Vega"]


def test_a_vault_with_no_links_forms_constellations_as_it_fills(sky, page, owner):
    sky.open()
    expect(page.get_by_role("heading", name="No stars yet")).to_be_visible()
    page.emulate_media(reduced_motion="no-preference")
    owner.call("memories/batch", memories=[{"content": text} for texts in TOPICS.values() for text in texts])
    are_final = f"s => (s = {CHART}.scene.visible).length == 12 && s.every(star => star.hold == 'settled')"
    wait_for(lambda: page.evaluate(are_final))
    places, topic = sky.places(), {text: name for name, texts in TOPICS.items() for text in texts}
    gaps = [(topic[a] == topic[b], dist(places[a], places[b])) for a, b in combinations(places, 2)]
    assert 2 * mean(gap for same, gap in gaps if same) < mean(gap for same, gap in gaps if not same)


def test_looking_around(sky, page, owner, lyra):
    evidence = [{"memory": lyra[2], "quote": "A planetary nebula"}]
    claim = {"kind": "fact", "subject": "Ring", "attribute": "kind", "statement": "A nebula", "evidence": evidence}
    owner.call(f"proposals/{owner.call('proposals', **claim)['id']}/ratify")
    sky.open()
    page.mouse.move(*sky.spot("Vega"))
    assert sky.lit() == {"Vega", "Sheliak"}
    start = sky.view()
    sky.drag((300, 120), (340, 150))
    assert (sky.view()["x"], sky.view()["y"]) == pytest.approx((start["x"] + 40, start["y"] + 30), abs=1)
    page.mouse.wheel(0, -200)
    wait_for(lambda: sky.view()["scale"] > start["scale"])
    sky.button("Show the whole sky").click()
    assert sky.view() == pytest.approx(start, abs=0.2)

    sky.button("episode").click()
    assert set(sky.places()) == {"Vega", "Ring"}
    sky.button("Filter").click()
    page.get_by_label("Supports canon").check()
    assert set(sky.places()) == {"Ring"}
    sky.button("Show everything").click()
    page.get_by_label("Tag").first.select_option("double")
    expect(sky.count).to_contain_text("1 of 4 memories")
    sky.button("Show everything").click()
    page.keyboard.press("Escape")

    page.get_by_role("slider").fill("2")
    assert set(sky.places()) == {"Vega", "Sheliak"}
    expect(page.locator("#sky-moment")).to_contain_text("2031")
    sky.button("Replay the vault's growth").click()
    expect(page.locator("#sky-moment")).to_have_text("Now")

    page.get_by_role("combobox", name="Find a star").fill("eclipsing")
    expect(page.get_by_role("option", name="Sheliak")).to_be_visible()
    assert sky.lit() == {"Sheliak"}
    page.keyboard.press("Enter")
    expect(sky.panel).to_contain_text("An eclipsing binary")
    assert page.url.endswith(lyra[1])

    with page.expect_download() as download:
        sky.button("Download a PNG").click()
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG") and struct.unpack(">II", picture[16:24]) == (3 * sky.view()["width"], 1920)
    assert len(picture) > 200_000  # a blank one is a tenth of that


def test_an_edit_conflict_shows_both_versions_and_loses_neither(sky, page, owner, lyra):
    sky.open()
    sky.click("Vega")
    sky.panel.get_by_role("link", name="Sheliak").click()
    expect(sky.panel).to_contain_text("An eclipsing binary")
    sky.button("Edit").click()
    page.get_by_label("Content").fill("Mine")
    owner.patch(f"memories/{lyra[1]}", json={"content": "Theirs", "tags": ["variable"]})
    sky.button("Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Theirs")
    expect(page.get_by_label("Content")).to_have_value("Mine")
    assert serious_violations(page) == []
    page.once("dialog", lambda dialog: dialog.dismiss())
    sky.button("Close").click()
    sky.button("Save").click()
    expect(page.locator("#sky-body")).to_have_text("Mine")
    revisions = owner.get(f"memories/{lyra[1]}/revisions").json()["results"][:2]
    assert [(each["content"], each["tags"]) for each in revisions] == [("Mine", ["variable"]), ("Theirs", ["variable"])]
    owner.delete(f"memories/{lyra[1]}")
    expect(sky.panel).to_be_hidden()


def test_connections_are_drawn_and_removed_and_markup_stays_text(sky, page, owner, lyra):
    def drawn():
        edges = owner.get("graph").json()["edges"]
        return [(e["source"], e["label"], e["target"]) for e in edges if e["basis"] == "manual"]

    sky.open()
    places = sky.places()
    sky.button("Link").click()
    sky.drag(sky.spot("Ring"), sky.spot(MARKUP))
    expect(page.get_by_role("dialog")).to_contain_text(f"Ring → {MARKUP}")
    page.get_by_label("Label").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(sky.count).to_contain_text("2 connections")
    assert drawn() == [(lyra[2], MARKUP, lyra[3])] and sky.places() == places

    page.keyboard.press("Escape")
    sky.click(MARKUP)
    for name in ("title", "tags", "about", "body", "connections"):
        expect(page.locator(f"#sky-{name}")).to_contain_text(MARKUP)
    page.get_by_role("combobox", name="Find a star").fill("<img")
    expect(page.locator("#sky-options")).to_have_text(MARKUP)
    assert serious_violations(page) == []
    expect(page.locator("#sky-root :is(img, b)")).to_have_count(0)
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")

    sky.button("Link").click()
    page.mouse.click(*map(mean, zip(sky.spot("Ring"), sky.spot(MARKUP), strict=True)))
    sky.button("Remove").click()
    expect(sky.count).to_contain_text("1 connection")
    assert drawn() == []


def test_without_webgl_the_list_does_everything_by_keyboard(sky, page, owner, lyra):
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    sky.open()
    expect(page.get_by_text("This browser has no WebGL 2")).to_be_visible()
    expect(page.locator("#sky-rows button")).to_have_text([MARKUP, "Ring", "Sheliak", "Vega"])
    sky.button("Ring").press("Enter")
    expect(page.get_by_role("heading", name="Ring")).to_be_focused()
    sky.button("Connect").press("Enter")
    page.keyboard.type("vega\nnear\n")
    expect(page.locator("#sky-connections")).to_contain_text("near")
    assert serious_violations(page) == []
    sky.button("Remove the connection with Vega").press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#sky-degree")).to_have_text("0 connections")


def test_a_reader_on_a_phone_looks_but_moves_nothing_for_others(sky, page, server, owner, lyra):
    server.account("stargazer@example.org")
    with server.browser("stargazer@example.org") as browser:
        browser.post(owner.call("invitations", role="reader")["url"])
        sky.sign_in(dict(browser.cookies))
    page.set_viewport_size({"width": 360, "height": 700})
    device, sent = page.context.new_cdp_session(page), []
    page.on("request", lambda request: sent.append(request.url))
    device.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 2})

    def touch(*moments):
        for n, spots in enumerate([*moments, []]):
            kind = "touchStart" if n == 0 else "touchMove" if spots else "touchEnd"
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(spots)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    sky.open()
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360
    touch([sky.spot("Ring")], [(60, 200)], [(50, 150)])
    wait_for(lambda: dist(sky.spot("Ring"), (50, 150)) < 2)
    touch([sky.spot("Vega")])
    expect(sky.panel).to_contain_text("Brighter than")
    for name in ("Edit", "Link", "Rearrange"):
        expect(sky.button(name)).to_be_hidden()
    scale = sky.view()["scale"]
    touch([(150, 250), (210, 250)], [(120, 250), (240, 250)], [(90, 250), (270, 250)])
    wait_for(lambda: sky.view()["scale"] > 2 * scale)
    assert not any("positions" in url for url in sent)
