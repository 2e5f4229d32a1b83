"""Takes the README's pictures of the sample vault.

uv run python -m benchmarks.pictures
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.live.conftest import QUIET
from tests.live.server import Server

DOCS = Path(__file__).parents[1] / "docs"
EMAIL = "ines@example.org"


def main():
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        account = server.account(EMAIL)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1440, "height": 860}, color_scheme="dark", reduced_motion="reduce")
        with server.browser(EMAIL) as session:
            vault = session.post("/sample/").headers["Location"].split("/")[2]
            page.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in session.cookies.items()])
        server.client(account.token, vault).settle()
        page.goto(f"{server.url}/vaults/{vault}/starfield/")
        page.wait_for_selector("[data-state=settled]", state="attached", timeout=120_000)
        page.wait_for_timeout(2000)
        page.screenshot(path=DOCS / "starfield.jpg", quality=88)
        page.emulate_media(color_scheme="light")
        page.goto(f"{server.url}/admin/{vault}/")
        with page.expect_navigation():
            page.keyboard.press("j")
        page.screenshot(path=DOCS / "console.jpg", quality=88)


if __name__ == "__main__":
    main()
