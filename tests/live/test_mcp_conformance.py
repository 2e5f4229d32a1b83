"""The official conformance suite, and real tokenizers, at the versions that `conformance/package.json` pins."""

import json
import shutil
import subprocess
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import playwright
import pytest

from tests.tools import snapshot
from tests.tools.test_tool_list import CHARS_A_TOKEN, TOKENS

pytestmark = pytest.mark.interop

NODE = Path(playwright.__file__).parent / "driver/node"  # the suite needs 22 or later


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    folder = shutil.copytree(Path(__file__).parent / "conformance", tmp_path_factory.mktemp("node") / "suite")
    subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=folder, check=True)

    def run(*arguments, input=None):
        done = subprocess.run([NODE, *arguments], cwd=folder, input=input, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture
def address(server, agent):
    """The suite cannot send a token, so a proxy adds one, and changes nothing else."""

    class Proxy(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            upstream = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
            upstream.request(self.command, self.path, body, {**self.headers, "Authorization": f"Bearer {agent.token}"})
            with upstream.getresponse() as reply:
                self.send_response_only(reply.status)
                for name, value in reply.getheaders():
                    self.send_header(name, value)
                self.send_header("Connection", "close")
                self.end_headers()
                self.wfile.write(reply.read())
            upstream.close()

        do_GET = do_POST = do_DELETE = forward

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}/mcp"
        proxy.shutdown()


@pytest.mark.parametrize("revision", ["2025-11-25", "2026-07-28"])
def test_the_suite_passes_but_for_what_does_not_apply(node, address, revision):
    options = ("--url", address, "--requirements", revision, "--expected-failures", f"{revision}.yml")
    said = node("node_modules/.bin/conformance", "server", *options)
    assert "✓ tools-list" in said and "✓ dns-rebinding-protection" in said


def test_the_default_tools_take_few_tokens(node):
    text = json.dumps(snapshot.read_by_a_model())
    counts = json.loads(node("count.js", input=text))
    assert max(counts) < TOKENS and len(text) / max(counts) > CHARS_A_TOKEN, (len(text), counts)
