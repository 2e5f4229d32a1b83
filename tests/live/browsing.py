"""What browser tests share."""

from axe_playwright_python.sync_playwright import Axe

from tests.live.server import PASSWORD


def sign_in(page, address, email="owner@example.org"):
    """Go to an address by way of the sign-in page."""
    page.goto(address)
    page.fill("[name=login]", email)
    page.fill("[name=password]", PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def serious_violations(page):
    """What axe-core rates serious or critical on the page as it stands, in the light theme and in the dark."""
    found = []
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        for violation in Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found += [(theme, violation["id"], node["html"][:200]) for node in violation["nodes"]]
    return found


def assert_accessible(page):
    """No serious violation in either theme, and nothing wider than a phone."""
    assert not (found := serious_violations(page)), (page.url, found)
    size = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url
    page.set_viewport_size(size)
