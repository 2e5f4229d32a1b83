import socket

import pytest

from tests.oauth.connecting import App


@pytest.fixture(autouse=True)
def offline(monkeypatch, settings):
    """Whatever the code under test does, Python resolves no name and connects to nothing but what a test adds here."""
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "testserver"]
    allowed, refused, connect = [], [], socket.socket.connect

    def refuse(*arguments, **options):
        refused.append(arguments)
        raise OSError("The tests are offline.")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect_ex", refuse)
    monkeypatch.setattr(socket.socket, "connect", lambda self, to: (connect if to in allowed else refuse)(self, to))
    yield allowed
    assert refused == []


@pytest.fixture
def app(owner):
    return App(owner)
