"""Real clients, a real server and consent in Chromium."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import threading
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

import httpx2
import playwright
import pytest
from mcp import Client
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client

from tests.live.browsing import assert_accessible, sign_in
from tests.oauth.connecting import CHALLENGE

NODE = Path(playwright.__file__).parent / "driver/node"  # the conformance suite needs 22 or later


def choose_vault(page, url, owner):
    sign_in(page, url)
    with page.expect_navigation():
        page.select_option("[name=vault]", owner.vault)


def approve(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Approve").click()


def leave(page):
    """A client's listener may have gone by the time that Chromium asks it for an icon."""
    page.goto("about:blank")
    page.errors[:] = [error for error in page.errors if "Failed to load resource" not in str(error)]


def register(server, redirect):
    metadata = {"redirect_uris": [redirect], "token_endpoint_auth_method": "none"}
    return httpx2.post(f"{server.url}/oauth/register", json=metadata).json()["client_id"]


def test_the_python_client_goes_from_an_address_to_revocation(server, owner, page):
    url, opened = f"{server.url}/mcp", Future()

    async def open_url(address):
        opened.set_result(address)

    async def session():
        auth = BrowserAuth("Python client", open_url=open_url)
        async with (
            asyncio.timeout(180),
            httpx2.AsyncClient(auth=auth, timeout=120) as http,
            Client(streamable_http_client(url, http_client=http)) as client,
        ):
            await client.call_tool("create_memory", {"content": "Kelp is brown"})
            mine = auth.for_server(url)
            first, second = await mine.get_tokens(), await mine.refresh()
            assert first.refresh_token != second.refresh_token
            listed = await client.call_tool("list_memories", {})
            token = await mine.get_access_token()
            assert await mine.delete_tokens()
            return listed.structured_content["results"], token

    with ThreadPoolExecutor(1) as thread:  # Playwright holds this thread's event loop
        done = thread.submit(asyncio.run, session())
        wait([opened, done], return_when=FIRST_COMPLETED)
        assert opened.done(), done.result()
        choose_vault(page, opened.result(), owner)
        assert page.inner_text("#destination") == "localhost"
        assert_accessible(page)
        approve(page)
        [memory], token = done.result()
    assert (memory["title"], memory["author"]["name"]) == ("Kelp is brown", "Python client")
    assert owner.get(f"memories/{memory['id']}").status_code == 200
    assert httpx2.post(url, headers={"Authorization": f"Bearer {token}"}).status_code == 401
    leave(page)


@contextmanager
def listening(onward=None):
    class Hop(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(302 if onward else 200)
            self.send_header(*("Location", onward + self.path) if onward else ("Content-Type", "text/plain"))
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Hop) as hop:
        threading.Thread(target=hop.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{hop.server_port}"
        hop.shutdown()


def test_the_browser_follows_a_callback_on_to_another_origin(server, account, page):
    with listening() as last, listening(onward=last) as first:
        query = {"client_id": register(server, f"{first}/callback"), "response_type": "code"}
        query |= {"code_challenge": CHALLENGE, "code_challenge_method": "S256"}
        sign_in(page, f"{server.url}/oauth/authorize?{urlencode(query)}")
        page.get_by_role("button", name="Deny").click()
        page.wait_for_url(f"{last}/callback?error=access_denied*")
        page.goto(f"{server.url}/oauth/authorize?{urlencode(query)}")
        approve(page)
        assert page.url.startswith(f"{last}/callback?code=")
        leave(page)


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    folder = shutil.copytree(Path(__file__).parent / "oauth_clients", tmp_path_factory.mktemp("node") / "clients")
    subprocess.run(["npm", "ci", "--silent"], cwd=folder, check=True)

    @contextmanager
    def run(*arguments):
        environment = os.environ | {"NO_COLOR": "1"}
        with subprocess.Popen([NODE, *arguments], cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as it:
            try:
                yield it
            finally:
                it.kill()

    return run


@pytest.mark.interop
def test_the_typescript_client_goes_from_an_address_to_revocation(server, owner, page, node):
    with node("client.js", f"{server.url}/mcp") as client:
        choose_vault(page, client.stdout.readline(), owner)
        approve(page)
        seen = json.loads(client.stdout.readline())
    expected = {"refusedAtFirst": True, "titles": ["Kelp is brown"], "rotated": True, "refusedAtLast": True, "pages": 2}
    assert seen == expected
    assert [agent["name"] for agent in owner.get("agents").json()["results"]] == ["TypeScript client"]
    leave(page)


@pytest.mark.interop
def test_the_conformance_suite_passes_in_its_authorization_mode(server, owner, page, node):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    options = ["--url", server.url, "--resource", f"{server.url}/mcp", "--port", port]
    options += ["--client-id", register(server, "http://127.0.0.1/callback")]
    with node("node_modules/.bin/conformance", "authorization", *options) as suite:
        choose_vault(page, next(line for line in suite.stdout if line.startswith(server.url)), owner)
        approve(page)
        report = suite.stdout.read()
        assert suite.wait() == 0, report
    assert "Total: 3 passed, 0 failed" in report
    leave(page)
