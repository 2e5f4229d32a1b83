from playwright.sync_api import expect

from tests.live.browsing import sign_in


def test_twenty_proposals_are_cleared_with_the_keyboard_alone(page, server, owner, agent):
    def propose(n, statement):
        evidence = [{"memory": agent.call("memories", content=statement)["id"], "quote": statement}]
        return agent.call(
            "proposals", kind="fact", subject=f"s{n}", attribute="a", statement=statement, evidence=evidence
        )

    owner.call("canon", kind="fact", subject="s19", attribute="a", statement="Old")
    for n in range(20):
        propose(n, f"Claim {n}")
    sign_in(page, f"{server.url}/admin/{owner.vault}/")

    def press(key):
        with page.expect_navigation():
            page.keyboard.press(key)

    press("j")
    # The one in conflict comes first.
    for n, key in zip([19, *range(19)], "sxudxa" + "r" * 14, strict=True):
        expect(page.locator(".statement")).to_have_text(f"Claim {n}")
        if key == "a":
            page.keyboard.type("a, reworded")
            press("Enter")
            continue
        press(key)
        if n == 3:  # a slip, put right
            press("z")
            expect(page.locator(".statement")).to_have_text("Claim 3")
            press("r")
    expect(page.get_by_role("heading", name="0 proposed")).to_be_visible()
    canon = {record["statement"] for record in owner.get("canon").json()["results"]}
    assert canon == {"Claim 3", "Claim 4, reworded", *(f"Claim {n}" for n in range(5, 20))}
    assert len(owner.get("proposals?status=deferred").json()["results"]) == 1
