"""A newcomer's first hour, in a real browser and through the official MCP client."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx2
from playwright.sync_api import expect

from tests.live.mcp_client import Mcp
from tests.live.server import Server


def test_notes_go_in_an_agent_proposes_and_a_person_ratifies(page, tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/Plum tart.md").write_text("Halve the plums and bake them in sweet pastry.")
    (tmp_path / "notes/Boiler.md").write_text("Serviced every May.")
    with Server(tmp_path) as server, ThreadPoolExecutor(1) as thread:
        link = re.search(r"http\S+/join/\S+", server.output())[0]
        page.goto(link)
        page.fill("[name=email]", "ines@example.org")
        page.fill("[name=password1]", "plum kiln ferry")
        page.fill("[name=password2]", "plum kiln ferry")
        page.get_by_role("button", name="Sign Up").click()
        expect(page.get_by_text("No memories yet")).to_be_visible()
        assert httpx2.get(link).status_code == 404
        vault = page.url.split("/")[-2]
        server.command("import", "notes")

        page.get_by_role("link", name="Agents", exact=True).click()
        page.get_by_label("Name").fill("scribe")
        page.get_by_role("button", name="Create agent").click()
        agent = server.client(page.inner_text("#token"), vault)
        agent.settle()

        def call(tool, **arguments):
            # Playwright holds this thread's event loop.
            return thread.submit(Mcp(agent).call, tool, **arguments).result()

        assert call("recall", query="which dessert uses stone fruit?")["memories"][0]["title"] == "Plum tart"
        memory = call("create_memory", content="After a long talk we chose Postgres for billing.")
        claim = {"kind": "fact", "subject": "billing", "attribute": "database", "statement": "Billing uses Postgres."}
        proposal = call("propose_claim", **claim, evidence=[{"memory": memory["id"], "quote": "we chose Postgres"}])
        assert call("recall", query="billing database")["canon"] == []
        assert agent.post(f"proposals/{proposal['id']}/ratify").status_code == 403

        page.goto(f"{server.url}/admin/")
        expect(page.locator("mark")).to_have_text("we chose Postgres")
        page.get_by_role("button", name="Ratify", exact=True).click()
        expect(page.get_by_text("Ratified: Billing uses Postgres.")).to_be_visible()
        [record] = call("recall", query="billing database")["canon"]
        why = call("why", id=record["id"])
        assert (why["evidence"][0]["quote"], why["decision"]["actor"]["name"]) == (
            "we chose Postgres",
            "ines@example.org",
        )
        page.get_by_role("link", name="Log", exact=True).click()
        expect(page.get_by_text("Verified:")).to_be_visible()


def test_the_api_docs_load_from_this_server_alone(page, server):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(f"{server.url}/api/docs")
    expect(page.get_by_text("/api/v1/vaults/{vault}/").first).to_be_visible()
    assert all(url.startswith((server.url, "data:")) for url in requested)
