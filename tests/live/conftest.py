import os
import shutil

import pytest
from playwright.sync_api import Keyboard, Locator, expect, sync_playwright

from tests.live.server import Server

expect.set_options(timeout=30_000)  # a busy machine is no failure


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.output()


@pytest.fixture(scope="session")
def account(server):
    return server.account("owner@example.org")


@pytest.fixture
def owner(account):
    return account.new_vault()


QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


ACTIONS = {
    Keyboard: ("press", "type"),
    Locator: ("check", "click", "fill", "press", "press_sequentially", "select_option", "select_text", "uncheck"),
}


def once_loaded(page, action):
    """Playwright acts as soon as an element is there, which no person could: the page's scripts have yet to run."""

    def act(*arguments, **options):
        page.wait_for_load_state()
        return action(*arguments, **options)

    return act


@pytest.fixture
def page(monkeypatch):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium and not os.environ.get("CI"):
        pytest.skip("Chromium is not on PATH.")
    with sync_playwright() as playwright:
        page, errors = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page(), []
        page.errors = errors  # a test takes out those that it expects; a CSP violation is one too
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", errors.append)
        for kind, names in ACTIONS.items():
            for name in names:
                monkeypatch.setattr(kind, name, once_loaded(page, getattr(kind, name)))
        yield page
    assert errors == []
