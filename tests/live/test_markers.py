"""From a mapping to the sky, in Chromium."""

from playwright.sync_api import expect

from tests.live.browsing import assert_accessible, sign_in

COVERED = """() => {
    const {chart} = document.getElementById('sky-root'), origin = chart.element.getBoundingClientRect();
    const boxes = [...document.querySelectorAll('#sky-markers svg')].map(each => each.getBoundingClientRect());
    return chart.scene.visible.map(star => chart.locate(star.id)).filter(({x, y}) => boxes.some(box =>
        x + origin.x > box.left && x + origin.x < box.right && y + origin.y > box.top && y + origin.y < box.bottom
    )).length;
}"""


def test_a_mapping_earns_a_marker_that_is_drawn_clear_of_the_stars_and_can_keep_still(server, owner, page):
    owner.call("memories/batch", memories=[{"title": f"N{n}", "content": f"[[N{n - 1}]]"} for n in range(15)])
    page.emulate_media(reduced_motion="reduce")
    sign_in(page, f"{server.url}/vaults/{owner.vault}/mappings/book/")
    for question in page.get_by_role("group").filter(has=page.get_by_role("radio")).all():
        question.get_by_role("radio").first.check()
    page.get_by_role("button", name="Turn it over").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Odyssey")
    assert_accessible(page)

    owner.settle()
    page.goto(f"{server.url}/vaults/{owner.vault}/starfield/")
    page.wait_for_selector("[data-state=settled]", state="attached")
    expect(page.locator("#sky-markers")).to_have_css("opacity", "1")
    expect(page.locator("#sky-markers svg")).to_have_count(3)
    expect(page.locator("#sky-markers svg").last).to_be_in_viewport()
    page.wait_for_function(f"() => !({COVERED})()")
    assert page.evaluate("document.getAnimations().length") == 0
    page.emulate_media(reduced_motion="no-preference")
    page.wait_for_function("() => document.getAnimations().length")
    with page.expect_download():
        page.get_by_role("button", name="Download a PNG").click()
