import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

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


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium and not os.environ.get("CI"):
        pytest.skip("Chromium is not on PATH.")
    with sync_playwright() as playwright:
        page, errors = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page(), []
        page.errors = errors  # a test takes out those that it expects; a CSP violation is one too
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", errors.append)
        yield page
    assert errors == []
