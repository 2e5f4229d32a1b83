import os
import threading

import httpx
import pytest
import tenacity
from django.db import connections
from django.test import Client
from starkeep_client.adapters.cli import main

from tests.adapters.runtimes import HermesHome, OpenClawWorkspace, Repository

URL = "http://testserver"
CLIENT = Client()  # each new one loads the middleware again


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A user who has no runtime installed, and has set nothing."""
    for name in list(os.environ):
        if name.startswith(("HERMES_", "OPENCLAW_", "STARKEEP_URL", "STARKEEP_TOKEN", "CODEX_", "CLAUDE_", "XDG_")):
            monkeypatch.delenv(name)
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PATH", os.defpath)
    return home


class Wire:
    """Takes the client's requests to Django's test client. `before` sees each first."""

    def __init__(self):
        self.requests, self.before = [], None

    def carry(self, request):
        self.requests.append(request)
        if self.before and (response := self.before(request)):
            return response
        assert request.url.host == "testserver"
        headers = {"Authorization": request.headers["Authorization"]}
        path = request.url.raw_path.decode()
        reply = CLIENT.generic(request.method, path, request.read(), "application/json", headers=headers)
        if threading.current_thread() is not threading.main_thread():
            connections.close_all()
        return httpx.Response(reply.status_code, headers=dict(reply.headers), content=reply.content)

    def cut(self):
        def refuse(request):
            raise httpx.ConnectError("refused")

        self.before = refuse


@pytest.fixture
def wire(monkeypatch, agent, home, no_model):
    wire = Wire()
    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", lambda _, request: wire.carry(request))
    monkeypatch.setattr(tenacity.wait_random_exponential, "__call__", lambda *_: 0)
    monkeypatch.setenv("STARKEEP_URL", URL)
    monkeypatch.setenv("STARKEEP_TOKEN", agent.token)
    return wire


@pytest.fixture
def run(wire, capsys):
    """The command, and all that it printed."""

    def command(*arguments, status=0):
        capsys.readouterr()
        code = main([str(each) for each in arguments])
        printed = "".join(capsys.readouterr())
        assert code == status, printed
        return printed

    return command


@pytest.fixture
def hermes(run, home):
    return HermesHome(run, home / ".hermes")


@pytest.fixture
def openclaw(run, home):
    return OpenClawWorkspace(run, home / ".openclaw/workspace")


@pytest.fixture
def repository(run, home):
    return Repository(run, home / "code")


@pytest.fixture(params=["hermes", "openclaw", "repository"])
def runtime(request):
    return request.getfixturevalue(request.param)
